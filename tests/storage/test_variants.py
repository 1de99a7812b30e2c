"""Rounds of Spanish 21, Free Bet and Double Exposure that a restart interrupts."""

from tests.servers import Server
from tests.web.calling import Caller, path_of

ROUNDS = [
    ("spanish-21", "6S 9H 7S 9C 2S 3S", "deal double double", "surrender", -2),
    ("free-bet", "8S 6H 8D KC 3S KD 2H 9C 9D", "deal split double", "double", 4),
    ("double-exposure", "KS KH 2D QC 3S 6S", "deal hit", "hit", 1),
]
"""The table, the cards, the moves before the restart and after it, and the result."""


def shown(api, game):
    state = api.get(path_of(game))
    if state["room"]:
        del state["room"]["seconds_left"]
    return state, api.get(path_of(game, "/odds")), api.get(path_of(game, "/decisions"))


def test_games_and_rooms_play_on_and_their_reviews_are_stored_whole(tmp_path):
    with Server(database=tmp_path / "blackjack.db") as server:
        api, games = Caller(server), []
        for table, cards, moves, *rest in ROUNDS:
            room = api.ok("POST", "/rooms", {"table": table, "cards": cards, "turn_seconds": 600})
            games += [
                (api.play(moves, **place), *rest) for place in ({"table": table, "cards": cards}, {"room": room["id"]})
            ]
        before = [shown(api, game) for game, *_ in games]
        server.stop()
        server.start()
        assert [shown(api, game) for game, *_ in games] == before
        for game, moves, net in games:
            *_, end = (api.act(game, move) for move in moves.split())
            live = api.get(path_of(game, "/decisions"))["decisions"]
            computed, stored = (api.get(path_of(game, "/rounds/1/review")) for _ in range(2))
            assert (end["net"], stored) == (net, computed)
            assert [decision | {"finished_at": None} for decision in stored["decisions"]] == live
