"""`blackjack simulate`, `indices` and `removal`."""

import csv
import json

import pytest

from tests.cli.terminals import Terminal, run


def test_plays_from_a_file_and_a_ramp_give_what_the_api_does(server, tmp_path):
    plays = tmp_path / "plays.json"
    plays.write_text(run("indices", "--table", "reno", "--count", "zen", "--limit", "3", "--json").stdout)
    options = ("--table", "reno", "--count", "zen", "--indices", plays, "--bets", "-1=0,1=2.5", "--rounds", "1e5")
    printed = json.loads(run("simulate", *options, "--seed", "1", "--json").stdout)
    asked = {"table": "reno", "count": "zen", "indices": 3, "bets": {"-1": 0, "1": 2.5}, "rounds": 100_000, "seed": 1}
    assert printed == server.http.post("/simulations", json=asked).json()


def test_a_table_for_a_spreadsheet(server):
    rows = list(csv.DictReader(run("removal", "--table", "reno", "--csv").stdout.splitlines()))
    effects = server.http.post("/analysis/removal", json={"table": "reno"}).json()["effects"]
    assert {row["rank"]: float(row["effect"]) for row in rows} == effects


def test_ctrl_c_prints_what_it_has():
    with Terminal("simulate", "--table", "simple", "--rounds", "1e13") as terminal:
        terminal.sees(" a round")
        terminal.press("\x03")
        assert terminal.ends() == 130
        terminal.sees("units in 100 rounds", "cannot be beaten")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--rounds", "many"], "rounds: must be a whole number"),
        (["--bets", "1,2"], "0=1,2=4"),
        (["--indices", "x"], "a file"),
    ],
)
def test_a_bad_option_is_refused_in_a_line(options, words):
    done = run("simulate", *options)
    assert (done.returncode, done.stdout) == (1, "")
    assert words in done.stderr
