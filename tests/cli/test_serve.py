import os
import re
import signal
import socket
import subprocess
from dataclasses import fields
from inspect import signature

import httpx
import pytest

from blackjack.cli import serve
from blackjack.settings import Policy, Settings
from tests.forking import Forked, run_forked
from tests.servers import COMMAND, Server, free_port, setting, wait_for


@pytest.fixture
def home(tmp_path):
    """An empty home folder, and a fake browser that records the URLs it is given."""
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    (tmp_path / "opened").touch()
    return tmp_path


def variables_for(home, port):
    return {
        "HOME": str(home),
        "XDG_DATA_HOME": str(home),
        "BROWSER": str(home / "browser"),
        "BLACKJACK_PORT": str(port),
    }


def opened_url(home):
    return wait_for((home / "opened").read_text, "the browser").strip()


def test_the_bare_command_opens_the_table_and_stops_quietly(home):
    port = free_port()
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(COMMAND, env=os.environ | variables_for(home, port), **output) as process:
        try:
            assert opened_url(home) == f"http://127.0.0.1:{port}"
            assert "<title>Blackjack" in httpx.get(opened_url(home), timeout=60, trust_env=False).text
            process.send_signal(signal.SIGINT)
            assert (process.wait(30), len(process.stdout.readlines())) == (0, 1)
        finally:
            process.kill()
    assert len(list(home.rglob("blackjack.db"))) == 1


def test_a_server_already_on_the_port_is_opened_instead(home, server):
    result = run_forked(variables=variables_for(home, server.port))
    assert (opened_url(home), result.returncode) == (server.url, 0)


def test_the_next_free_port_is_used_if_another_program_has_the_port(home):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        process = Forked(
            [], os.devnull, variables=variables_for(home, port), setup=setting("cli.ports._PROBE_TIMEOUT", 0.2)
        )
        try:
            assert httpx.URL(opened_url(home)).port > port
            assert httpx.get(f"{opened_url(home)}/health", timeout=60, trust_env=False).json()["status"] == "ok"
        finally:
            process.kill()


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
def test_a_bad_option_gives_a_one_line_error(server, options, cause):
    run = run_forked("serve", *options.format(taken=server.port).split())
    (line,) = (run.stdout + run.stderr).splitlines()
    assert run.returncode == 1 and cause in line and "secret" not in line


def test_each_option_is_an_environment_variable_too():
    variables = {
        "BLACKJACK_MAX_ROOMS": "1",
        "BLACKJACK_ALLOW_HOST": "a.example, b.example",
        "BLACKJACK_OPEN_NAMES": "1",
    }
    with Server(variables=variables) as server:
        statuses = [server.http.post("/rooms", headers={"Host": "b.example"}).status_code for _ in range(2)]
        assert (statuses, server.http.post("/players", json={"name": "a"}).status_code) == ([201, 503], 201)
    shown = run_forked("serve", "--help", variables={"COLUMNS": "400"}).stdout
    options = re.findall(r"^\W+--([a-z-]+)", shown, re.MULTILINE)
    assert [name for name in options if f"BLACKJACK_{name.upper().replace('-', '_')}" not in shown] == ["help"]


def test_each_setting_is_filled_from_the_option_with_its_name():
    unfilled = {field.name for field in fields(Settings) + fields(Policy)} - signature(serve).parameters.keys()
    assert unfilled == {"loopback", "proxies", "allow_origins", "allow_hosts", "policy", "reserved_cores"}
