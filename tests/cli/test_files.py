"""The files that the commands read and write."""

import csv
import json

import pytest

from blackjack.inputs.files import MAX_FILE_BYTES
from tests.cli.terminals import run

QUICK = ("--rounds", "2e4", "--seed", "1", "--json")
STAYS_ON_12 = "Hand;2;3\n12;S;S\n"


@pytest.mark.parametrize("output", ["--csv", "--json"])
def test_index_plays_read_back(output):
    written = run("indices", "--limit", "9", output).stdout
    from_file = run("simulate", "--indices", "-", *QUICK, typed=written)
    assert json.loads(from_file.stdout) == json.loads(run("simulate", "--indices", "9", *QUICK).stdout)


@pytest.mark.parametrize("output", ["--csv", "--json"])
def test_an_own_chart_is_completed_and_reads_back(output):
    def own(text, *options):
        return run("chart", "--table", "vegas-strip", "--chart", "-", *options, typed=text)

    written, expected = own(STAYS_ON_12, output), json.loads(own(STAYS_ON_12, "--json").stdout)
    again = json.loads(own(written.stdout, "--json").stdout)
    # In a grid, P leaves a pair that cannot be split to its total's row, so 6,6 then stays as 12 does.
    assert again["chart_ev"] == pytest.approx(expected["chart_ev"], abs=1e-6) != expected["basic_ev"]
    assert ("Costliest cells" in written.stderr) == (output == "--csv")


def test_an_own_chart_is_shown_with_its_value_and_its_costliest_cells():
    text = " ".join(run("chart", "--table", "vegas-strip", "--chart", "-", typed=STAYS_ON_12).stdout.split())
    for part in ("12 S S S S S H", "house edge 0.312%, which is 0.048% worse", "hard 12 2 stay hit 0.0324% hard 12 3"):
        assert part in text


def test_a_simulations_csv_starts_with_the_counts_and_has_the_whole_answer():
    options = ("simulate", "--bets", "-1=0,0=1,2=2x4", "--bankroll", "100", "--rounds", "2e4", "--seed", "=1+1")
    rows = list(csv.DictReader(run(*options, "--csv").stdout.splitlines()))
    reply = json.loads(run(*options, "--json").stdout)
    assert [{name: float(cell) for name, cell in [*row.items()][:4]} for row in rows] == reply["counts"]
    at_two = next(row for row in rows if row["count"] == "2")
    assert [at_two[name] for name in ("bet", "boxes_played", "bets", "seed")] == ["4", "2", "'-1=0,0=1,2=4", "'=1+1"]
    assert (float(at_two["total_ev"]), float(at_two["risk_of_ruin"])) == (reply["ev"], reply["risk_of_ruin"])


@pytest.mark.parametrize("command", ["simulate --indices", "chart --chart", "plan --bankroll 1000"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"x" * (MAX_FILE_BYTES + 1), "over 64 KiB"),
        ("Hand\nCafé".encode("latin-1"), "line 2: this is not UTF-8"),
        (b"5", "line 1: there is no header"),
        (None, "cannot be read: is a directory"),
    ],
    ids=["empty", "huge", "latin-1", "one number", "folder"],
)
def test_a_bad_file_is_named(command, content, message, tmp_path):
    path = tmp_path / "mine.csv"
    path.mkdir() if content is None else path.write_bytes(content)
    result = run(*command.split(), path)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{path}: ") and message in result.stderr


def test_a_missing_file_is_named():
    assert run("chart", "--chart", "none.csv").stderr == "none.csv: cannot be read: no such file or directory\n"


def test_a_play_that_the_table_lacks_is_named_with_its_file():
    result = run("simulate", "--indices", "-", typed="Hand,Upcard,Index,Action\n16,T,0,Stand\n16,hard 12,0,Stand\n")
    assert result.stderr.startswith("standard input: play 2 upcard: must be a column")
