from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.faults.playing import assert_books_balance, client, done, new_game, next_move
from tests.servers import Server, wait_for


class Regular:
    """Plays one ranked game for as long as the server answers."""

    def __init__(self, server, name):
        self.http = client(server, name)
        self.state = new_game(self.http, table="vegas-strip")

    def play(self):
        with suppress(httpx.TransportError):
            while True:
                self.state = done(self.http.post(next_move(self.state)))

    def come_back(self):
        found = done(self.http.get(f"/games/{self.state['id']}"))
        # The move in flight may have been stored, and not answered.
        assert found == self.state or found["version"] == self.state["version"] + 1
        assert_books_balance(self.http, found)
        assert_books_balance(self.http, done(self.http.post(next_move(found))))


def kill_in_mid_play(server, regulars):
    with ThreadPoolExecutor(len(regulars)) as threads:
        plays = [threads.submit(regular.play) for regular in regulars]
        try:
            wait_for(lambda: all(regular.state["version"] > 20 for regular in regulars), "twenty moves each")
        finally:
            server.kill()
            for play in plays:
                play.result()


def test_a_killed_server_loses_no_answered_move(shared_location):
    with Server(database=shared_location) as server:
        regulars = [Regular(server, f"Player {n}") for n in range(6)]
        kill_in_mid_play(server, regulars)
        server.start()
        for regular in regulars:
            regular.come_back()
