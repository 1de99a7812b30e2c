"""Builds the OpenAPI description from FastAPI's, adding the error and event schemas and the recorded examples."""

import json
from pathlib import Path
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from pydantic import TypeAdapter

from blackjack.contract.events import AnyEvent
from blackjack.contract.odds import When
from blackjack.contract.service import Problem

EXAMPLES = Path(__file__).with_name("examples.json")
"""A real request and response for each operation, recorded by `make openapi`."""

_INTRODUCTION = """\
Blackjack with casino rules, exact odds and a trainer.

Create a game with `POST /games`, then `POST` any of its `allowed_actions`. A front end does not need to know the rules.
Bodies are parsed as JSON whatever their `Content-Type`. Every error is an RFC 9457 problem document with a `code`.
Later releases may add fields, actions, phases, reasons and events, so ignore any that you do not recognise.
"""
_TAGS = {
    "Games": "A game has a shoe, the scores and the current round.",
    "Actions": "An action is accepted only when it is in the state's `allowed_actions`.",
    "Rooms": "A table shared by several people and bots. Each seat is played as a game.",
    "Odds": "Exact odds for the remaining cards, in units of the bet.",
    "Players": "Names, records and high scores.",
    "Learning": "Past rounds, the cost of each decision, the card count and practice.",
    "Lab": "Card counting analysis: expected value, index plays, bet ramps and risk.",
    "Service": "Tables, card images and health.",
}
_EXTRA_SCHEMAS: dict[str, Any] = {"Problem": Problem, "Event": AnyEvent, "When": When}
"""Types that appear in no route's signature, and one whose optional keys pydantic marks as required inside a reply."""


def describe(app: FastAPI) -> dict[str, Any]:
    description = get_openapi(
        title=app.title,
        version=app.version,
        description=_INTRODUCTION,
        routes=app.routes,
        tags=[{"name": name, "description": text} for name, text in _TAGS.items()],
    )
    components = description["components"]
    for name, kind in _EXTRA_SCHEMAS.items():
        schema = TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}", mode="serialization")
        components["schemas"] = schema.pop("$defs", {}) | components["schemas"] | {name: schema}
    components["securitySchemes"] = {
        "token": {"type": "http", "scheme": "bearer", "description": "The token returned by `POST /players`."}
    }
    examples = json.loads(EXAMPLES.read_text("utf-8"))
    for operations in description["paths"].values():
        for operation in operations.values():
            if example := examples.get(operation["operationId"]):
                _add_example(operation, example)
    return description


def _add_example(operation: dict[str, Any], example: dict[str, Any]) -> None:
    for parameter in operation.get("parameters", ()):
        if parameter["name"] in example["parameters"]:
            parameter["example"] = example["parameters"][parameter["name"]]
    if "requestBody" in operation:
        operation["requestBody"]["content"]["application/json"]["example"] = example["body"]
    for reply in example["replies"]:
        if reply["type"]:
            operation["responses"][str(reply["status"])]["content"][reply["type"]]["example"] = reply["body"]
