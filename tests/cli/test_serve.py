import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from tests.forking import run_forked
from tests.servers import Server, free_port, wait_for

BLACKJACK = [sys.executable, "-m", "blackjack"]


@pytest.fixture
def home(tmp_path):
    """An empty home folder, and a browser that only notes what it is asked to open."""
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    (tmp_path / "opened").touch()
    return tmp_path


@contextmanager
def started(home, port):
    environment = os.environ | {"HOME": str(home), "XDG_DATA_HOME": str(home), "BROWSER": str(home / "browser")}
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(BLACKJACK, env=environment | {"BLACKJACK_PORT": str(port)}, **output) as process:
        try:
            yield process, wait_for((home / "opened").read_text, "the browser").strip()
        finally:
            process.kill()


def test_the_bare_command_opens_the_table_and_stops_quietly(home):
    port = free_port()
    with started(home, port) as (process, opened):
        assert opened == f"http://127.0.0.1:{port}"
        assert "<title>Blackjack" in httpx.get(opened, timeout=60, trust_env=False).text
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), len(process.stdout.readlines())) == (0, 1)
    assert len(list(home.rglob("blackjack.db"))) == 1


def test_where_blackjack_already_answers_that_table_is_opened(home, server):
    with started(home, server.port) as (process, opened):
        assert (opened, process.wait(30)) == (server.url, 0)


def test_where_something_else_listens_the_next_free_port_is_taken(home):
    with socket.create_server(("127.0.0.1", 0)) as other, started(home, other.getsockname()[1]) as (_, opened):
        assert httpx.URL(opened).port > other.getsockname()[1]
        assert httpx.get(f"{opened}/health", timeout=60, trust_env=False).json()["status"] == "ok"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--database memory --port {taken}", "is taken"),
        ("--database memory --workers 2", "--workers"),
        ("--database mysql://root:secret@localhost/db --port 0", "mysql://"),
        ("--database memory --allow-origin front.example", "https://front.example"),
        ("--database memory --allow-origin https://front.example/app", "an origin"),
        ("--database memory --allow-host https://cards.example", "a name"),
        ("--database memory --forwarded-allow-ips nginx", "IP address"),
        ("--database :memory: --port 0", "or memory"),
    ],
)
def test_what_cannot_be_served_gets_one_line(server, options, cause):
    run = run_forked("serve", *options.format(taken=server.port).split())
    (line,) = (run.stdout + run.stderr).splitlines()
    assert run.returncode == 1 and cause in line and "secret" not in line


def test_each_option_is_an_environment_variable_too():
    variables = {
        "BLACKJACK_MAX_ROOMS": "1",
        "BLACKJACK_ALLOW_HOST": "a.example, b.example",
        "BLACKJACK_OPEN_NAMES": "1",
    }
    with Server(env=os.environ | variables) as server:
        made = [server.http.post("/rooms", headers={"Host": "b.example"}).status_code for _ in range(2)]
        assert (made, server.http.post("/players", json={"name": "a"}).status_code) == ([201, 503], 201)
    shown = subprocess.check_output([*BLACKJACK, "serve", "--help"], env=os.environ | {"COLUMNS": "400"}, text=True)
    options = re.findall(r"^\W+--([a-z-]+)", shown, re.MULTILINE)
    assert [name for name in options if f"BLACKJACK_{name.upper().replace('-', '_')}" not in shown] == ["help"]
