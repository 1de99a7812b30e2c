"""What a route says of itself in the description, beyond what FastAPI reads from its signature."""

from typing import Annotated, Any, Literal

from fastapi import Path

from blackjack.contract.service import STATUS_OF
from blackjack.web.errors.problems import MEDIA_TYPE

TokenUse = Literal["never", "if_owned", "always"]

GameId = Annotated[str, Path(alias="id", description="The game's id.")]

IF_MATCH = {
    "name": "If-Match",
    "in": "header",
    "description": "A state's `ETag`. Nothing is done on any other version, so a retry never moves twice.",
    "schema": {"type": "string"},
}
# Said in words. As further media types, they would make each reply `T | string` in a generated client.
OR_TEXT = "With `Accept: text/plain` it comes as a few lines for a person."
OR_CSV = "With `format=csv` it is a `text/csv` file."

_ON_ANY_ROUTE = ("malformed_json", "forbidden", "too_large", "invalid_request")
_SECURITY: dict[TokenUse, list[dict[str, list[str]]]] = {
    "never": [],
    "if_owned": [{}, {"token": []}],
    "always": [{"token": []}],
}


def reply_header(description: str) -> dict[str, object]:
    return {"description": description, "schema": {"type": "string"}}


_HEADERS = {
    401: {"WWW-Authenticate": reply_header("`Bearer`")},
    429: {"Retry-After": reply_header("Seconds to wait.")},
    503: {"Retry-After": reply_header("Seconds to wait.")},
}


def documented(
    *problems: str, token: TokenUse = "never", replies: dict[int, dict[str, Any]] | None = None, **extra: object
) -> dict[str, Any]:
    """A route's options: the problems that it can answer with, its token, and more on its replies."""
    codes = {*problems, *_ON_ANY_ROUTE, *(() if token == "never" else ("unauthorized", "unavailable", "unknown_rule"))}
    responses = dict(replies or {})
    for status in sorted({STATUS_OF[code] for code in codes}):
        responses[status] = {
            "description": " or ".join(f"`{code}`" for code in sorted(codes) if STATUS_OF[code] == status),
            "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
        } | ({"headers": _HEADERS[status]} if status in _HEADERS else {})
    return {"responses": responses, "openapi_extra": {"security": _SECURITY[token], **extra}}
