"""Clients for the servers that the faults befall."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.storage.direct import copy_round
from tests.streams import stream


def client(server, name=None):
    """With connections of its own, and signed in if it has a name."""
    http = httpx.Client(base_url=server.url, timeout=120, trust_env=False, verify=False)
    if name:
        http.headers["authorization"] = f"Bearer {done(http.post('/players', json={'name': name}))['token']}"
    return http


def done(reply):
    assert reply.is_success, reply.text
    return reply.json()


def new_game(http, **body):
    return done(http.post("/games", json=body))


def next_move(state):
    """The path of a move that keeps the game going."""
    move = {"insurance": "decline", "playing": "stay"}.get(state["phase"], "deal")
    return f"/games/{state['id']}/{move}"


def played_many(http, location, rounds):
    """The id of a game with so many rounds in its history."""
    state = new_game(http)
    while state["phase"] != "finished":
        state = done(http.post(next_move(state)))
    copy_round(location, state["id"], rounds)
    return state["id"]


def together(work, things):
    things = list(things)
    with ThreadPoolExecutor(len(things)) as threads:
        return list(threads.map(work, things))


def assert_unavailable(reply):
    assert (reply.status_code, reply.json().get("code")) == (503, "unavailable"), reply.text
    assert int(reply.headers["retry-after"]) > 0


def assert_books_balance(http, state):
    """The player's record and history both agree with their one game."""
    record, scores = done(http.get("/me")), state["scores"]
    assert [record[name] for name in ("wins", "losses", "pushes")] == [
        scores[s] for s in ("player", "dealer", "pushes")
    ]
    assert record["balance"] == state["balance"]
    lines = http.get("/me/rounds?format=csv").text.splitlines()
    assert len(lines) - 1 == state["round"] - (state["phase"] in ("insurance", "playing"))


def assert_streams_follow(moved_on, followed_on):
    """A game's and a seat's, up to the end of their token."""
    with closing(client(moved_on, "Follower")) as http:
        states = new_game(http), new_game(http, room=done(http.post("/rooms"))["id"])
        token = {"Authorization": http.headers["Authorization"]}
        alone, seated = (stream(f"{followed_on.url}/games/{state['id']}/stream", token) for state in states)
        with alone as of_game, seated as of_seat:
            for state, messages in zip(states, (of_game, of_seat), strict=True):
                assert next(messages) == state
                assert done(http.post(f"/games/{state['id']}/deal")) == next(messages)
            http.delete("/me/token")
            assert (list(of_game), list(of_seat)) == ([], [])
