"""`blackjack rooms`, and the host's key that it remembers."""

import json
import stat

import pytest

from blackjack.cli.host_keys import Hosted
from blackjack.sdk import Client
from tests.cli.terminals import Terminal, data_folder, run
from tests.forking import run_forked
from tests.networks import HOST, network
from tests.servers import free_port

pytestmark = pytest.mark.usefixtures("home")


def made(server, *options):
    """The room that `rooms new` makes on the server that it finds, and what it printed."""
    result = run("rooms", "new", "--port", server.port, *options)
    return Client(server.url).room(result.stdout.strip().partition("room=")[2]), result


def test_a_script_gets_the_link_alone_and_the_key_goes_to_a_private_file(server, home):
    room, result = made(server, "--bots", 2, "--turn-seconds", 45, "--rounds", 3, "--listed")
    state = room.state
    assert (result.stdout, state.turn_seconds, state.tournament.rounds) == (f"{room.link}\n", 45, 3)
    assert "--share" in result.stderr
    [path] = home.rglob("*.json")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert json.loads(path.read_text())["key"] not in result.stdout + result.stderr
    listed = run("rooms", "list", "--url", server.url).stdout.splitlines()
    assert listed[1].split() == ["vegas-strip", "0", "7", "gathering", room.link]
    assert run("rooms", "invite", room.id).stdout == result.stdout


def test_the_maker_comes_back_as_the_host_by_the_rooms_id(server):
    room, _ = made(server, "--rounds", 1, "--cards", "10S 10H 6H 7D 10D KH 2C")
    printed = run("play", "--room", room.id, typed="new\nstart\nmanage b 1\nreact 2\nstart\n").stdout
    assert "A tournament has no new game." in printed
    assert "needs two seats" in printed and "Good luck!" in printed and "Round 1 of 1" in printed


def test_a_guest_cannot_choose_a_bankroll_in_a_tournament(server):
    room, _ = made(server, "--tournament")
    result = run("play", "--room", room.id, "--bankroll", 50)
    assert result.returncode == 1 and "Leave out --bankroll" in result.stderr


@pytest.mark.parametrize(
    ("server", "sent"),
    [("http://localhost:8001", True), ("http://192.0.2.7:8000", False), ("http://127.0.0.1@x", False)],
)
def test_the_key_goes_to_no_other_server(server, sent):
    assert Hosted("key", "http://127.0.0.1:8000", "http://192.0.2.1:8000").is_on(server) == sent


def test_a_folder_that_cannot_be_written_still_gives_the_link(server, home, monkeypatch):
    (home / "file").touch()
    for variable, value in data_folder(home / "file").items():
        monkeypatch.setenv(variable, value)
    room, result = made(server)
    assert room.link in result.stdout and "Cannot save the host's key" in result.stderr


def test_share_runs_a_server_whose_link_has_the_networks_address(home):
    with network() as (host, _):
        options = ("--share", "--sit", "--database=memory", "--port", port := free_port())
        no_input = "import io, sys; sys.stdin = io.StringIO()\n"
        result = run_forked("rooms", "new", *options, setup=host.setup + no_input, variables=data_folder(home))
    assert result.returncode == 0 and result.stdout.startswith(f"http://{HOST}:{port}/?room=")


def test_share_is_refused_beside_a_server_that_is_not_shared(server):
    result = run("rooms", "new", "--share", "--port", server.port)
    assert (result.returncode, result.stdout) == (1, "") and "is not shared" in result.stderr


def test_with_no_server_it_runs_one_which_outlasts_its_hosts_seat():
    port = free_port()
    with Terminal("rooms", "new", "--port", str(port), "--database", "memory", "--nickname", "Ace") as terminal:
        link = terminal.wait_for_text("not shared", "Press any key").split()[0]
        friend = Client(f"http://127.0.0.1:{port}").room(link.partition("room=")[2]).sit(nickname="Lucky")
        terminal.wait_for_text("Lucky (guest) sat down.")
        terminal.press(" q")
        terminal.wait_for_text("still running for the others")
        assert friend.deal().round == 1
        terminal.press("\x03")
        assert terminal.wait_for_exit() == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--share"], "Leave out --url"),
        (["--name", "Ace", "--nickname", "Ace"], "one of --name and --nickname"),
        (["--table", "classic", "--tournament"], "--tournament: needs a table with bets"),
        (["--tournament", "--bankroll", "50"], "Use --chips in place of --bankroll"),
        (["--rounds", "5", "--bankroll", "50"], "Use --chips in place of --bankroll"),
        (["--rounds", "0"], "--rounds: must be at least 1"),
        (["--turn-seconds", "0"], "--turn-seconds: "),
        (["--sit", "--nickname", "Bot 1"], "--nickname: "),
    ],
)
def test_bad_input_gets_a_one_line_error(server, options, message):
    result = run("rooms", "new", "--url", server.url, *options)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert message in result.stderr
