"""`blackjack simulate`, `indices` and `removal`."""

import csv
import json
import re

import pytest

from tests.cli.terminals import Terminal, run


def test_plays_from_a_file_and_a_ramp_match_the_api(server, tmp_path):
    plays = tmp_path / "plays.json"
    plays.write_text(run("indices", "--table", "reno", "--count", "zen", "--limit", "3", "--json").stdout)
    options = ("--table", "reno", "--count", "zen", "--indices", plays, "--bets", "-1=0,1=2.5", "--rounds", "1e5")
    printed = json.loads(run("simulate", *options, "--seed", "1", "--json").stdout)
    body = {"table": "reno", "count": "zen", "indices": 3, "bets": {"-1": 0, "1": 2.5}, "rounds": 100_000, "seed": 1}
    assert printed == server.http.post("/simulations", json=body).json()


def test_the_csv_matches_the_api(server):
    rows = list(csv.DictReader(run("removal", "--table", "reno", "--csv").stdout.splitlines()))
    reply = server.http.post("/analysis/removal", json={"table": "reno"}).json()
    assert {row["rank"]: float(row["effect"]) for row in rows} == reply["effects"]
    for bet in reply["side_bets"]:
        faces = {face: float(rows[-1][f"{bet['name']} {face}"]) for face in "JQK"}
        assert {row["rank"]: float(row[bet["name"]]) for row in rows} | faces == bet["effects"]


@pytest.mark.parametrize("command", ["simulate --rounds 1", "indices --limit 1", "removal"])
def test_the_default_table_is_named_with_its_rules(command):
    printed = run(*command.split()).stdout
    assert printed.startswith("American\nRules: 6D H17 DAS RSA LS 75%") and "No table was chosen" not in printed
    assert ("Lucky Ladies" in printed) == (command == "removal")


def test_the_text_says_what_is_bet_below_the_ramp_and_which_plays_are_unused():
    plays = "Hand,Upcard,Index,Action\n15,T,0,Surrender\n"
    options = ("--table", "reno", "--bets", "1=4,2=2x8,4+=20", "--indices", "-", "--rounds", "2e4")
    text = " ".join(run("simulate", *options, typed=plays).stdout.split())
    assert "1 box of 4 at every count below 2, 2 boxes of 8 from 2, 1 box of 20 from 4" in text
    assert "Counts below 1 also bet" in text and "Never made in this game: surrender on hard 15 against 10" in text


def test_score_n0_and_risk_have_ranges_in_few_digits():
    options = ("--bets", "0=0,2=1", "--bankroll", "$100", "--rounds", "1e6", "--seed", "1")
    text = " ".join(run("simulate", *options).stdout.split())
    assert re.search(r"SCORE \d+ \(\d+ to \d+\) N0 [\d,]+000 rounds \([\d,]+ to [\d,]+\)", text)
    assert re.search(r"Risk of ruin \d+% \([\d.]+% to \d+%\)", text)


def test_the_csv_of_index_plays_has_their_conditions():
    _, sixteen = csv.DictReader(run("indices", "--table", "american", "--limit", "2", "--csv").stdout.splitlines())
    assert list(sixteen.items())[-3:] == [
        ("if_allowed", ""),
        ("unless_allowed", "surrender"),
        ("condition", "if you cannot surrender"),
    ]


def test_ctrl_c_prints_the_results_so_far():
    with Terminal("simulate", "--table", "simple", "--rounds", "1e13") as terminal:
        terminal.wait_for_text(" a round")
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 130
        terminal.wait_for_text("units in 100 rounds", "cannot be beaten")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--rounds", "many"], "--rounds: must be a number"),
        (["--bets", "1,2"], "0=1,2=4"),
        (["--indices", "x"], "is not a file, a number of plays, or one of illustrious-18"),
        (["--leave-below", "low"], "--leave-below: must be a number"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    result = run("simulate", *options)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr
