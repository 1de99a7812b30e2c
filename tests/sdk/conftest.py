from uuid import uuid4

import httpx
import pytest

from blackjack.sdk import Client
from tests.sdk.faulty_proxy import FaultyProxy


@pytest.fixture
def proxy(server):
    with FaultyProxy(server) as running:
        yield running


@pytest.fixture(scope="session")
def http():
    """Shared, because each new httpx client spends a while loading certificates."""
    with httpx.Client(timeout=120, trust_env=False, limits=httpx.Limits(keepalive_expiry=3)) as shared:
        yield shared


@pytest.fixture
def client(proxy, http):
    """Goes through the faulty proxy."""
    return Client(proxy.url, http=http)


@pytest.fixture
def direct(server, http):
    """Goes straight to the server."""
    return Client(server.url, http=http)


@pytest.fixture
def name():
    return uuid4().hex[:12]


@pytest.fixture
def pauses(monkeypatch):
    """The client's pauses between attempts, which are recorded rather than slept."""
    recorded = []
    monkeypatch.setattr("blackjack.sdk.connection.sleep", recorded.append)
    return recorded
