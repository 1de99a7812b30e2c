import pytest


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, for the host's keys."""
    for variable in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


@pytest.fixture
def play(server):
    return ("play", "--url", server.url)
