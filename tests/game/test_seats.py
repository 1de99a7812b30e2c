"""One dealer, several seats and boxes."""

import pytest

from blackjack.game.bets import Bet, BetError
from blackjack.game.events import HandEvent
from blackjack.game.game import ActionNotAllowed, Game
from blackjack.game.money import Money
from blackjack.game.situation import situation_in
from blackjack.game.view import view
from blackjack.inputs.card_text import parse_card
from tests.notation import codes, event_names, hands, rules_of


def dealt(cards, *bets, table="vegas-strip", bankroll=None, **rules):
    """A shared game, dealt after each seat has placed its bets, the last seat first."""
    stacked = tuple(map(parse_card, cards.split()))
    game = Game.start(rules_of(table, **rules), b"secret", stacked, bankroll).shared_by(len(bets))
    for seat in reversed(range(len(bets))):
        game = game.act(seat, "deal", [Bet(chips) for chips in bets[seat]])
    return game.dealt()


def moved(game, moves):
    """Make moves written as `"0:hit 1:stay"`: a seat and an action each."""
    for move in moves.split():
        seat, action = move.split(":")
        game = game.act(int(seat), action)
    return game


def phases(game):
    return " ".join(game.phase_of(seat) for seat in range(len(game.seats)))


def purses(game):
    return [seat.purse.chips for seat in game.seats]


def test_the_cards_go_round_the_boxes_from_the_left():
    game = dealt("2S 3S 4S 9H 5S 6S 7S KH", [10], [20], [30])
    assert [codes(hand) for hand in hands(game)] == ["2S 5S", "3S 6S", "4S 7S"]
    assert [(box.seat, box.bet.chips) for box in game.round.boxes] == [(0, 10), (1, 20), (2, 30)]
    assert (codes(game.round.dealer), game.round.hole.code, game.round_number, game.version) == ("9H", "KH", 1, 3)


def test_a_seat_that_has_bet_waits_for_the_cards():
    game = Game.start(rules_of("reno"), b"secret").shared_by(2).act(1, "deal", [Bet(5)])
    assert (phases(game), game.round, game.events) == ("ready waiting", None, ())
    assert [game.allowed_actions(seat) for seat in (0, 1)] == [("deal",), ()]


def test_seats_play_in_turn_and_are_paid_separately():
    game = dealt("8S AS 10S 6H 8D KS 6D 10H  3S 10C 9S 5H", [10], [20], [30])
    assert phases(game) == "playing waiting waiting"
    with pytest.raises(ActionNotAllowed):
        game.act(2, "hit")
    game = moved(game, "0:split 0:double 0:stay")
    assert (phases(game), purses(game)) == ("waiting waiting playing", [0, 0, 0])
    game = moved(game, "2:surrender")
    assert (phases(game), codes(game.round.dealer)) == ("finished finished finished", "6H 10H 5H")
    assert purses(game) == [0 - 10, 30, -15]
    assert [seat.scores for seat in game.seats] == [(0, 1, 1), (1, 0, 0), (0, 1, 0)]


def test_insurance_is_offered_box_by_box_before_the_peek():
    game = dealt("10S 9S 8S AH 10D 9D 8D KH", [10], [20], [30])
    game = moved(game, "0:decline 1:insure")
    assert phases(game) == "waiting waiting insurance"
    game = moved(game, "2:decline")
    assert (game.round.phase, [box.net.chips for box in game.round.boxes]) == ("finished", [-10, 0, -30])


@pytest.mark.parametrize(("last_move", "dealer"), [("1:hit", "6H 10H"), ("1:stay", "6H 10H QS")])
def test_the_dealer_draws_only_if_some_hand_is_undecided(last_move, dealer):
    game = moved(dealt("10S 10D 6H 6S 6D 10H KS QS", [1], [1]), f"0:hit {last_move}")
    assert codes(game.round.dealer) == dealer


def test_the_limit_on_splits_applies_to_each_box_separately():
    game = moved(dealt("8S 9S 6H 8D 9D 8H 2S", [1], [1], table="european"), "0:split")
    assert (codes(game.round.active_hand), "split" in game.allowed_actions(0)) == ("8S 8H", False)
    game = moved(game, "0:stay 0:stay")
    known = situation_in(game.rules, game.round)
    assert "split" in game.allowed_actions(1)
    assert (known.hand, known.hands, known.pair, sum(known.unseen)) == ((9, 9), 1, None, 312 - 7)


def test_a_seat_sees_its_own_hands_and_a_spectator_sees_everyones():
    game = dealt("2S 3S 9H 5S 6S KH", [10], [30])
    for viewer, boxes, phase, action in [
        (0, [0], "playing", "deal"),
        (1, [1], "waiting", None),
        (None, [0, 1], "playing", None),
    ]:
        seen = view(game, viewer)
        assert (list(seen.round.boxes), seen.phase, seen.last_action) == (boxes, phase, action)
        assert [event.box for event in seen.events if isinstance(event, HandEvent)] == boxes * 2
        assert (event_names(seen).count("DealerCard"), seen.round.face_down) == (2, True)
        assert bool(seen.allowed_actions) == (viewer == 0)
        assert "KH" not in repr(seen)


def test_the_number_of_boxes_is_limited_by_the_size_of_the_shoe():
    assert [rules_of(table).max_table_boxes for table in ("reno", "vegas-downtown", "classic")] == [5, 7, 7]
    with pytest.raises(ValueError, match="1 to 5 seats"):
        dealt("", *[[1]] * 6, table="reno")
    with pytest.raises(BetError, match="at most 1 here"):
        dealt("", [1, 1], [1], table="reno")


def test_no_split_is_offered_once_the_table_holds_ten_hands_for_each_deck():
    pairs = "KS 2S 3S 4S 5S 9H KD 2D 3D 4D 5D 9C"
    game = moved(dealt(f"{pairs} QS QD", *[[1]] * 5, table="reno"), "0:split 0:split 0:split")
    while not game.open_round.turn.box:
        game = moved(game, "0:stay")
    assert situation_in(game.rules, game.round).splits_left == 2
    for seat in (1, 2):
        game = moved(game, f"{seat}:split")
        while game.open_round.turn.box == seat:
            game = moved(game, f"{seat}:stay")
    assert game.round.active_hand.pair
    assert "split" not in game.allowed_actions(3)


def test_money_does_not_mix_with_plain_numbers_and_is_never_rounded():
    assert (Money.of(5).times(3, 2) + -Money.of(1)).chips == 6.5
    for mixed in (lambda: Money.of(1) + 1, lambda: 1 + Money.of(1), lambda: Money.of(1) < 2):
        with pytest.raises(TypeError):
            mixed()
    with pytest.raises(ArithmeticError):
        Money.of(1).times(1, 3)


def test_each_seat_pays_for_a_double_from_its_own_bankroll():
    game = dealt("6S 6D 6H 5S 5D KH", [10], [11], bankroll=20)
    assert "double" in game.allowed_actions(0)
    assert "double" not in moved(game, "0:stay").allowed_actions(1)


def test_a_new_player_does_not_inherit_the_seats_last_hand_or_balance():
    game = moved(dealt("10S 10D 7H KS KD KH", [10], [10]), "0:stay 1:stay").with_new_player(0, bankroll=50)
    assert (phases(game), purses(game), game.bankroll_of(0).chips) == ("ready finished", [0, 10], 50)
