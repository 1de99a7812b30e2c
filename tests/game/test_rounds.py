import pytest

from blackjack.game import dealer
from blackjack.game.bets import BetError
from blackjack.game.events import InsuranceDecided
from blackjack.game.game import ActionNotAllowed
from blackjack.game.hand import Hand
from blackjack.game.seat import SOLO
from blackjack.inputs.card_text import parse_card
from tests.notation import after, balance, codes, event_names, hands, moves_of, played


def reasons(game):
    return [hand.result.reason for hand in hands(game)]


@pytest.mark.parametrize(
    ("cards", "total", "soft"),
    [
        ("AS AH", 12, True),
        ("AS AH AD AC", 14, True),
        ("AS AH 9D", 21, True),
        ("AS AH KD", 12, False),
        ("AS 5H 5D AC", 12, False),
        ("KS QH AD", 21, False),
        ("JS QH 2D", 22, False),
    ],
)
def test_an_ace_counts_11_while_it_can(cards, total, soft):
    hand = Hand.of(map(parse_card, cards.split()))
    assert (hand.total, hand.soft) == (total, soft)


@pytest.mark.parametrize(
    ("table", "cards", "final"),
    [
        ("vegas-strip", "10S 10H 10D 7C 2H", "10H 7C"),
        ("vegas-strip", "10S 6H 10D AC 2H", "6H AC"),
        ("reno", "10S 10H 10D 7C 2H", "10H 7C"),
        ("reno", "10S 6H 10D AC 2H", "6H AC 2H"),
        ("classic", "10S 10H 10D 8C 2H", "10H 8C 2H"),
    ],
)
def test_the_dealer_on_hard_and_soft_17(table, cards, final):
    assert codes(played(table, cards, "deal stay").round.dealer) == final


def test_a_win_a_loss_and_a_tie_are_scored():
    game = played("simple", "10S 10H KS 9S  8S 10D 9D KD  QS QH 7H 7D", "deal stay " * 3)
    assert (game.seats[SOLO].scores, balance(game), game.round_number, game.version) == ((1, 1, 1), 0, 3, 6)


def test_each_split_hand_is_scored():
    game = played("vegas-strip", "8S 10H 8D 8C KS 9H", "deal split stay stay", bet=10)
    assert (reasons(game), game.seats[SOLO].scores, balance(game)) == (["tie", "lower"], (0, 1, 1), -10)


def test_three_blackjacks_at_6_to_5_make_exactly_3_6():
    game = played("vegas-strip", "AS 6S KS 5S " * 3, "deal deal deal", bet=1, blackjack_pays="6:5")
    assert balance(game) == 3.6


def test_the_dealer_wins_a_tie_of_two_blackjacks_where_the_dealer_wins_ties():
    game = played("simple", "AS KS QS AH", "deal", ties="dealer")
    assert hands(game)[0].result[:2] == ("loss", "tie")


def test_a_resplit_goes_directly_to_the_right():
    game = played("vegas-strip", "8S 6H 8D 10C 8H 2S", "deal split split")
    assert [codes(hand) for hand in hands(game)] == ["8S 2S", "8H", "8D"]


@pytest.mark.parametrize(("double", "totals"), [("9-11", [9, 10, 11]), ("10-11", [10, 11]), ("none", [])])
def test_exactly_these_hard_totals_may_double(double, totals):
    games = [played("european", f"4S 6H {rank}D", "deal", double=double) for rank in range(2, 11)]
    assert [game.round.active_hand.total for game in games if "double" in game.allowed_actions(SOLO)] == totals


def test_a_soft_19_does_not_count_as_9_for_doubling():
    assert "double" not in played("european", "AS 6H 8D", "deal").allowed_actions(SOLO)
    assert "double" in played("european", "5S 6H 4D", "deal").allowed_actions(SOLO)


def test_hit_split_aces_allows_a_double_but_not_a_resplit():
    game = played("atlantic-city", "AS 6H AD 10C AH", "deal split", hit_split_aces=True)
    assert game.allowed_actions(SOLO) == ("hit", "stay", "double", "new", "restart")


