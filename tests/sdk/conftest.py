from uuid import uuid4

import pytest

from blackjack.sdk import Client
from tests.sdk.proxy import Proxy


@pytest.fixture
def proxy(server):
    with Proxy(server) as running:
        yield running


@pytest.fixture
def client(proxy):
    with Client(proxy.url, timeout=120) as through_proxy:
        yield through_proxy


@pytest.fixture
def direct(server):
    with Client(server.url, timeout=120) as straight:
        yield straight


@pytest.fixture
def name():
    return uuid4().hex[:12]


@pytest.fixture
def pauses(monkeypatch):
    """The client's waits between tries, noted rather than slept."""
    noted = []
    monkeypatch.setattr("blackjack.sdk.connection.sleep", noted.append)
    return noted
