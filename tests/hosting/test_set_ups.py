"""The manual's set-ups, with the real programs: nginx, PgBouncer, and what Docker Compose would run."""

import os
import re
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psycopg
import pytest
import yaml

from tests.faults.playing import (
    assert_books_balance,
    assert_streams_follow,
    client,
    done,
    new_game,
    next_move,
    together,
)
from tests.postgres import unprivileged
from tests.programs import ROOT, postgres_folder, program
from tests.servers import Server, free_port, wait_for
from tests.storage.direct import run_sql
from tests.streams import stream

MANUAL = (ROOT / "docs/server.md").read_text("utf-8")
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
NGINX = """daemon off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {location} }} }}"""
PGBOUNCER = """[databases]
* = host=127.0.0.1 port={postgres} user=blackjack
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
"""


@contextmanager
def listening(port, configuration, command):
    """`command` is given the folder that holds the file `configuration`."""

    def answers():
        assert process.poll() is None, process.stderr.read()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        Path(folder, "configuration").write_text(configuration)
        with subprocess.Popen(command(folder), cwd=folder, stderr=subprocess.PIPE, **unprivileged()) as process:
            try:
                wait_for(answers, "it to listen")
                yield
            finally:
                process.terminate()


def test_behind_the_manuals_nginx():
    location = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    options = re.search(r"\$ blackjack serve (--root-path .*)", MANUAL)[1].split()
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    with Server(*options) as server:
        port = free_port()
        configuration = NGINX.format(port=port, folders=folders, location=location.replace("8000", str(server.port)))
        with listening(
            port, configuration, lambda at: [program("nginx"), "-e", "stderr", "-p", at, "-c", "configuration"]
        ):
            site = {"Host": f"cards.example:{port}", "Origin": f"http://cards.example:{port}"}
            made = httpx.post(f"http://127.0.0.1:{port}/blackjack/games", headers=site, trust_env=False)
            assert made.headers["Location"] == f"/blackjack/games/{done(made)['id']}"
            game = f"http://127.0.0.1:{port}{made.headers['Location']}"
            with stream(f"{game}/stream", site) as messages:
                assert next(messages) == done(made)
                assert done(httpx.post(f"{game}/deal", headers=site, trust_env=False)) == next(messages)
            # As over HTTP/3, the name comes in the request's target, and there is no Host header.
            with socket.create_connection(("127.0.0.1", port)) as line:
                line.sendall(
                    f"POST {site['Origin']}/blackjack/games HTTP/1.0\r\nOrigin: {site['Origin']}\r\n\r\n".encode()
                )
                assert line.recv(100).startswith(b"HTTP/1.1 201")


def test_behind_pgbouncer_in_transaction_mode(postgres):
    port = free_port()
    url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
    configuration = PGBOUNCER.format(port=port, postgres=postgres.port)
    with (
        listening(port, configuration, lambda _: [program("pgbouncer"), "-q", "configuration"]),
        Server(database=url) as server,
    ):

        def play(number):
            http = client(server, f"Player {number}")
            state = new_game(http, table="vegas-strip")
            for _ in range(20):
                state = done(http.post(next_move(state)))
                assert done(http.get("/games"))["games"] == [state]
            assert_books_balance(http, state)

        together(play, range(10))
        with Server(database=url) as other:
            assert_streams_follow(server, other)


def test_compose_passes_on_every_option():
    shown = subprocess.check_output(
        [sys.executable, "-m", "blackjack", "serve", "--help"], env=os.environ | {"COLUMNS": "400"}, text=True
    )
    passed = SERVICES["api"]["environment"]
    fixed = {f"BLACKJACK_{name}" for name in ("HOST", "PORT", "OPEN")}
    assert set(re.findall(r"BLACKJACK_\w+", shown)) - passed.keys() == fixed
    defaults = {name: found[1] for name, value in passed.items() if (found := re.fullmatch(r"\$\{\w+:-(.*)}", value))}
    with Server(env=os.environ | defaults) as server:
        assert server.http.post("/players", json={"name": "a"}).status_code == 201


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


def test_a_root_path_may_be_in_any_script():
    with Server("--root-path", "/fünf karten") as server:
        made = server.http.post("/games")
        assert made.headers["Location"] == f"/f%C3%BCnf%20karten/games/{done(made)['id']}"
        assert server.http.get("/client/manifest.webmanifest").is_success


def test_the_port_that_kubernetes_sets_is_passed_over():
    command = [sys.executable, "-m", "blackjack", "serve", "--database", "memory", "--workers", "2"]
    refused = subprocess.run(command, env=os.environ | {"BLACKJACK_PORT": "tcp://192.0.2.1:80"}, capture_output=True)
    assert refused.stderr.startswith(b"--workers needs")  # so the port was no obstacle
