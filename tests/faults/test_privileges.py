"""PostgreSQL is up, but the server's role lacks a privilege or has a connection limit."""

import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.faults.playing import assert_unavailable, in_parallel, new_game, next_move, ok_json
from tests.faults.test_rooms import OUTAGE_SECONDS, room_in_play
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql


@pytest.fixture
def role(postgres):
    """The administrator's URL, a role's name, and that role's URL."""
    admin = postgres.new_database()
    name = admin.rpartition("/")[2]
    run_sql(admin, f"CREATE ROLE {name} LOGIN", f"GRANT CREATE ON SCHEMA public TO {name}")
    return admin, name, admin.replace("blackjack@", f"{name}@")


def test_the_server_is_unavailable_until_a_revoked_privilege_is_granted_again(role):
    admin, name, url = role
    with Server("--metrics", database=url) as server:
        state = ok_json(server.http.post(next_move(new_game(server.http, cards="10S 10H KS 9S"))))
        for privilege, grantee, stops_moves in [
            ("ALL ON ALL TABLES IN SCHEMA public", name, True),
            ("INSERT ON rounds", name, True),
            ("USAGE ON SCHEMA public", "PUBLIC", True),
            ("UPDATE ON rooms", name, False),
        ]:
            run_sql(admin, f"REVOKE {privilege} FROM {grantee}")
            assert_unavailable(server.http.get("/health"))
            assert "blackjack_database_up 0" in server.http.get("/metrics").text
            if stops_moves:
                assert_unavailable(server.http.post(next_move(state)))
            run_sql(admin, f"GRANT {privilege} TO {grantee}")
            assert ok_json(server.http.get("/health"))["status"] == "ok"
        assert ok_json(server.http.post(next_move(state)))["phase"] == "finished"
        assert "Traceback" not in server.log


@pytest.mark.parametrize("connections", [1, 3])
def test_work_waits_for_an_open_connection_at_the_connection_limit(role, connections):
    admin, name, url = role
    with Server(database=url) as server:
        run_sql(
            admin,
            f"ALTER ROLE {name} CONNECTION LIMIT {connections}",
            f"SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE usename = '{name}'",
        )
        wait_for(lambda: server.http.get("/health").is_success, "the server to connect again")

        def play(_):
            state = new_game(server.http)
            for _ in range(5):
                state = ok_json(server.http.post(next_move(state)))
            ok_json(server.http.get("/health"))
            return server.http.get("/players?format=csv").status_code

        assert in_parallel(play, range(16)) == [200] * 16


def test_a_server_with_no_connection_gets_one_from_a_busy_server(role):
    admin, name, url = role
    with Server(database=url) as busy, Server(database=f"{url}?application_name=quiet") as quiet:
        run_sql(admin, f"ALTER ROLE {name} CONNECTION LIMIT 5")
        disconnect = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = 'quiet'"
        finished = Event()

        def keep_busy():
            while not finished.is_set():
                new_game(busy.http)

        with ThreadPoolExecutor(12) as threads:
            load = [threads.submit(keep_busy) for _ in range(12)]
            try:
                for _ in range(3):
                    run_sql(admin, disconnect)
                    time.sleep(0.3)
                    assert ok_json(quiet.http.get("/players"))["total"] == 0
            finally:
                finished.set()
        assert [future.exception() for future in load] == [None] * 12


def test_turn_timers_stop_while_a_privilege_that_moves_need_is_missing(role):
    admin, name, url = role
    with Server(database=url) as server:
        _, player, _ = room_in_play(server.url)
        run_sql(admin, f"REVOKE ALL ON tokens FROM {name}")
        time.sleep(OUTAGE_SECONDS)
        run_sql(admin, f"GRANT ALL ON tokens TO {name}")
        assert player.stay().acted.action == "stay"
