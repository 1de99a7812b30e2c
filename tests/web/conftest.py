import pytest

from tests.web.calling import Caller


@pytest.fixture(scope="session")
def api(server):
    return Caller(server)