def test_without_a_hole_card_a_surrender_costs_half_even_against_a_blackjack():
    game = played("european", "10S KH 6D AC", "deal surrender", bet=10, surrender=True)
    assert (reasons(game), codes(game.round.dealer), balance(game)) == (["surrender"], "KH AC", -5)


def test_without_a_hole_card_five_cards_beat_a_blackjack():
    game = played("european", "2S KH 2D 2H 3S 3D AC", "deal hit hit hit", five_card_win="player")
    assert reasons(game) == ["five_cards"]


def test_a_dealer_without_five_card_wins_draws_a_sixth():
    game = played("simple", "10S 2H 10D 2S 2D 2C 3H 9S", "deal stay", five_card_win="player")
    assert (len(game.round.dealer.cards), reasons(game)) == (6, ["tie"])


def test_events_come_in_the_order_of_play():
    deal = "PlayerCard DealerCard PlayerCard DealerCard"
    assert event_names(played("classic", "10S 10H 10D 8C 2H", "deal")) == deal
    assert event_names(played("classic", "10S 10H 10D 8C 2H", "deal stay")) == "Revealed DealerCard Settled"
    assert event_names(played("european", "10S 10H 10D 8C", "deal stay")) == "DealerCard Settled"
    assert event_names(played("classic", "", "deal stay deal", penetration=0)) == f"Cleared Shuffled {deal}"
    assert [event_names(played("classic", "", moves)) for moves in ("new", "deal new")] == [
        "Shuffled",
        "Cleared Shuffled",
    ]


def test_walking_away_declines_and_stays_in_one_version():
    offered = played("vegas-strip", "8S AH 8D 9C 3S 2S", "deal")
    assert moves_of(offered.walk_away().round) == "decline stay"
    split = after(offered, "decline split")
    left = split.walk_away()
    assert (left.version, left.last_action) == (split.version + 1, None)
    assert event_names(left) == "PlayerCard Revealed Settled Settled"


def test_a_refused_move_lists_the_allowed_actions():
    with pytest.raises(ActionNotAllowed, match="deal, shuffle, new, restart"):
        played("classic", "", "hit")


@pytest.mark.parametrize(
    ("table", "bet", "limits"), [("reno", 0, "1 to 1000"), ("reno", 1001, "1 to 1000"), ("classic", 1, "no bets")]
)
def test_a_bet_outside_the_limits_is_refused(table, bet, limits):
    with pytest.raises(BetError, match=limits):
        played(table, "", "deal", bet=bet)


def test_the_last_bet_is_the_default_until_a_new_game():
    game = played("reno", "10S 10H KS 9S", "deal stay", bet=25, min_bet=5)
    next_bets = [after(game, action).seats[SOLO].next_bet.chips for action in ("shuffle", "deal", "new", "restart")]
    assert next_bets == [25, 25, 5, 5]


@pytest.mark.parametrize(("second_card", "won", "net"), [("KC", True, 0), ("9C", False, -15)])
def test_without_a_hole_card_insurance_is_decided_by_the_dealers_second_card(second_card, won, net):
    game = played("european", f"10S AH 8D {second_card}", "deal insure stay", bet=10)
    assert (InsuranceDecided(0, won) in game.events, balance(game)) == (True, net)


def test_a_hand_that_surrendered_early_is_not_offered_insurance():
    assert played("vegas-strip", "10S AH 6D 9C", "deal surrender", surrender_timing="early").round.finished


def test_a_blackjack_is_not_offered_early_surrender():
    assert played("vegas-strip", "AS 10H KD 9C", "deal", surrender_timing="early").round.finished


def test_only_a_restart_marks_the_cards_as_seen_before():
    games = [played("classic", "", moves) for moves in ("deal", "deal restart", "deal restart deal new")]
    assert [(game.restarted, game.rounds_before) for game in games] == [(False, 0), (True, 1), (False, 2)]


def test_moves_made_for_a_player_who_walked_away_are_marked_automatic():
    assert played("vegas-strip", "8S 6H 8D 9C 3S 2S", "deal split").walk_away().round.automatic == (1, 2)


def test_a_replay_at_a_table_without_betting_stakes_one_chip():
    game = played("simple", "10S 10H KS 9S", "deal stay")
    *_, end = dealer.replay(game.rules, game.round)
    assert end.boxes[0].net.chips == 1
