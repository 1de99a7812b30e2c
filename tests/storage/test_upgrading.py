"""What an upgrade preserves, and what happens to a server that is left running during one."""

import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from blackjack.sessions.solo import Solo
from blackjack.storage.location import prepare_database
from blackjack.storage.snapshots import dump_game, load_game
from tests.faults.playing import assert_unavailable, client, new_game, next_move, ok_json
from tests.notation import played
from tests.servers import Server, wait_for
from tests.storage.direct import FORMAT, connected, run_sql
from tests.storage.formats import FORMAT_1, FORMAT_2


def dump(file):
    with connected(file) as connection:
        return list(connection.connection.driver_connection.iterdump())


@pytest.mark.parametrize("old", [FORMAT_1, FORMAT_2], ids=lambda old: old.number)
def test_an_upgrade_saves_a_copy_of_the_old_file_without_overwriting_earlier_copies(tmp_path, old):
    live, copies = tmp_path / "b.db", [tmp_path / f"b.format-{old.number}{number}.db" for number in ("", "-2")]
    for _ in copies:
        before = dump(old.install_at(str(live)))
        prepare_database(str(live))
        prepare_database(str(live))
    assert set(tmp_path.iterdir()) == {live, *copies}
    assert [(dump(file), stat.S_IMODE(file.stat().st_mode)) for file in copies] == [(before, 0o600)] * 2


def test_guests_games_with_no_round_are_marked_as_unplayed(shared_location):
    FORMAT_2.install_at(shared_location)
    fresh = dump_game(Solo("new", "classic", "standard", None, played("classic", "")))
    with connected(shared_location) as connection:
        connection.execute(text("INSERT INTO games VALUES ('new', NULL, 0, 0, :state)"), {"state": fresh})
    prepare_database(shared_location)
    games = run_sql(shared_location, "SELECT id, owner, state, unplayed_since FROM games")
    unplayed = {
        game_id for game_id, owner, state, _ in games if not (owner or load_game(game_id, state).game.round_number)
    }
    assert {game_id for game_id, *_, since in games if since is not None} == unplayed != set()


def test_a_server_whose_database_has_a_newer_format_writes_nothing_and_says_so(shared_location):
    with Server(database=shared_location) as server:
        http = client(server, "Ada")
        state = new_game(http)
        run_sql(shared_location, "UPDATE alembic_version SET version_num = '99'", "ALTER TABLE rounds RENAME TO later")
        for reply in (
            http.get("/health"),
            http.post(next_move(state)),
            http.post("/players", json={"name": "Bo"}),
            http.put("/me/password", json={"password": "new"}),
            http.post("/rooms"),
            http.get("/me/rounds"),
        ):
            assert_unavailable(reply)
            assert "upgraded to format 99" in reply.json()["detail"]
        assert ok_json(http.get(f"/games/{state['id']}")) == state
        assert run_sql(shared_location, "SELECT name, password FROM players") == [("Ada", None)]
        assert server.log.count("start the newer release") == 1 and "Traceback" not in server.log


def test_on_postgres_an_upgrade_waits_for_running_writes_whatever_timeouts_the_role_has(postgres):
    url = FORMAT_2.install_at(postgres.new_database())
    short_timeouts = f"{url}?options=-cstatement_timeout%3D100%20-clock_timeout%3D100"
    long_wait = "SELECT 1 FROM pg_stat_activity WHERE query ^@ 'LOCK TABLE' AND now() - query_start > '0.3 s'"
    with ThreadPoolExecutor(1) as thread:
        with connected(url) as writer:
            writer.exec_driver_sql("SELECT * FROM alembic_version")
            upgrade = thread.submit(prepare_database, short_timeouts)
            wait_for(lambda: upgrade.done() or run_sql(url, long_wait), "the upgrade to wait")
            assert not upgrade.done()
        upgrade.result()
    assert run_sql(url, "SELECT * FROM alembic_version") == [(FORMAT,)]
