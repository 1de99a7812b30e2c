"""The documented deployments, tested with real programs: PgBouncer, and the commands that Docker Compose would run."""

import os
import re
import subprocess

import psycopg
import pytest
import yaml

from tests.faults.playing import (
    assert_record_matches_game,
    assert_streams_follow,
    client,
    in_parallel,
    new_game,
    next_move,
    ok_json,
)
from tests.forking import run_forked
from tests.programs import ROOT, postgres_folder
from tests.proxies import pgbouncer
from tests.servers import Server
from tests.storage.direct import run_sql

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def test_play_works_behind_pgbouncer_in_transaction_mode(postgres):
    with pgbouncer(postgres) as url, Server(database=url) as server:

        def play(number):
            http = client(server, f"Player {number}")
            state = new_game(http, table="vegas-strip")
            for _ in range(8):
                state = ok_json(http.post(next_move(state)))
                assert ok_json(http.get("/games"))["games"] == [state]
            assert_record_matches_game(http, state)

        in_parallel(play, range(10))
        with Server(database=url) as other:
            assert_streams_follow(server, other)


def test_no_setting_is_left_in_a_session_that_pgbouncer_reuses(postgres):
    with pgbouncer(postgres, size=1) as url, Server(database=url) as server:
        ok_json(server.http.post(next_move(new_game(server.http))))
        changed = "SELECT name FROM pg_settings WHERE source = 'session' AND name != 'client_encoding'"
        assert run_sql(url, changed) == []


def test_compose_passes_on_every_option():
    shown = run_forked("serve", "--help", variables={"COLUMNS": "400"}).stdout
    passed = SERVICES["api"]["environment"]
    fixed = {f"BLACKJACK_{name}" for name in ("HOST", "PORT", "OPEN", "SHARE")}
    assert set(re.findall(r"BLACKJACK_\w+", shown)) - passed.keys() == fixed


@pytest.mark.parametrize(
    ("variables", "status"),
    [({}, 201), ({"BLACKJACK_ALLOW_HOST": "cards.example"}, 401), ({"BLACKJACK_ROOT_PATH": "/blackjack"}, 401)],
)
def test_under_compose_names_are_open_until_the_server_is_given_a_public_name(variables, status):
    """The server listens on every address, as it does in the Docker image."""
    environment = {
        name: re.sub(r"\$\{(\w+):-(.*)}", lambda found: variables.get(found[1], found[2]), value)
        for name, value in SERVICES["api"]["environment"].items()
    }
    with Server("--host", "0.0.0.0", variables=environment) as server:
        assert server.http.post("/players", json={"name": "a"}).status_code == status
        assert server.http.post("/players", json={"name": "a"}, headers={"Via": "proxy"}).status_code == 401
        assert server.http.get("/health", headers={"Host": "other.example"}).status_code == 403


@pytest.mark.parametrize("password", ["first", "it's $HOME \\ \"; --"])
def test_compose_sets_the_password_at_each_start(postgres, password):
    assert SERVICES["api"]["depends_on"] == {"password": {"condition": "service_completed_successfully"}}
    url = postgres.new_database()
    environment = os.environ | {"PGHOST": "127.0.0.1", "PGPORT": str(postgres.port), "POSTGRES_PASSWORD": password}
    environment |= {
        "PATH": f"{postgres_folder()}{os.pathsep}{os.environ['PATH']}",
        "PGOPTIONS": "-cpassword_encryption=md5",
    }
    subprocess.run([word.replace("$$", "$") for word in SERVICES["password"]["command"]], env=environment, check=True)
    with psycopg.connect(url) as connection:
        hashed = connection.pgconn.encrypt_password(password.encode(), b"blackjack", b"md5").decode()
    assert run_sql(url, "SELECT rolpassword FROM pg_authid WHERE rolname = 'blackjack'") == [(hashed,)]


def test_a_root_path_may_contain_non_ascii_characters():
    with Server("--root-path", "/fünf karten") as server:
        created = server.http.post("/games")
        assert created.headers["Location"] == f"/f%C3%BCnf%20karten/games/{ok_json(created)['id']}"
        assert server.http.get("/client/manifest.webmanifest").is_success


def test_the_port_that_kubernetes_sets_is_ignored():
    refused = run_forked(
        "serve", "--database", "memory", "--workers", "2", variables={"BLACKJACK_PORT": "tcp://192.0.2.1:80"}
    )
    assert refused.stderr.startswith("--workers needs")  # this check comes after the port is parsed
