"""Writes the API's description, and the examples in it, which are recorded from a real server: `make openapi`."""

import json
import re
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import httpx

from blackjack.cli.running import in_background
from blackjack.settings import Policy, Settings
from blackjack.web.openapi.description import EXAMPLES

DESCRIPTION = Path(__file__).parent.parent / "openapi" / "openapi.json"
_SETTINGS = Settings("memory", policy=Policy(open_names=True))
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
_DATE = re.compile(r'"\d{4}-\d\d-\d\d"')
_SECONDS_LEFT = re.compile(r'(?<="seconds_left":)[\d.]+')


class Recorder:
    def __init__(self, http: httpx.Client) -> None:
        self.http = http
        self.examples: dict[str, Any] = {}
        paths = http.get("/openapi.json").json()["paths"]
        self._operations = {
            operation["operationId"]: (method, path) for path in paths for method, operation in paths[path].items()
        }

    def call(self, operation: str, body: object = None, **parameters: Any) -> Any:
        """The first reply of each status becomes an example."""
        method, path = self._operations[operation]
        query = {name: value for name, value in parameters.items() if f"{{{name}}}" not in path}
        reply = self.http.request(method, path.format(**parameters), params=query, json=body)
        kind = reply.headers.get("content-type", "").partition(";")[0] if reply.content else None
        shown: Any = reply.text
        if kind and kind.endswith("json"):
            # The last digits of a value differ between processors.
            steady = _TIME.sub("2026-12-25T12:00:00Z", reply.text)
            steady = _DATE.sub('"2026-12-25"', steady)
            steady = _SECONDS_LEFT.sub("20", steady)
            shown = json.loads(steady, parse_float=lambda digits: round(float(digits), 6))
        example = self.examples.setdefault(operation, {"parameters": parameters, "body": body, "replies": []})
        if reply.status_code not in [known["status"] for known in example["replies"]]:
            example["replies"].append({"status": reply.status_code, "type": kind, "body": shown})
        return shown

    def first_message(self, operation: str, of_id: str) -> None:
        with self.http.stream("GET", self._operations[operation][1].format(id=of_id)) as reply:
            message = "\n".join(takewhile(bool, reply.iter_lines())) + "\n\n"
        shown = {"status": reply.status_code, "type": "text/event-stream", "body": message}
        self.examples[operation] = {"parameters": {"id": of_id}, "body": None, "replies": [shown]}

    def dealt(self, cards: str) -> str:
        game: str = self.call("create_game", {"table": "vegas-strip", "cards": cards})["id"]
        self.call("deal", {"bet": 10}, id=game)
        return game


def record_examples() -> dict[str, Any]:
    random = Random(21)  # for ids and ranked shoes, so that recording again changes nothing
    with (
        patch.multiple("secrets", choice=random.choice, token_bytes=random.randbytes),
        in_background(_SETTINGS) as url,
        httpx.Client(base_url=url, timeout=120, trust_env=False) as http,
    ):
        recorder = Recorder(http)
        for record in (_a_game, _other_moves, _without_a_game, _files, _a_room, _a_tournament, _a_player):
            record(recorder)
        return recorder.examples


def description() -> dict[str, Any]:
    with in_background(_SETTINGS) as url:
        served: dict[str, Any] = httpx.get(f"{url}/openapi.json", timeout=120, trust_env=False).json()
    return served


def _shorten_charts(odds: dict[str, Any]) -> None:
    """Whole charts are too long for an example, so each keeps one row of each kind."""
    kept = {"hard": "16", "soft": "18", "pairs": "9"}
    for chart in (odds["chart"], *(sheet["chart"] for sheet in odds["sheets"])):
        chart |= {kind: {row: chart[kind][row]} for kind, row in kept.items()}
    for grid in (grid for part in odds["display"]["parts"] for grid in part["grids"]):
        grid["rows"] = [row for row in grid["rows"] if kept[grid["group"]] in row["rows"]]


def _a_game(recorder: Recorder) -> None:
    game = recorder.dealt("10S KH 6D 9C 4H")
    _shorten_charts(recorder.call("get_outlook", id=game))
    for operation in (
        "get_game",
        "get_odds",
        "get_count",
        "hit",
        "list_decisions",
        "stay",
        "hit",
        "get_odds",
        "list_rounds",
        "review_game",
        "list_mistakes",
    ):
        recorder.call(operation, id=game)
    recorder.call("review_round", id=game, round=1)
    recorder.call("deal", {"bet": 5000}, id=game)
    for operation in ("shuffle", "restart", "new", "quit_game", "get_game"):
        recorder.call(operation, id=game)
    recorder.call("create_game", {"table": "renno"})


def _other_moves(recorder: Recorder) -> None:
    for move, cards in {
        "stand": "10S 10H KS 9S",
        "double": "6S 5H 5D 10C 9H 8S",
        "split": "8S 6H 8D 10C 3S",
        "surrender": "10S KH 6D 9C",
        "insure": "10S AH 9D KC",
        "decline": "10S AH 9D 7C",
    }.items():
        recorder.call(move, id=recorder.dealt(cards))


