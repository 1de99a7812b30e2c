"""`blackjack plan`, for one game and for a list."""

import csv
import json
from dataclasses import replace

import pytest

import blackjack
from blackjack.views.ranking import PlannedGame, ranked
from tests.cli.terminals import Terminal, run

QUICK = ("--bankroll", "$20,000", "--rounds", "2e4", "--seed", "1")
GAMES = """Casino,Table,Min,Max,Players,Rules,Rounds per hour
=SUM(A1) [red],american,$25,"$2,000",3,,
Café \x1b[2J,,10,50,1,"h17, ds, ls, rsa",80
Airport,,15,1000,5,"h17, XYZ",
"""


def plan(*options, typed=""):
    return run("plan", *QUICK, *options, typed=typed, COLUMNS="100")


def test_the_json_matches_the_api(server):
    body = {"risk": "5%", "spread": "1-8", "chip": 25, "hours": 10, "boxes": "0=1,2=2", "leave_below": -2, "others": 1}
    body |= {"count": "Hi-Lo", "deck_estimate": "half", "rounds_per_hour": 90, "table": "american"}
    options = [part for name, value in body.items() for part in (f"--{name.replace('_', '-')}", value)]
    printed = plan(*options, "--sit-out", "--rules", "80%", "--min-bet", "$25", "--max-bet", "$2,000", "--json").stdout
    body |= {"sit_out": True, "rules": {"penetration": 0.8, "min_bet": 25, "max_bet": 2000}}
    reply = server.http.post("/plans", json=body | {"bankroll": 20_000, "rounds": 20_000, "seed": 1}).json()
    assert json.loads(printed) == reply


def test_the_text_has_the_answer_then_the_bets_then_the_figures():
    options = ("--min-bet", "10", "--leave-below", "-1", "--rounds", "1e6")
    text, reply = " ".join(plan(*options).stdout.split()), json.loads(plan(*options, "--json").stdout)
    parts = [reply["summary"], "True count Bet", "An hour", "40 hours", "Risk of ruin", "rounds an hour, alone"]
    places = [text.index(part) for part in [*parts, "taken to cost 3 minutes", "American with min_bet=10", "6D H17"]]
    assert places[0] == 0 and places == sorted(places)


def test_a_list_is_ranked_without_its_unreadable_line():
    result = plan("-", "--spread", "1-12", "--json", typed=GAMES)
    ranking = json.loads(result.stdout)
    assert result.returncode == 1 and result.stderr.startswith("standard input: line 4: 'XYZ'")
    assert [problem["line"] for problem in ranking["problems"]] == [4]
    wins = [game["plan"]["win_per_hour"] for game in ranking["games"]]
    assert wins == sorted(wins, reverse=True) and [game["rank"] for game in ranking["games"]] == [1, 2]
    first, second = (game["plan"] for game in sorted(ranking["games"], key=lambda game: game["line"]))
    assert (first["rounds_per_hour"], second["rounds_per_hour"]) == (105, 80)
    assert max(first["bets"].values()) <= 12 * 25 and max(second["bets"].values()) <= 50


def test_the_text_of_a_list_shows_names_as_text_and_says_what_it_assumed():
    text = " ".join(plan("-", "--others", "6", "--spread", "12", typed=GAMES).stdout.split())
    assert "=SUM(A1) [red]" in text and "\x1b" not in text
    for part in (
        "too close to rank",
        " 52 ",
        "Every game has 6 other players",
        "less than --spread",
        "1 line of the list",
    ):
        assert part in text


def test_games_are_too_close_to_rank_within_the_margin_of_their_difference():
    some = blackjack.plan(bankroll=1000, rounds=100)
    row = dict.fromkeys(("line", "name", "table", "rules", "min_bet", "max_bet", "others", "rounds_per_hour"))
    games = ranked(PlannedGame(**row, plan=replace(some, win_per_hour=win, error_per_hour=1)) for win in (0, 5.6, 2.9))
    assert [(game.plan.win_per_hour, game.too_close_to_next) for game in games] == [
        (5.6, True),
        (2.9, False),
        (0, False),
    ]


def test_the_csv_of_a_list_reads_back_as_the_same_games():
    written = plan("-", "--csv", typed=GAMES).stdout
    again = plan("-", "--csv", typed=written)
    assert (again.returncode, again.stdout) == (0, written)
    games = [{(*vars(game).values(),)[1:] for game in blackjack.read_games(text).games} for text in (GAMES, written)]
    assert games[0] == games[1]
    assert written.startswith("\ufeffname,") and "\n'=SUM(A1)" in written


def test_the_csv_of_one_game_is_a_list_of_one():
    written = plan("--csv").stdout
    [row], [again] = (csv.DictReader(text.splitlines()) for text in (written, plan("-", "--csv", typed=written).stdout))
    assert row == again and (row["name"], row["max_bet"], float(row["trip_hours"])) == ("American", "1000", 40)


def test_a_row_that_the_options_do_not_fit_is_reported_and_the_rest_go_on():
    result = plan("-", "--spread", "10-40", "--json", typed=GAMES)
    assert "line 2: --spread: starts at 10" in result.stderr
    assert [game["line"] for game in json.loads(result.stdout)["games"]] == [3]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("- --table reno --max-bet 100", "--table and --max-bet cannot be used with a list of games"),
        ("- --kelly lots", "--kelly: must be a number"),
        ("- --kelly 1 --risk 5%", "--risk: cannot be used with --kelly"),
        ("- --chart -", "Only one file"),
        ("--min-bet 2.5", "--min-bet: must be a whole number"),
        ("--min-bet 50 --max-bet 10", "--min-bet and --max-bet: "),
    ],
)
def test_a_bad_option_is_refused_once(options, message):
    result = plan(*options.split(), typed=GAMES.rpartition("Airport")[0])
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert result.stderr.startswith(message)


def test_ctrl_c_ranks_what_has_been_planned(tmp_path):
    (path := tmp_path / "games.csv").write_text(GAMES, "utf-8")
    with Terminal("plan", str(path), "--bankroll", "20000", "--rounds", "1e13") as terminal:
        terminal.wait_for_text("1 of 2: =SUM(A1) [red]", " an hour")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 130
        terminal.wait_for_text("Stopped with 1 game still to plan")
