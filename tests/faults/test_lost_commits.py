"""PostgreSQL stores a transaction, and its answer never arrives."""

import socket
import socketserver
from contextlib import suppress
from threading import Thread

import pytest

from blackjack.sdk import ApiError, Client
from tests.servers import Server


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    loses_next_commit = False

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Line)
        self.upstream = port


class _Line(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as database, suppress(OSError):
            Thread(target=self.ask, args=[database], daemon=True).start()
            while answer := database.recv(65536):
                if self.server.loses_next_commit and b"COMMIT\0" in answer:
                    self.server.loses_next_commit = False
                    break
                self.request.sendall(answer)
            self.request.shutdown(socket.SHUT_RDWR)

    def ask(self, database):
        with suppress(OSError):
            while request := self.request.recv(65536):
                database.sendall(request)
            database.shutdown(socket.SHUT_RDWR)


@pytest.fixture(scope="module")
def relay(postgres):
    with Relay(postgres.port) as running:
        Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        yield running
        running.shutdown()


@pytest.fixture(scope="module")
def server(postgres, relay):
    with Server(
        database=postgres.new_database().replace(f":{postgres.port}/", f":{relay.server_address[1]}/")
    ) as running:
        yield running


@pytest.fixture
def client(server, request, monkeypatch):
    monkeypatch.setattr("blackjack.sdk.connection.sleep", lambda _: None)
    with Client(server.url) as signed_in:
        signed_in.sign_in(request.node.name[-32:], "old")
        yield signed_in


def test_a_new_game_is_not_made_twice(client, relay):
    relay.loses_next_commit = True
    with pytest.raises(ApiError, match="may have been carried out") as raised:
        client.new_game()
    assert (raised.value.status, raised.value.extras, len(list(client.my_games()))) == (503, {"maybe_done": True}, 1)


def test_a_password_that_was_changed_is_not_called_wrong(client, relay):
    relay.loses_next_commit = True
    with pytest.raises(ApiError, match="may have been carried out"):
        client.set_password("new", "old")
    assert client.sign_in(client.me().name, "new").protected


def test_a_move_is_made_once_and_comes_back_as_usual(client, relay):
    game = client.new_game(cards="2S KH 3D 9C")
    game.deal()
    relay.loses_next_commit = True
    assert (len(game.hit().hands[0].cards), relay.loses_next_commit) == (3, False)
