import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import Postgres
from tests.servers import Server

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")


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
