"""Compiling and caching, in fresh interpreters, on a package that has only `compiled.py` and two small kernels."""

import os
import shutil
import subprocess
import sys

import pytest

from blackjack import compiled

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
REPORT = """
import resource
from blackjack import compiled
compiled.load("blackjack.odds.outer")
from blackjack.odds.outer import outer
in_subprocess = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime > 0.1
origin = "compiled here" if outer.stats.cache_misses else "compiled in a subprocess" if in_subprocess else "cached"
print(outer(1), origin)
"""
AS_SERVER = "from blackjack import compiled; compiled.COMPILE_IN_SUBPROCESS.set()"


@pytest.fixture
def root(tmp_path):
    """The folder that contains the package, and its cache."""
    odds = tmp_path / "blackjack" / "odds"
    odds.mkdir(parents=True)
    (odds.parent / "__init__.py").touch()
    shutil.copy(compiled.__file__, odds.parent)
    (odds / "outer.py").write_text(OUTER)
    (odds / "inner.py").write_text(INNER.format(1))
    return tmp_path


def run(root, set_up="", **variables):
    """What the outer kernel returns, and where its code came from."""
    env = os.environ | {"NUMBA_CACHE_DIR": str(root / "cache"), "PYTHONPATH": str(root)} | variables
    done = subprocess.run([sys.executable, "-B", "-c", set_up + REPORT], env=env, capture_output=True, text=True)
    assert done.stderr == ""
    return done.stdout.strip()


def test_importing_the_odds_and_the_lab_loads_neither_numpy_nor_numba():
    code = "import sys, blackjack.odds, blackjack.lab; print({'numpy', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_a_kernel_is_cached_until_one_that_it_calls_changes(root):
    assert run(root) == "2 compiled here"
    assert run(root, AS_SERVER) == "2 cached"
    (root / "blackjack/odds/inner.py").write_text(INNER.format(5))
    assert run(root) == "6 compiled here"


@pytest.mark.parametrize(
    "other", ["import numba; numba.__version__ = '0.1'", "import os; os.environ['NUMBA_CPU_NAME'] = 'generic'"]
)
def test_a_server_compiles_in_a_subprocess_if_the_cache_is_from_another_numba_or_cpu(root, other):
    assert run(root, other) == "2 compiled here"
    assert run(root, AS_SERVER) == "2 compiled in a subprocess"


def test_a_damaged_cache_is_deleted(root):
    run(root)
    for path in root.rglob("*.nb?"):
        path.write_bytes(b"")
    assert run(root, AS_SERVER) == "2 compiled here"
    assert not list((root / "cache").iterdir())


def test_kernels_work_when_the_disk_is_full(root):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))"
    assert run(root, no_room) == "2 compiled here"
    assert not list((root / "cache").iterdir())


def test_kernels_work_when_the_cache_cannot_be_created(root):
    (root / "cache").touch()  # a file in the way stops even a superuser
    assert run(root, AS_SERVER) == "2 compiled here"
    assert not list(root.rglob("*.nb?"))


def test_only_our_own_long_unused_folders_are_deleted(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    current = compiled._cache_folder.__wrapped__()
    old, recent, foreign = (tmp_path / name for name in ("blackjack-kernels-old", "blackjack-kernels-new", "other"))
    for folder in (old, recent, foreign):
        folder.mkdir()
    for folder in (old, current, foreign):
        os.utime(folder, (0, 0))
    compiled._cache_folder.__wrapped__()
    assert set(tmp_path.iterdir()) == {current, recent, foreign}
