from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.game.actions import ACTIONS, offered_actions
from blackjack.game.cards import DECK, count_values
from blackjack.game.game import ActionNotAllowed
from blackjack.game.situation import situation_in
from tests.strategies import any_rules, random_play

games = given(any_rules, st.integers().map(Random))


def on_table(game):
    if not game.round:
        return []
    shown = [card for hand in (game.round.dealer, *game.round.hands) for card in hand.cards]
    return [*shown, game.round.hole] if game.round.hole else shown


@games
def test_no_card_is_in_two_places_and_none_is_lost(rules, random):
    discards = []
    for before, _, game in random_play(rules, random):
        kinds = [event.type for event in game.events]
        discards = [] if "shuffle" in kinds else discards + on_table(before) * ("clear" in kinds)
        in_shoe = [DECK[number] for number in game.shoe.cards]
        assert Counter(in_shoe + on_table(game) + discards) == Counter(DECK * rules.decks)


@games
def test_an_action_succeeds_exactly_when_it_is_listed(rules, random):
    for game, _, _ in random_play(rules, random, 40):
        assert set(game.allowed_actions) <= set(offered_actions(rules))
        for action in ACTIONS:
            if action in game.allowed_actions:
                assert game.act(action).version == game.version + 1
            else:
                with pytest.raises(ActionNotAllowed):
                    game.act(action)


@games
def test_money_and_scores_add_up(rules, random):
    natural = {"3:2": 15, "6:5": 12, "1:1": 10, "2:1": 20}.get(rules.blackjack_pays)
    balance = hands = 0
    for _, action, game in random_play(rules, random):
        if action in ("new", "restart"):
            balance = hands = 0
        elif game.phase == "finished":
            round_ = game.round
            for hand, (outcome, reason, _) in zip(round_.hands, round_.results, strict=True):
                pays = {"surrender": -5, "blackjack": natural}.get(reason, {"win": 10, "loss": -10, "push": 0}[outcome])
                balance += pays * round_.bet * (1 + hand.doubled)
                hands += 1
            if "insure" in round_.moves:
                balance += round_.bet * (10 if sorted(card.value for card in round_.dealer.cards) == [1, 10] else -5)
        assert (game.balance, sum(game.scores)) == (balance, hands)


@games
def test_the_events_alone_draw_the_table(rules, random):
    dealer, hands = [], [[]]
    for _, _, game in random_play(rules, random):
        for kind, hand, card, _ in game.events:
            if kind == "clear":
                dealer, hands = [], [[]]
            elif kind == "split":
                hands.insert(hand + 1, [hands[hand].pop()])
            elif card:
                (dealer if hand is None else hands[hand]).append(card)
        shown = [list(hand.cards) for hand in (game.round.dealer, *game.round.hands)] if game.round else [[], []]
        assert [dealer, *hands] == shown


@games
def test_what_the_player_knows_is_true(rules, random):
    for _, _, game in random_play(rules, random):
        if game.in_round:
            known, hole = situation_in(rules, game.round), game.round.hole
            unseen = [DECK[number].value for number in game.shoe.cards] + ([hole.value] if hole else [])
            assert known.unseen == count_values(unseen)
            assert sum(known.discards) == rules.shoe_size - len(game.shoe.cards) - len(on_table(game))
            assert known.hole in (None, hole and hole.value)
