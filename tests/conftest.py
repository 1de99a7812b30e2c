import signal
from contextlib import aclosing

import pytest
from hypothesis import HealthCheck, settings

from blackjack.storage.location import open_database
from tests import luck
from tests.postgres import Postgres
from tests.servers import Server

# A run that a shell started in the background ignores Ctrl-C, and so would each program that the tests start.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--luck", default="0", help="any other value deals other cards wherever a test stacks none")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    luck.seed_file().write_text(f"{item.config.getoption('luck')} {item.nodeid}")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A server as a user would run it, on SQLite, shared by the tests that leave it running."""
    with Server(database=tmp_path_factory.mktemp("server") / "blackjack.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    """Shared by the tests that leave it running. No power cut is tested, so it need not wait for the disk."""
    with Postgres(fsync=False) as running:
        yield running


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["sqlite", "postgres"])
def shared_location(request, tmp_path):
    """A new database that servers can share, as `--database` names it."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "blackjack.db")


@pytest.fixture(params=["memory", "sqlite", "postgres"])
async def database(request, tmp_path):
    """A new database of each kind, open."""
    if request.param == "postgres":
        location = request.getfixturevalue("postgres").new_schema()
    else:
        location = "memory" if request.param == "memory" else str(tmp_path / "blackjack.db")
    async with aclosing(open_database(location)) as opened:
        yield opened
