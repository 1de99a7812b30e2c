import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from blackjack.cli import app
from tests.cli.terminals import run


def odds(line):
    return CliRunner().invoke(app, ["odds", *line.split(" ")], catch_exceptions=False)


def test_sixteen_against_a_king():
    done = run("odds", "10", "6", "--upcard", "K", "--table", "vegas-strip")
    assert done.returncode == 0
    assert [line.split() for line in done.stdout.splitlines()[:5]] == [
        ["Vegas", "Strip"],
        [],
        ["Move", "Value"],
        ["surrender", "-50.000%", "best"],
        ["hit", "-53.468%"],
    ]


def test_the_answer_names_its_table_and_points_to_the_casinos_if_none_was_chosen():
    unasked, changed = odds("88 --upcard 6").stdout, odds("8-8 --upcard six --table reno --rule decks=2").stdout
    assert unasked.startswith("Classic\n") and "--table with one of vegas-strip," in unasked
    assert changed.startswith("Reno with decks=2\n") and "--table" not in changed
    assert "No table was chosen" in odds("8 8 --upcard 6 --json").stderr
    assert "No table was chosen" in CliRunner().invoke(app, ["chart"]).stdout


@pytest.mark.parametrize(
    ("options", "body"),
    [
        ("", {}),
        ("--table Vegas_Strip --seen 5,5 --seen KH --seen 10x8", {"table": "vegas-strip", "seen": {"5": 2, "10": 9}}),
        (
            "--table reno --rule decks=2 --rule Dealer-Hits-Soft-17=False --rule double=none --rule penetration=.5",
            {"table": "reno", "rules": {"decks": 2, "dealer_hits_soft_17": False, "double": "none"}},
        ),
        ("--table simple --rule blackjack_pays=null", {"table": "simple", "rules": {"blackjack_pays": None}}),
    ],
)
def test_json_is_the_apis(server, options, body):
    printed = odds(f"8s 8♦ --upcard A --json {options}".strip()).stdout
    assert json.loads(printed) == server.http.post("/analysis/hand", json=body | {"hand": "8 8", "upcard": "A"}).json()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("10 --upcard K", "at least two cards"),
        ("10 10 5 --upcard K", "no decision left"),
        ("10 1X --upcard K", "hand: '1X' is not a card"),
        ("10 6 --upcard [red]", "upcard: '[red]' is not a card"),
        ("AS 6 --upcard AS", "AS is named 2 times"),
        ("10 6 --upcard K --seen 5x5", "seen: 5 is named 5 times"),
        ("10 6 --upcard K --table rino", "Did you mean 'reno'?"),
        ("10 6 --upcard K --rule decks", "as in decks=2"),
        ("10 6 --upcard K --rule de\nks=2", "Did you mean 'decks'?"),
        ("10 6 --upcard K --rule decks=2.5", "rules.decks: must be a whole number"),
        ("10 6 --upcard K --rule penetration=nan", "rules.penetration"),
        ("10 6 --upcard K --rule surrender=true", "betting is needed"),
    ],
)
def test_bad_input_gets_one_line(line, cause):
    done = odds(line)
    assert (done.exit_code, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_help_loads_nothing_slow():
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "blackjack", "-h"], capture_output=True, text=True)
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "blackjack.cli.play" in loaded
    assert not {"fastapi", "httpx", "numba", "numpy", "pydantic", "sqlalchemy"} & loaded
