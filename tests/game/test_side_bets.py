import pytest

from blackjack.game.bets import Bet
from blackjack.game.events import SideBetDecided
from blackjack.game.side_bets import SIDE_BETS
from tests.notation import after, event_names, played

QUEENS = {"bet": [Bet(10, {"lucky-ladies": 2})], "side_bets": ("lucky-ladies",)}


def side_bet(game):
    [bet] = game.round.boxes[0].side_bets
    return bet.result, bet.net and bet.net.chips


@pytest.mark.parametrize(
    ("name", "cards", "result", "pays"),
    [
        ("perfect-pairs", "KS 2H KS", "perfect", 25),
        ("perfect-pairs", "KH 2H KD", "coloured", 12),
        ("perfect-pairs", "KS 2H KC", "coloured", 12),
        ("perfect-pairs", "KS 2H KD", "mixed", 6),
        ("perfect-pairs", "KS KS QS", "none", -1),
        ("21+3", "9D 9D 9D", "suited_trips", 100),
        ("21+3", "QS AS KS", "straight_flush", 40),
        ("21+3", "9D 9S 9D", "trips", 30),
        ("21+3", "3S AH 2S", "straight", 10),
        ("21+3", "KS AH 2S", "none", -1),
        ("21+3", "KS KS 2S", "flush", 5),
        ("lucky-lucky", "7S 7S 7S", "suited_777", 200),
        ("lucky-lucky", "8S 6S 7S", "suited_678", 100),
        ("lucky-lucky", "7S 7H 7S", "777", 50),
        ("lucky-lucky", "8S 6H 7S", "678", 30),
        ("lucky-lucky", "KS AS QS", "suited_21", 15),
        ("lucky-lucky", "5S AH 5S", "21", 3),
        ("lucky-lucky", "AS AH 8S", "20", 2),
        ("lucky-lucky", "9S AH 9S", "19", 2),
        ("lucky-lucky", "9S 4H 9S", "none", -1),
        ("lucky-ladies", "QH 9S QH", "queens", 125),
        ("lucky-ladies", "QD KS QD", "matched", 19),
        ("lucky-ladies", "AS 2S 9S", "suited", 9),
        ("lucky-ladies", "QH 2S QD", "20", 4),
        ("lucky-ladies", "AS 2S AS", "none", -1),
        ("lucky-ladies", "4S 2S 6H", "none", -1),
        ("lucky-ladies", "5S 2S 5S", "none", -1),
    ],
)
def test_each_result_is_known_at_the_deal_and_pays_its_published_odds(name, cards, result, pays):
    game = played("vegas-strip", f"{cards} 5C", "deal", bet=[Bet(10, {name: 2})], side_bets=tuple(SIDE_BETS))
    assert SideBetDecided(0, name, result) in game.events
    assert side_bet(game.walk_away()) == (result, 2 * pays)


@pytest.mark.parametrize(("hole", "paid"), [("KS", ("queens_and_blackjack", 2000)), ("9S", ("queens", 250))])
def test_lucky_ladies_does_not_give_away_the_hole_card(hole, paid):
    game = played("vegas-strip", f"QH AS QH {hole}", "deal", **QUEENS)
    assert (side_bet(game), "SideBet" in event_names(game)) == ((None, None), False)
    game = game.walk_away()
    assert (side_bet(game), event_names(game)) == (paid, "Revealed SideBetDecided Settled")


def test_queens_that_are_split_still_win_with_a_blackjack_that_comes_later():
    game = played("macau", "QH KS QH 5S 6S AS", "deal split stay stay", **QUEENS)
    assert (side_bet(game), game.seats[0].purse.chips) == (("queens_and_blackjack", 2000), 1990)


def test_a_win_is_known_at_once_but_paid_at_the_end_and_not_scored():
    game = played("american", "10S 9S 8S KH", "deal", bet=[Bet(10, {"21+3": 5})], bankroll=100)
    assert (side_bet(game), game.bankroll_of(0).chips) == (("straight_flush", None), 85)
    game = after(game, "stay")
    assert (side_bet(game), game.bankroll_of(0).chips) == (("straight_flush", 200), 290)
    assert game.seats[0].scores == (0, 1, 0)
