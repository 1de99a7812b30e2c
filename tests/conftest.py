import os
import signal
from contextlib import aclosing

import platformdirs
import pytest
from hypothesis import HealthCheck, settings

from blackjack.storage.location import open_database
from tests import luck
from tests.postgres import Postgres
from tests.servers import Server

# A run started in the background inherits an ignored SIGINT, and would pass that on to the programs that tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Otherwise a test that changes HOME would compile the odds again.
os.environ.setdefault("NUMBA_CACHE_DIR", str(platformdirs.user_cache_path("blackjack", appauthor=False)))

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--luck", default="0", help="a different value deals different cards in tests that do not stack the shoe"
    )


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    luck.seed_file().write_text(f"{item.config.getoption('luck')} {item.nodeid}")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server on SQLite, shared by the tests that do not stop it."""
    with Server(database=tmp_path_factory.mktemp("server") / "blackjack.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests that do not stop it. No test cuts the power, so fsync is off."""
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgres"])
def shared_location(request, tmp_path):
    """The `--database` value of a new database that servers can share."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_schema()
    return str(tmp_path / "blackjack.db")


@pytest.fixture(params=["memory", "sqlite", "postgres"])
async def database(request, tmp_path):
    """A new, open database of each kind."""
    if request.param == "postgres":
        location = request.getfixturevalue("postgres").new_schema()
    else:
        location = "memory" if request.param == "memory" else str(tmp_path / "blackjack.db")
    async with aclosing(open_database(location)) as opened:
        yield opened
