"""`blackjack simulate`, `indices` and `removal`."""

import csv
import json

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
    effects = server.http.post("/analysis/removal", json={"table": "reno"}).json()["effects"]
    assert {row["rank"]: float(row["effect"]) for row in rows} == effects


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
        (["--rounds", "many"], "rounds: must be a whole number"),
        (["--bets", "1,2"], "0=1,2=4"),
        (["--indices", "x"], "a file"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    result = run("simulate", *options)
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr
