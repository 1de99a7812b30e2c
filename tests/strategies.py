"""Random rules and random games, for property tests."""

from typing import get_args

from hypothesis import strategies as st

from blackjack.game.game import Game
from blackjack.game.rules import BLACKJACK_PAYS, Doubling, FiveCardWin, Rules, Ties
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.tables import TABLES

# Splits are rare in a shoe, so they are taken more often, and starting again less.
WEIGHTS = {"split": 60, "new": 1, "restart": 1, "shuffle": 1}


@st.composite
def custom_rules(draw):
    betting, pays = draw(st.booleans()), draw(st.sampled_from(list(BLACKJACK_PAYS)))
    flags = ("dealer_hits_soft_17", "hole_card", "double_after_split", "resplit_aces", "hit_split_aces", "stay_on_21")
    return Rules(
        decks=draw(st.sampled_from([1, 1, 2, 8])),
        dealer_stands_on=draw(st.integers(17, 19)),
        ties=draw(st.sampled_from(get_args(Ties))),
        five_card_win=draw(st.sampled_from(get_args(FiveCardWin))),
        blackjack_pays=pays,
        betting=betting,
        min_bet=draw(st.integers(1, 7)),
        max_bet=draw(st.integers(7, 1_000_000)),
        double=draw(st.sampled_from(get_args(Doubling))) if betting else "none",
        max_hands=draw(st.integers(1, 4)),
        surrender=betting and draw(st.booleans()),
        insurance=betting and pays is not None and draw(st.booleans()),
        penetration=draw(st.sampled_from([1, 1, 0.9, 0.5, 0])),
        **{flag: draw(st.booleans()) for flag in flags},
    )


any_rules = st.sampled_from([table.rules for table in TABLES.values()]) | custom_rules()


def pick(random, allowed):
    return random.choices(allowed, [WEIGHTS.get(action, 20) for action in allowed])[0]


def random_play(rules, random, actions=150):
    """Yields (game before, action, game after)."""
    game = Game.start(rules, secret_from_seed(str(random.random())))
    for _ in range(actions):
        action = pick(random, game.allowed_actions)
        after = game.act(action, random.choice(rules.bets))
        yield game, action, after
        game = after
