"""Loading and caching, each in a fresh interpreter, on a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blackjack

OUTER = """
from blackjack.compiled import kernel
from blackjack.odds.inner import inner

@kernel(0)
def outer(number):
    return inner(number)
"""
INNER = """
from blackjack.compiled import kernel

@kernel(0)
def inner(number):
    return number + {}
"""
ASK = "from blackjack.odds.outer import outer; print(outer(1), sum(outer.stats.cache_hits.values()))"


@pytest.fixture
def odds(tmp_path):
    """The copy's folder `odds`, with two small kernels added, of which one calls the other."""
    for room in ("game", "odds"):
        source = Path(blackjack.__file__).parent / room
        shutil.copytree(source, tmp_path / "blackjack" / room, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "blackjack" / "__init__.py").touch()
    shutil.copy(source.with_name("compiled.py"), tmp_path / "blackjack")
    folder = tmp_path / "blackjack" / "odds"
    (folder / "outer.py").write_text(OUTER)
    (folder / "inner.py").write_text(INNER.format(1))
    return folder


def run(odds, code, **variables):
    """No home or cache folder can be made, since a file stands in the way: that stops even a superuser."""
    nowhere = str(odds / "outer.py" / "home")
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"), nowhere)
    done = subprocess.run(
        [sys.executable, "-B", "-c", code],
        cwd=odds.parents[1],
        env=os.environ | folders | variables,
        capture_output=True,
        text=True,
    )
    assert done.stderr == ""
    return done.stdout.split()


def test_importing_the_odds_loads_neither_numpy_nor_numba(odds):
    assert (
        run(odds, "import sys, blackjack.odds; print('numpy' in sys.modules, 'numba' in sys.modules)") == ["False"] * 2
    )


def test_a_kernel_is_kept_until_one_that_it_calls_changes_and_a_damaged_cache_is_repaired(odds):
    assert run(odds, ASK) == ["2", "0"]
    assert run(odds, ASK) == ["2", "1"]
    (odds / "inner.py").write_text(INNER.format(5))
    assert run(odds, ASK) == ["6", "0"]
    entries = list(odds.glob("__pycache__/*.nb?"))
    assert entries
    for entry in entries:
        entry.write_bytes(b"")
    assert [run(odds, ASK) for _ in range(2)] == [["6", "0"], ["6", "1"]]


def test_a_server_leaves_compiling_to_another_process_and_starts_none_once_the_code_is_kept(odds, tmp_path):
    ask = """
import os, resource
from blackjack import compiled
compiled.APART.set()
compiled.load("blackjack.odds.outer")
from blackjack.odds.outer import outer
print(sum(outer.stats.cache_hits.values()), resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime > 0.1)
"""
    places = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(tmp_path)}
    assert [run(odds, ask, **places) for _ in range(2)] == [["1", "True"], ["1", "False"]]


def test_the_odds_work_where_nothing_can_be_written(odds):
    (odds / "__pycache__").touch()
    ask = """
from blackjack.game.situation import situation_of
from blackjack.game.tables import TABLES
from blackjack.odds import hand_odds
print(hand_odds(situation_of(TABLES["reno"].rules, (8, 8), 6)).best)
"""
    assert run(odds, ask) == ["split"]
    assert not list(odds.parents[1].rglob("*.nb?"))
