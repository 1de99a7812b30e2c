import pytest


@pytest.fixture
def play(server):
    return ("play", "--url", server.url)