def _without_a_game(recorder: Recorder) -> None:
    for operation in (
        "list_tables",
        "list_rules",
        "list_side_bets",
        "list_bonuses",
        "list_counts",
        "list_card_styles",
        "check_health",
        "get_me",
    ):
        recorder.call(operation)
    del recorder.call("list_practice_cells")["cells"][2:-1]  # the whole list is too long for an example
    recorder.call("get_card_image", code="2H", style="standard")
    recorder.call("choose_rules", {"rules": "2D H17 DAS cut 0.8 min_bet=25"})
    recorder.call("analyse_hand", {"table": "vegas-strip", "hand": "10 6", "upcard": "K", "seen": "5 5 9"})
    _shorten_charts(recorder.call("analyse_shoe", {"table": "reno", "seen": {"5": 2}}))
    recorder.call("analyse_side_bets", {"table": "american", "seen": "QH QH 7S"})
    recorder.call("analyse_removal", {"table": "reno"})
    recorder.call("analyse_indices", {"table": "vegas-strip", "limit": 3})
    recorder.call("simulate", {"table": "vegas-strip", "rounds": 100_000, "seed": 1, "indices": 2, "spread": 8})
    recorder.call(
        "plan", {"rules": "2D H17 DAS min_bet=25 max_bet=300", "bankroll": 40_000, "rounds": 1_000_000, "seed": 1}
    )
    recorder.call("get_practice", table="reno", kind="pairs", limit=2, seed="7")
    recorder.call("make_practice", {"table": "vegas-strip", "kind": "indices", "limit": 2, "seed": 7})


def _files(recorder: Recorder) -> None:
    games = "Casino,Decks,Cut,Min,Max,Players,Rules\nNorth,6,1.5,25,2000,3,H17 DAS\nSouth,2,0.8,25,500,9,H17"
    recorder.call("read_games", {"text": games})
    recorder.call("read_indices", {"text": "Hand,Upcard,Index,Action\n16,T,0,Stand\n13,2,<-1,Hit"})
    recorder.call("read_chart", {"text": "Hand,2,3\n12,S,S\nA7,S,Ds"})


def _a_room(recorder: Recorder) -> None:
    room = recorder.call("create_room", {"table": "reno", "seats": 2, "bots": 1, "listed": True})["id"]
    game = recorder.call("create_game", {"room": room})["id"]
    for _ in range(2):
        recorder.call("create_game", {"room": room})
    recorder.call("deal", {"bet": 10}, id=game)
    recorder.call("change_bet", {"bet": 25}, id=game)
    recorder.call("take_back_bet", id=game)
    recorder.call("take_back_bet", id=game)
    recorder.call("list_reactions")
    for _ in range(2):
        recorder.call("react", {"reaction": "good-luck"}, id=game)
    recorder.call("get_room", id=room)
    recorder.call("get_invitation", id=room, page="https://cards.example/")
    recorder.call("list_rooms")
    recorder.first_message("stream_room", room)
    recorder.first_message("stream_game", recorder.call("create_game")["id"])


def _a_tournament(recorder: Recorder) -> None:
    made = recorder.call("create_room", {"table": "reno", "seats": 3, "tournament": {"rounds": 20, "chips": 1000}})
    room, key = made["id"], {"host_key": made["host_key"]}
    for nickname in ("Lucky", "Ace"):
        recorder.call("create_game", {"room": room, "nickname": nickname})
    recorder.call("change_room", key | {"bots": 1, "turn_seconds": 30}, id=room)
    for body in (key, key, {"host_key": "a guess"}):
        recorder.call("start_tournament", body, id=room)
    for operation in ("skip_player", "remove_player"):
        recorder.call(operation, key | {"seat": 1}, id=room)


def _a_player(recorder: Recorder) -> None:
    game = recorder.call("create_game")["id"]
    for _ in range(2):
        token = recorder.call("sign_in", {"name": "Player One"})["token"]
    recorder.http.headers["Authorization"] = f"Bearer {token}"
    for operation in ("claim_game", "deal", "stay"):
        recorder.call(operation, id=game)
    for operation in ("get_me", "list_games", "list_my_rounds", "review_me", "list_high_scores"):
        recorder.call(operation)
    recorder.call("get_progress", standard="basic", days=30)
    recorder.call("review_my_round", id=game, round=1)
    recorder.call("change_learning", {"entries": {"my-app/best": {"right": 9, "asked": 10}, "my-app/old": None}})
    recorder.call("get_learning")
    recorder.call("get_player", name="Player One")
    recorder.call("set_password", {"password": "four suits, one shoe"})
    recorder.call("sign_out")
    token = recorder.call("sign_in", {"name": "Player One", "password": "four suits, one shoe"})["token"]
    recorder.http.headers["Authorization"] = f"Bearer {token}"
    recorder.call("delete_me")


if __name__ == "__main__":
    # Nobody reads the recording but the server, so it takes a line an operation.
    lines = [f"{json.dumps(name)}: {json.dumps(example)}" for name, example in record_examples().items()]
    EXAMPLES.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
    DESCRIPTION.write_text(json.dumps(description(), indent=1, ensure_ascii=False) + "\n", "utf-8")
