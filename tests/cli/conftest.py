import pytest

from tests.cli.terminals import data_folder


@pytest.fixture
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, for the host's keys."""
    for variable, value in data_folder(tmp_path).items():
        monkeypatch.setenv(variable, value)
    return tmp_path


@pytest.fixture
def play(server):
    return ("play", "--url", server.url)
