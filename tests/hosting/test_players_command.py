"""`blackjack players`, used while a server is running."""

import shutil
from urllib.parse import quote

import pytest
from typer.testing import CliRunner

from blackjack.cli import app
from tests.faults.playing import client, new_game, ok_json
from tests.forking import run_forked
from tests.servers import Server
from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_1
from tests.streams import stream
from tests.web.calling import Caller, path_of


def players(location, *words, typed=None):
    return CliRunner().invoke(app, ["players", *words, "--database", str(location)], typed, catch_exceptions=False)


def password_in(result):
    assert result.exit_code == 0, result.stderr
    return result.stdout.split()[-1]


def test_adding_renaming_resetting_and_removing_on_a_server_with_no_new_players(shared_location):
    password = password_in(players(shared_location, "add", "Zoë"))
    with Server("--no-new-players", database=shared_location) as server:
        guest = Caller(server)
        assert "host" in guest.refused("forbidden", "POST", "/players", {"name": "Bo", "password": "x"})["detail"]
        zoe = guest.signed_in("zoë", password=password)
        state = zoe.play("deal stay deal")

        assert players(shared_location, "add", "Bo", "--ask", typed="two words\n").stdout == "Added Bo.\n"
        bo = guest.signed_in("Bo", password="two words")
        assert "named 'Bo' already" in players(shared_location, "rename", "Zoë", "BO\u200d").stderr
        assert players(shared_location, "rename", "ZOË", "Zed").stdout == "Zoë is now Zed.\n"
        assert zoe.get("/games")["games"] == [state | {"player": "Zed"}]
        assert zoe.act(state, "stay")["player"] == "Zed"
        guest.refused("not_found", "GET", f"/players/{quote('Zoë')}")
        record = zoe.get("/me")
        listed = [line.split() for line in players(shared_location, "list").stdout.splitlines()[1:]]
        assert listed == [[*"0000", "yes", "Bo"], [str(record["wins"]), str(record["losses"]), "0", "0", "yes", "Zed"]]

        for _ in range(10):
            guest.refused("unauthorized", "POST", "/players", {"name": "Zed"})
        password = password_in(players(shared_location, "reset-password", "zed"))
        zoe.refused("unauthorized", "GET", "/me")
        zed = guest.signed_in("Zed", password=password)

        for player in (zed, bo):
            player.ok("PATCH", "/me/learning", {"entries": {player.get("/me")["name"]: 1}})
        assert players(shared_location, "remove", "Zed", typed="n\n").exit_code == 1
        assert zed.get("/me") == record
        assert players(shared_location, "remove", "Zed", "--yes").stdout == "Removed Zed.\n"
        zed.refused("unauthorized", "GET", "/me")
        bo.refused("not_found", "GET", path_of(state))
        assert guest.get("/players")["total"] == 1
        assert run_sql(shared_location, "SELECT key FROM learning") == [("Bo",)]


@pytest.mark.parametrize(
    ("database", "words", "cause"),
    [
        ("club.db", "remove Nobody --yes", "no player named 'Nobody'"),
        ("club.db", "add ADA", "named 'Ada' already"),
        ("club.db", "rename Ada a/b", "slash"),
        ("club.db", "reset-password Ada --ask", "1 to 256"),
        ("mistyped.db", "list", "no such file"),
        ("memory", "list", "--database"),
        ("older.db", "add Bo", "start this release's server"),
    ],
)
def test_a_refusal_is_one_line_and_changes_nothing(tmp_path, monkeypatch, database, words, cause):
    monkeypatch.chdir(tmp_path)
    players("club.db", "add", "Ada")
    shutil.copyfile(FORMAT_1.folder / "database.sqlite", "older.db")
    before = sorted(tmp_path.iterdir()), players("club.db", "list").stdout
    result = players(database, *words.split())
    assert (result.exit_code, len(result.stderr.splitlines())) == (1, 1) and cause in result.stderr
    assert (sorted(tmp_path.iterdir()), players("club.db", "list").stdout) == before


@pytest.mark.parametrize("in_room", [False, True])
def test_a_stream_shows_a_renamed_players_new_name(tmp_path, in_room):
    with Server(database=tmp_path / "b.db") as server:
        http = client(server, "Ada")
        state = new_game(http, **({"room": ok_json(http.post("/rooms"))["id"]} if in_room else {}))
        with stream(f"{server.url}/games/{state['id']}/stream", dict(http.headers)) as messages:
            assert next(messages)["player"] == "Ada"
            run_forked("players", "rename", "Ada", "Player One", "--database", tmp_path / "b.db").check_returncode()
            ok_json(http.post(f"/games/{state['id']}/deal"))
            assert next(messages)["player"] == "Player One"
