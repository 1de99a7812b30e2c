"""HTTP helpers and assertions for tests against real servers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.storage.direct import copy_round
from tests.streams import stream


def client(server, name=None):
    """A client with its own connections, signed in if a name is given."""
    http = httpx.Client(base_url=server.url, timeout=120, trust_env=False, verify=False)
    if name:
        http.headers["authorization"] = f"Bearer {ok_json(http.post('/players', json={'name': name}))['token']}"
    return http


def ok_json(reply):
    assert reply.is_success, reply.text
    return reply.json()


def new_game(http, **body):
    return ok_json(http.post("/games", json=body))


def next_move(state):
    """The path of a move that keeps the game going."""
    move = {"insurance": "decline", "playing": "stay"}.get(state["phase"], "deal")
    return f"/games/{state['id']}/{move}"


def game_with_history(http, location, rounds):
    """Create a game with this many finished rounds, and return its id."""
    state = new_game(http)
    while state["phase"] != "finished":
        state = ok_json(http.post(next_move(state)))
    copy_round(location, state["id"], rounds)
    return state["id"]


def in_parallel(function, items):
    items = list(items)
    with ThreadPoolExecutor(len(items)) as threads:
        return list(threads.map(function, items))


def assert_unavailable(reply):
    assert (reply.status_code, reply.json().get("code")) == (503, "unavailable"), reply.text
    assert int(reply.headers["retry-after"]) > 0


def assert_record_matches_game(http, state):
    """The player's record and history both agree with their one game."""
    record, scores = ok_json(http.get("/me")), state["scores"]
    assert [record[name] for name in ("wins", "losses", "pushes")] == [
        scores[s] for s in ("player", "dealer", "pushes")
    ]
    assert record["balance"] == state["balance"]
    lines = http.get("/me/rounds?format=csv").text.splitlines()
    assert len(lines) - 1 == state["round"] - (state["phase"] in ("insurance", "playing"))


def assert_streams_follow(move_server, stream_server):
    """Streams of a game and of a seat show moves made on another server, and end when the token is revoked."""
    with closing(client(move_server, "Follower")) as http:
        states = new_game(http), new_game(http, room=ok_json(http.post("/rooms"))["id"])
        token = {"Authorization": http.headers["Authorization"]}
        solo, seated = (stream(f"{stream_server.url}/games/{state['id']}/stream", token) for state in states)
        with solo as of_game, seated as of_seat:
            for state, messages in zip(states, (of_game, of_seat), strict=True):
                assert next(messages) == state
                assert ok_json(http.post(f"/games/{state['id']}/deal")) == next(messages)
            http.delete("/me/token")
            assert (list(of_game), list(of_seat)) == ([], [])
