from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.faults.playing import assert_record_matches_game, client, new_game, next_move, ok_json
from tests.servers import Server, wait_for


class BusyPlayer:
    """Plays one ranked game for as long as the server answers."""

    def __init__(self, server, name):
        self.http = client(server, name)
        self.state = new_game(self.http, table="vegas-strip")

    def play(self):
        with suppress(httpx.TransportError):
            while True:
                self.state = ok_json(self.http.post(next_move(self.state)))

    def check_and_resume(self):
        found = ok_json(self.http.get(f"/games/{self.state['id']}"))
        # The move in flight may have been stored but not acknowledged.
        assert found == self.state or found["version"] == self.state["version"] + 1
        assert_record_matches_game(self.http, found)
        assert_record_matches_game(self.http, ok_json(self.http.post(next_move(found))))


def kill_during_play(server, players):
    with ThreadPoolExecutor(len(players)) as threads:
        plays = [threads.submit(player.play) for player in players]
        try:
            wait_for(lambda: all(player.state["version"] > 20 for player in players), "twenty moves each")
        finally:
            server.kill()
            for play in plays:
                play.result()


def test_a_killed_server_loses_no_acknowledged_move(shared_location):
    with Server(database=shared_location) as server:
        players = [BusyPlayer(server, f"Player {n}") for n in range(6)]
        kill_during_play(server, players)
        server.start()
        for player in players:
            player.check_and_resume()
