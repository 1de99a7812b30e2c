import json
import subprocess
import sys

import pytest

from tests.cli.terminals import run


def odds(line):
    return run("odds", *line.split(" "))


def test_sixteen_against_a_king():
    result = run("odds", "10", "6", "--upcard", "K", "--table", "vegas-strip")
    assert result.returncode == 0
    assert [line.split() for line in result.stdout.splitlines()[:5]] == [
        ["Vegas", "Strip"],
        [],
        ["Move", "Value"],
        ["surrender", "-50.000%", "best"],
        ["hit", "-53.468%"],
    ]


def test_the_output_names_its_table_and_suggests_casino_tables_if_none_was_chosen():
    default, changed = odds("88 --upcard 6").stdout, odds("8-8 --upcard six --table reno --rule decks=2").stdout
    assert default.startswith("Classic\n") and "Casino tables: vegas-strip," in default
    assert "Variants: spanish-21, free-bet, double-exposure." in default
    assert changed.startswith("Reno with decks=2\n") and "--table" not in changed
    assert "No table was chosen" in odds("8 8 --upcard 6 --json").stderr
    assert "No table was chosen" in run("chart").stdout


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
def test_the_json_matches_the_api(server, options, body):
    printed = odds(f"8s 8♦ --upcard A --json {options}".strip()).stdout
    assert json.loads(printed) == server.http.post("/analysis/hand", json=body | {"hand": "8 8", "upcard": "A"}).json()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("10 --upcard K", "at least two cards"),
        ("10 10 5 --upcard K", "no decision left"),
        ("10 1X --upcard K", "hand: '1X' is not a card"),
        ("10 6 --upcard [red]", "upcard: '[red]' is not a card"),
        ("AS 6 --upcard AS", "AS appears 2 times"),
        ("10 6 --upcard K --seen 5x5", "seen: 5 appears 5 times"),
        ("10 6 --upcard K --table double-exposure", "give them as --dealer"),
        ("10 6 --dealer K,6", "give it as --upcard"),
        ("10S 6 --upcard K --table spanish-21", "10S is not in a Spanish deck"),
        ("10 6 --upcard K --rule bonus_21=true", "bonus_21 needs player_21_wins"),
        ("10 6 --upcard K --table rino", "Did you mean 'reno'?"),
        ("10 6 --upcard K --rule decks", "as in decks=2"),
        ("10 6 --upcard K --rule de\nks=2", "Did you mean 'decks'?"),
        ("10 6 --upcard K --rule decks=2.5", "--rule: decks: must be a whole number"),
        ("10 6 --upcard K --rule penetration=nan", "--rule: penetration"),
        ("10 6 --upcard K --rules 6D,XYZ", "--rules: 'XYZ' is not a rule"),
        ("10 6 --upcard K --rules 6D --rule decks=2", "--rules and --rule: '6D' and 'decks=2' contradict"),
        ("10 6 --upcard K --rule surrender=true", "betting is needed"),
    ],
)
def test_bad_input_gets_a_one_line_error(line, cause):
    result = odds(line)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert cause in result.stderr


def test_a_rule_string_and_single_rules_add_up_and_are_shown_as_one_string():
    options = ("--rules", "h17, ds", "--rules", "LS", "--rule", "side_bets=21+3,lucky-lucky", "--rule", "max-bet=500")
    title, rules, *_ = run("side-bets", *options).stdout.splitlines()
    assert title == "Vegas Strip with changed rules"
    assert rules == "Rules: 6D H17 DAS LS 75% max_bet=500 side_bets=21+3,lucky-lucky"
    assert run("side-bets", "--rules", rules.removeprefix("Rules: ")).stdout.startswith(f"{title}\n{rules}\n")


def test_two_dealer_cards_and_a_22_that_pushes():
    lines = odds("10 9 --dealer K,2 --table double-exposure --rule dealer_22_pushes=true").stdout.splitlines()
    assert lines[0] == "Double Exposure with dealer_22_pushes=true"
    assert [line.split()[0] for line in lines if line.endswith("best") or "(push)" in line] == ["stay", "22"]


def test_a_hand_with_no_dealers_card_is_a_usage_error():
    result = odds("10 6")
    assert result.returncode == 2
    assert "--upcard" in result.stderr and "--dealer" in result.stderr


def test_help_loads_nothing_slow():
    result = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "blackjack", "-h"], capture_output=True, text=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "blackjack.cli.play" in loaded
    assert not {"fastapi", "httpx", "numba", "numpy", "pydantic", "sqlalchemy"} & loaded
