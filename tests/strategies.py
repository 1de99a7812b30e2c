"""Random rules and random games, for property tests."""

import math
from contextlib import suppress
from random import Random

from hypothesis import strategies as st

from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.game.rules import RULE_TYPES, RULES, Rules, RulesError
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.tables import TABLES

# Pairs are rare, so splitting is weighted up. Actions that reset the shoe are weighted down.
WEIGHTS = {"split": 60, "new": 1, "restart": 1, "shuffle": 1}


def random_value(random, name):
    """Bugs are likeliest at the ends of a range, so those are chosen most often."""
    rule = RULES[name]
    if rule.several:
        return tuple(random.sample(list(rule.choices), random.randint(0, len(rule.choices))))
    if not rule.range:
        return random.choice(list(rule.choices or (False, True)))
    between = random.uniform if RULE_TYPES[name] is float else random.randint
    return random.choice([*rule.range, between(*rule.range)])


def random_rules(random, **fixed):
    """Any valid combination of rules, drawn from the rules' declarations."""
    while True:
        with suppress(RulesError):
            return Rules(**{name: random_value(random, name) for name in RULES} | fixed)


# Tables without betting, and shoes that get refilled, would be rare unless they were sampled on purpose.
any_rules = st.sampled_from([table.rules for table in TABLES.values()]) | st.builds(
    lambda seed, fixed: random_rules(Random(seed), **fixed),
    st.integers(),
    st.sampled_from([{}, {}, {"betting": False}, {"decks": 1, "penetration": 1}]),
)


def pick(random, allowed):
    return random.choices(allowed, [WEIGHTS.get(action, 20) for action in allowed])[0]


def random_bets(game, seat, random, boxes):
    """Bets that the seat can afford. With a bankroll, they are often too large to leave enough to double or split."""
    rules, chips = game.rules, game.bankroll_of(seat)
    left = math.inf if chips is None else int(chips.chips)
    bets = []
    for _ in range(random.randint(1, boxes)):
        if affordable := range(rules.bets.start, min(rules.bets.stop, left + 1)):
            left -= (bet := random.choice(affordable))
            side_bets = {}
            for name in rules.side_bets:
                if left and random.random() < 0.5:
                    side_bets[name] = random.randint(1, min(rules.max_bet, left))
                    left -= side_bets[name]
            bets.append(Bet(bet, side_bets))
    return bets


def random_play(rules, random, actions=150, seats=1, boxes=1, bankroll=None):
    """Yield (game before, action, game after). At a shared table, the action "dealer deals" starts a round."""
    game = Game.start(rules, secret_from_seed(str(random.random())), bankroll=bankroll)
    game = game.shared_by(seats) if seats > 1 else game
    for _ in range(actions):
        able = [seat for seat in range(seats) if game.allowed_actions(seat)]
        if not game.open_round and any(seat.bets for seat in game.seats) and (not able or random.random() < 0.2):
            action, after = "dealer deals", game.next_version().dealt()
        elif not able:
            return  # everyone at the shared table is broke
        else:
            seat = random.choice(able)
            action = pick(random, game.allowed_actions(seat))
            after = game.act(seat, action, random_bets(game, seat, random, boxes))
        yield game, action, after
        game = after


def random_table_play(rules, random, actions=150):
    """`random_play` with a random number of seats, or else of boxes, within the shoe's limit.

    Half of the games with bets have a bankroll.
    """
    seats = random.choice([1, random.randint(1, rules.max_table_boxes)])
    boxes = random.choice([1, min(3, rules.max_table_boxes)]) if seats == 1 else 1
    bankroll = random.randint(rules.min_bet, 4 * rules.max_bet) if rules.betting and random.random() < 0.5 else None
    return random_play(rules, random, actions, seats, boxes, bankroll)
