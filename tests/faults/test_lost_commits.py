"""PostgreSQL commits a transaction, but the acknowledgement never reaches the server."""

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
        super().__init__(("127.0.0.1", 0), _RelayHandler)
        self.upstream = port


class _RelayHandler(socketserver.BaseRequestHandler):
    def handle(self):
        with socket.create_connection(("127.0.0.1", self.server.upstream)) as database, suppress(OSError):
            Thread(target=self.forward_requests, args=[database], daemon=True).start()
            while response := database.recv(65536):
                if self.server.loses_next_commit and b"COMMIT\0" in response:
                    self.server.loses_next_commit = False
                    break
                self.request.sendall(response)
            self.request.shutdown(socket.SHUT_RDWR)

    def forward_requests(self, database):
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
        database=postgres.new_schema().replace(f":{postgres.port}/", f":{relay.server_address[1]}/")
    ) as running:
        yield running


@pytest.fixture
def client(server, request, monkeypatch):
    monkeypatch.setattr("blackjack.sdk.connection.sleep", lambda _: None)
    with Client(server.url) as signed_in:
        signed_in.sign_in(request.node.name[-32:], "old")
        yield signed_in


def test_a_new_game_is_not_created_twice(client, relay):
    relay.loses_next_commit = True
    with pytest.raises(ApiError, match="may have been carried out") as raised:
        client.new_game()
    assert (raised.value.status, raised.value.extras, len(list(client.my_games()))) == (503, {"maybe_done": True}, 1)


def test_a_password_change_is_reported_as_maybe_done_and_not_as_a_wrong_password(client, relay):
    relay.loses_next_commit = True
    with pytest.raises(ApiError, match="may have been carried out"):
        client.set_password("new", "old")
    assert client.sign_in(client.me().name, "new").protected


def test_a_move_is_made_once_and_returns_the_new_state(client, relay):
    game = client.new_game(cards="2S KH 3D 9C")
    game.deal()
    relay.loses_next_commit = True
    assert (len(game.hit().hands[0].cards), relay.loses_next_commit) == (3, False)
