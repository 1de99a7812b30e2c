"""The baseline for other benchmarks: a bare async FastAPI route that returns a prebuilt model the size of a game state.

`python -m benchmarks.bare_route PARSER --port N` serves it on one of uvicorn's HTTP parsers.
"""

import sys
from dataclasses import fields
from typing import Any

import uvicorn
from fastapi import FastAPI
from pydantic import create_model

from blackjack.contract.games import State
from blackjack.game.game import Game
from blackjack.game.seat import SOLO
from blackjack.game.shuffle import secret_from_seed
from blackjack.game.tables import TABLES
from blackjack.sessions.saved import SavedGame
from blackjack.sessions.solo import Solo
from blackjack.views.cards import faces_under
from blackjack.views.games import state

COMMAND = (sys.executable, "-m", "benchmarks.bare_route", "h11")
"""Runs it on h11, the parser that the server uses."""
ON_HTTPTOOLS = (*COMMAND[:-1], "httptools")
"""Runs it on the faster httptools, which shows what h11 costs."""

_GAME = Game.start(TABLES["vegas-strip"].rules, secret_from_seed("benchmark")).act(SOLO, "deal")
_STATE = state(SavedGame(Solo("x" * 22, "vegas-strip", "stacked", None, _GAME)), None, faces_under(""), now=0)
_FIELDS: dict[str, Any] = {field.name: field.type for field in fields(State)}
Prebuilt = create_model("Prebuilt", **_FIELDS)
_PREBUILT = Prebuilt(**{name: getattr(_STATE, name) for name in _FIELDS})

app = FastAPI(openapi_url=None)


@app.post("/{anything:path}", response_model=Prebuilt)
async def answer() -> Any:
    return _PREBUILT


if __name__ == "__main__":
    port = int(sys.argv[sys.argv.index("--port") + 1])
    parser: Any = sys.argv[1]
    uvicorn.run(app, port=port, http=parser, access_log=False, proxy_headers=False, log_level="warning")
