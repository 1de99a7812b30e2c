"""The log, the health check and the metrics."""

import re
from contextlib import closing

from prometheus_client.parser import text_string_to_metric_families

from tests.faults.playing import client, in_parallel, new_game, ok_json
from tests.servers import Server, wait_for
from tests.storage.direct import run_sql


def read_metrics(server):
    families = text_string_to_metric_families(server.http.get("/metrics", headers={"Connection": "close"}).text)
    return {
        (sample.name, *sorted(sample.labels.values())): sample.value for family in families for sample in family.samples
    }


def test_metrics_are_off_by_default(server):
    assert server.http.get("/metrics").status_code == 404


def test_metrics_add_up_over_workers_and_contain_no_names_or_ids(tmp_path):
    with Server("--metrics", "--workers", "2", "--max-games", "50", database=tmp_path / "b.db") as server:

        def visit(number):
            with closing(client(server, f"Secret{number}")) as http:
                game = new_game(http)["id"]
                ok_json(http.post(f"/games/{game}/deal"))
                for method, path in [
                    ("HEAD", f"/players/Secret{number}"),
                    ("SECRET", "/me"),
                    ("GET", f"/Secret{game}"),
                ]:
                    http.request(method, path)
                return game

        games = in_parallel(visit, range(20))
        deals = "blackjack_requests_total", "/games/{id}/deal", "200", "POST"
        for shown in (read_metrics(server) for _ in range(6)):
            assert shown[deals] == shown["blackjack_request_duration_seconds_count", deals[1]] == 20
            assert shown["blackjack_requests_total", "/players/{name}", "200", "HEAD"] == 20
            assert [shown[f"blackjack_{name}",] for name in ("games", "max_games", "players")] == [20, 50, 20]
            assert not re.search("|".join(["secret", *games]), str(shown), re.IGNORECASE)


def test_metrics_show_when_the_database_is_unavailable(postgres):
    url = postgres.new_database()
    with Server("--metrics", database=url) as server:
        assert read_metrics(server)["blackjack_database_up",] == 1
        assert f"the PostgreSQL database {url.rpartition('/')[2]} on 127.0.0.1, which is new." in server.log
        run_sql(
            url,
            "ALTER DATABASE {} SET default_transaction_read_only = on".format(url.rpartition("/")[2]),
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE datname = current_database() AND pid != pg_backend_pid()",
        )
        wait_for(lambda: read_metrics(server)["blackjack_database_up",] == 0, "the metric to fall")


def test_the_first_line_names_the_database_and_the_access_log_has_durations(tmp_path):
    with Server("--access-log", database=tmp_path / "b.db") as server:
        server.stop()
        server.start()
        first, second = re.findall("Its games are in (.*). Ctrl-C", server.log)
        assert (first, second) == (f"{tmp_path}/b.db, which is new", f"{tmp_path}/b.db")
        assert re.search(r'127.0.0.1 "GET /health" 200 \d+\.\d ms', server.log)


def test_a_full_server_warns_once_and_deletes_idle_games_of_players():
    with Server("--max-games", "2", "--idle-game-days", "2e-5") as server:
        http = client(server, "Ada")
        games = [new_game(http) for _ in range(2)]
        assert [http.post("/games").status_code for _ in range(2)] == [503] * 2
        assert (ok_json(http.get("/health"))["status"], server.log.count("--max-games (2)")) == ("full", 1)
        wait_for(lambda: ok_json(http.get("/health"))["status"] == "ok", "room to be made")
        assert [http.get(f"/games/{game['id']}").status_code for game in games] == [404, 200]
