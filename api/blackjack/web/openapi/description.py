"""The OpenAPI description: what FastAPI reads from the routes, with the problem type and recorded examples."""

import json
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from blackjack.contract.events import AnyEvent
from blackjack.contract.service import Problem

EXAMPLES = Path(__file__).with_name("examples.json")
"""A real request and reply for each operation, recorded by `make openapi`."""

_INTRODUCTION = """\
Blackjack with casino rules, exact odds and a trainer.

Make a game with `POST /games`, then `POST` any of its `allowed_actions`: a front end needs to know no rule.
A body is read as JSON whatever its `Content-Type`. Every error is a problem document with a `code`.
Later releases may add fields, actions, phases, reasons and events, so pass over those that you do not know.
"""
_TAGS = {
    "Games": "A game is a shoe, a score and the round on the table.",
    "Actions": "Each succeeds exactly when the state's `allowed_actions` lists it.",
    "Rooms": "One table for several people and bots. Each seat is a game.",
    "Odds": "Exact for the cards that are left, in units of the round's bet.",
    "Players": "Names, records and high scores.",
    "Learning": "Past rounds, what each decision cost, the count and practice.",
    "Lab": "What a game is worth to a player who counts, with which plays and bets, and at what risk.",
    "Service": "Tables, card images and health.",
}
_WRITTEN_APART: dict[str, Any] = {"Problem": Problem, "Event": AnyEvent}
"""Types that no route's signature has."""


def describe(app: FastAPI) -> dict[str, Any]:
    description = get_openapi(
        title=app.title,
        version=app.version,
        description=_INTRODUCTION,
        routes=app.routes,
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
    )
    components = description["components"]
    for name, kind in _WRITTEN_APART.items():
        schema = TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
        components["schemas"] = schema.pop("$defs") | components["schemas"] | {name: schema}
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer", "description": "From `POST /players`."}
    }
    examples = json.loads(EXAMPLES.read_text("utf-8"))
    for operations in description["paths"].values():
        for operation in operations.values():
            if example := examples.get(operation["operationId"]):
                _show(operation, example)
    return description


def _show(operation: dict[str, Any], example: dict[str, Any]) -> None:
    for parameter in operation.get("parameters", ()):
        if parameter["name"] in example["parameters"]:
            parameter["example"] = example["parameters"][parameter["name"]]
    if "requestBody" in operation:
        operation["requestBody"]["content"]["application/json"]["example"] = example["body"]
    for reply in example["replies"]:
        if reply["type"]:
            operation["responses"][str(reply["status"])]["content"][reply["type"]]["example"] = reply["body"]
