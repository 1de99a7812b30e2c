import csv

from blackjack.game.bets import Bet
from blackjack.sessions.saved import SavedRound
from blackjack.views.cards import faces_under
from blackjack.views.csv_files import of_rounds, round_header
from blackjack.views.learning import finished_round
from tests.notation import played
from tests.web.calling import path_of


def csv_row(game, number, finished_at, table):
    saved = SavedRound("game", number, finished_at, table, game.rules, 0, lambda: game.round)
    text = round_header(graded=False) + of_rounds([finished_round(saved, faces_under(""))])
    return next(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def test_a_rounds_row_has_its_opening_bet_and_every_hand():
    game = played("vegas-strip", "8S AH 8D 9C 3S 10H 7S 8C", "deal insure split double hit", bet=5)
    assert csv_row(game, 3, 86_400.5, "vegas-strip") == {
        "finished_at": "1970-01-02T00:00:00Z",
        "game": "game",
        "round": "3",
        "table": "vegas-strip",
        "bet": "5",
        "hands": "8S 3S 10H | 8D 7S 8C",
        "totals": "21 | 23",
        "dealer": "AH 9C",
        "dealer_total": "20",
        "actions": "insure split double hit",
        "outcomes": "win | loss",
        "reasons": "higher | bust",
        "insurance": "-2.5",
        "net": "2.5",
        "boxes": "1 | 1",
        "box_bets": "5",
        "side_bets": "",
        "free_bets": "",
        "bonuses": "",
    }


def test_a_rounds_row_distinguishes_boxes_from_splits_and_has_the_side_bets():
    game = played("american", "10S 10D 9S 8S KD KH", "deal stay stay", bet=[Bet(10, {"21+3": 5}), Bet(25)])
    row = tuple(csv_row(game, 1, 0, "american").values())
    assert row[-6:-2] == ("215", "1 | 2", "10 | 25", "box 1 21+3 for 5: straight_flush +200")


def test_a_rounds_row_has_each_hands_free_bet_and_bonus():
    game = played(
        "free-bet", "7S 6H 7D KC 7H 7C 9S 9C", "deal split hit stay", bet=5, player_21_wins=True, bonus_21=True
    )
    row = csv_row(game, 1, 0, "free-bet")
    assert (row["free_bets"], row["bonuses"]) == ("0 | 5", "777 | none")


def test_a_graded_row_has_each_wrong_move_and_the_right_one(api):
    state = api.play("deal stay deal decline hit stay", table="reno", cards="KS 9H KD 9C  5S AH 6D 7C 2S")
    text = api.send("GET", path_of(state, "/rounds?format=csv&standard=basic")).content.decode("utf-8-sig")
    header, wrong, right = csv.reader(text.splitlines())
    assert header[16:22] == ["side_bets", "mistakes", "cost", "wrong_hands", "wrong_moves", "right_moves"]
    assert [wrong[17], *wrong[19:22]] == ["2", "5S 6D against AH | 5S 6D 2S against AH", "hit | stay", "double | hit"]
    assert right[17:] == ["0", "0.0", "", "", "", "", ""]
