"""Properties of every game: under any rules, alone or at a shared table, with one box or several."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.game import dealer
from blackjack.game.actions import ACTIONS, offered_actions
from blackjack.game.bonuses import BONUSES
from blackjack.game.cards import DECK, count_values
from blackjack.game.events import (
    Cleared,
    DealerCard,
    Doubled,
    InsuranceDecided,
    Insured,
    PlayerCard,
    Revealed,
    Settled,
    Shuffled,
    SideBetDecided,
    Split,
    Surrendered,
)
from blackjack.game.game import ActionNotAllowed
from blackjack.game.money import NOTHING
from blackjack.game.side_bets import SIDE_BETS
from blackjack.game.situation import situation_in
from blackjack.game.tables import TABLES
from blackjack.game.view import view
from tests.notation import hands
from tests.strategies import random_rules, random_table_play

games = given(seed=st.integers(0, 99))


@cache
def random_game(seed):
    """The rules, and each step as (game before, action, game after). The tests share these, as playing them is slow."""
    random, tables = Random(seed), list(TABLES.values())
    # Tables without betting, and shoes that get refilled, would be rare unless they were sampled on purpose.
    fixed = random.choice([{}, {}, {"betting": False}, {"decks": 1, "penetration": 1}])
    rules = random_rules(random, **fixed) if seed % 3 else tables[seed // 3 % len(tables)].rules
    return rules, list(random_table_play(rules, random))


def on_table(game):
    if not game.round:
        return []
    shown = [card for hand in (game.round.dealer, *hands(game)) for card in hand.cards]
    return [*shown, game.round.hole] if game.round.hole else shown


@games
def test_no_card_is_in_two_places_and_none_is_lost(seed):
    rules, steps = random_game(seed)
    discards, every_card = [], sorted(card.number for card in rules.pack.deck * rules.decks)
    for before, _, game in steps:
        discards = [] if Shuffled() in game.events else discards + on_table(before) * (Cleared() in game.events)
        assert sorted([*game.shoe.cards, *(card.number for card in on_table(game) + discards)]) == every_card


@games
def test_an_action_succeeds_exactly_when_it_is_listed(seed):
    rules, steps = random_game(seed)
    random = Random(seed)
    for game, _, _ in steps[:30]:
        seat = random.randrange(len(game.seats))
        assert set(game.allowed_actions(seat)) <= set(offered_actions(rules))
        for action in ACTIONS:
            if action in game.allowed_actions(seat):
                assert game.act(seat, action).version == game.version + 1
            else:
                with pytest.raises(ActionNotAllowed):
                    game.act(seat, action)


@games
def test_each_seats_money_and_scores_add_up(seed):
    rules, steps = random_game(seed)
    half, natural = Fraction(1, 2), Fraction((rules.blackjack_pays or "0").replace(":", "/"))
    won, played = Counter(), Counter()
    for before, action, game in steps:
        if action in ("new", "restart"):
            won, played = Counter(), Counter()
        elif game.round and game.round.finished and game.round is not before.round:
            for number, box in enumerate(game.round.boxes):
                for hand in box.hands:
                    usual = {"win": 1, "loss": -1, "push": 0}[hand.result.outcome]
                    pays = {"surrender": -half, "blackjack": natural}.get(hand.result.reason, usual)
                    pays = Fraction(*BONUSES[hand.result.bonus].pays) if hand.result.bonus else pays
                    only_original = hand.result.reason == "dealer_blackjack" and rules.original_bets_only
                    stake = box.bet.chips * (1 if only_original else 2**hand.doubles)
                    won[box.seat] += pays * (stake if pays > 0 else stake - hand.free_stake.chips)
                    played[box.seat] += 1
                for bet in box.side_bets:
                    lines = {line.result: line.pays for line in SIDE_BETS[bet.name].lines}
                    won[box.seat] += bet.stake.chips * (lines | {"none": -1})[bet.result]
                if (number, "insure") in game.round.moves:
                    blackjack = sorted(card.value for card in game.round.dealer.cards) == [1, 10]
                    won[box.seat] += box.bet.chips * (1 if blackjack else -half)
        for number, seat in enumerate(game.seats):
            assert (seat.purse.tenths, sum(seat.scores)) == (10 * won[number], played[number])


@games
def test_chips_move_only_between_the_bankroll_and_the_table_and_never_go_negative(seed):
    rules, steps = random_game(seed)
    for before, action, game in steps:
        for number, seat in enumerate(game.seats):
            if seat.buy_in is None:
                assert game.bankroll_of(number) is None
                continue
            boxes = [*(game.round.boxes_of(number) if game.open_round else ()), *seat.bets]
            wagers = [wager for box in boxes for wager in (*box.hands, box.insurance, *box.side_bets) if wager]
            bankroll = game.bankroll_of(number).tenths
            assert bankroll + sum(wager.stake.tenths for wager in wagers) == seat.buy_in.tenths + seat.purse.tenths
            assert bankroll >= 0
            if game.open_round and action != "deal" and game.last_action == (number, action):
                cost = view(before, number).costs.get(action, NOTHING)
                assert before.bankroll_of(number) - cost == game.bankroll_of(number)
            if "deal" in game.allowed_actions(number):
                assert rules.min_bet <= seat.next_bet.chips <= bankroll / 10


@games
def test_the_table_can_be_rebuilt_from_the_events_alone(seed):
    _, steps = random_game(seed)
    dealer_cards, boxes = [], {}
    for _, _, game in steps:
        for event in game.events:
            match event:
                case Cleared():
                    dealer_cards, boxes = [], {}
                case Split(box, hand):
                    boxes[box].insert(hand + 1, [boxes[box][hand].pop()])
                case PlayerCard(box, hand, card):
                    boxes.setdefault(box, [[]])[hand].append(card)
                case DealerCard(card) | Revealed(card) if card:
                    dealer_cards.append(card)
        assert dealer_cards == (list(game.round.dealer.cards) if game.round else [])
        shown = [[list(hand.cards) for hand in box.hands] for box in game.round.boxes] if game.round else []
        assert list(boxes.values()) == shown


@games
def test_each_double_surrender_insurance_and_side_bet_is_reported_by_one_event(seed):
    _, steps = random_game(seed)
    events = []
    for before, _, game in steps:
        events = [*(events if before.open_round and Cleared() not in game.events else ()), *game.events]
        if not (game.round and game.round.finished and game.round is not before.round):
            continue
        expected = []
        for number, box in enumerate(game.round.boxes):
            expected += [SideBetDecided(number, bet.name, bet.result) for bet in box.side_bets]
            for index, hand in enumerate(box.hands):
                expected += [Doubled(number, index)] * hand.doubles + [Surrendered(number, index)] * hand.surrendered
            if box.insurance:
                expected += [Insured(number), InsuranceDecided(number, box.insurance.net > NOTHING)]
        kinds = SideBetDecided | Doubled | Surrendered | Insured | InsuranceDecided
        assert Counter(event for event in events if isinstance(event, kinds)) == Counter(expected)
        assert isinstance(events[-1], Settled)


@games
def test_the_situation_matches_the_real_shoe(seed):
    rules, steps = random_game(seed)
    hole_outlasted_shoe = False
    for _, _, game in steps:
        for event in game.events:
            hole_outlasted_shoe = False if isinstance(event, DealerCard) else hole_outlasted_shoe or event == Shuffled()
        if game.open_round:
            known, hole = situation_in(rules, game.round), game.round.hole
            unseen = [DECK[number].value for number in game.shoe.cards] + ([hole.value] if hole else [])
            assert known.unseen == count_values(unseen)
            assert sum(known.discards) == rules.pack.size - len(game.shoe.cards) - len(on_table(game))
            assert known.hole == (hole.value if hole and hole_outlasted_shoe else None)


@games
def test_no_view_changes_with_the_hole_card_or_the_order_of_the_shoe(seed):
    _, steps = random_game(seed)
    for _, _, game in steps[:40]:
        other = game._replace(shoe=game.shoe._replace(cards=game.shoe.cards[::-1], secret=b"another"))
        if game.round and game.round.hole:
            other = other._replace(round=game.round._replace(hole=DECK[game.round.hole.number - 1], drawn=()))
        for viewer in (None, *range(len(game.seats))):
            assert view(other, viewer) == view(game, viewer)


@games
def test_a_replay_reproduces_every_decision(seed):
    rules, steps = random_game(seed)
    decisions = []
    for before, _, game in steps:
        decisions = decisions if game.round_number == before.round_number else []
        if game.open_round:
            decisions.append((len(game.round.moves), situation_in(rules, game.round)))
        elif game.round and game.round is not before.round:
            *rounds, end = dealer.replay(rules, game.round)
            assert [(moves, situation_in(rules, rounds[moves])) for moves, _ in decisions] == decisions
            assert (end.dealer, end.seen, end.moves) == (game.round.dealer, game.round.seen, game.round.moves)
