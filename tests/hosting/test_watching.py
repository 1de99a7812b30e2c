"""The log, the health check and the metrics."""

import re
from contextlib import closing

from prometheus_client.parser import text_string_to_metric_families

from tests.faults.playing import client, done, new_game, together
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql


def figures(server):
    families = text_string_to_metric_families(server.http.get("/metrics", headers={"Connection": "close"}).text)
    return {(one.name, *sorted(one.labels.values())): one.value for family in families for one in family.samples}


def test_metrics_are_off_unless_asked_for(server):
    assert server.http.get("/metrics").status_code == 404


def test_metrics_add_up_over_workers_and_name_no_one(tmp_path):
    with Server("--metrics", "--workers", "2", "--max-games", "50", database=tmp_path / "b.db") as server:

        def visit(number):
            with closing(client(server, f"Secret{number}")) as http:
                game = new_game(http)["id"]
                done(http.post(f"/games/{game}/deal"))
                for method, path in [
                    ("HEAD", f"/players/Secret{number}"),
                    ("SECRET", "/me"),
                    ("GET", f"/Secret{game}"),
                ]:
                    http.request(method, path)
                return game

        games = together(visit, range(20))
        dealt = "blackjack_requests_total", "/games/{id}/deal", "200", "POST"
        for shown in (figures(server) for _ in range(6)):
            assert shown[dealt] == shown["blackjack_request_duration_seconds_count", dealt[1]] == 20
            assert shown["blackjack_requests_total", "/players/{name}", "200", "HEAD"] == 20
            assert [shown[f"blackjack_{name}",] for name in ("games", "max_games", "players")] == [20, 50, 20]
            assert not re.search("|".join(["secret", *games]), str(shown), re.IGNORECASE)


def test_metrics_say_when_the_database_cannot_serve(postgres):
    url = postgres.new_database()
    with Server("--metrics", database=url) as server:
        assert figures(server)["blackjack_database_up",] == 1
        assert f"the PostgreSQL database {url.rpartition('/')[2]} on 127.0.0.1, which is new." in server.log
        run_sql(
            url,
            "ALTER DATABASE {} SET default_transaction_read_only = on".format(url.rpartition("/")[2]),
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid != pg_backend_pid()",
        )
        wait_for(lambda: figures(server)["blackjack_database_up",] == 0, "the metric to fall")


def test_the_first_line_names_the_database_and_the_access_log_has_durations(tmp_path):
    with Server("--access-log", database=tmp_path / "b.db") as server:
        server.stop()
        server.start()
        first, second = re.findall("Its games are in (.*). Ctrl-C", server.log)
        assert (first, second) == (f"{tmp_path}/b.db, which is new", f"{tmp_path}/b.db")
        assert re.search(r'127.0.0.1 "GET /health" 200 \d+\.\d ms', server.log)


def test_a_full_server_says_so_once_and_makes_room_from_idle_players_games():
    with Server("--max-games", "2", "--idle-game-days", "2e-5") as server:
        http = client(server, "Ada")
        games = [new_game(http) for _ in range(2)]
        assert [http.post("/games").status_code for _ in range(2)] == [503] * 2
        assert (done(http.get("/health"))["status"], server.log.count("--max-games is 2")) == ("full", 1)
        wait_for(lambda: done(http.get("/health"))["status"] == "ok", "room to be made")
        assert [http.get(f"/games/{game['id']}").status_code for game in games] == [404, 200]
