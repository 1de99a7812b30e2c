"""OpenAPI details for routes, beyond what FastAPI reads from their signatures."""

from typing import Annotated, Any, Literal

from fastapi import Path

from blackjack.contract.service import STATUS_OF
from blackjack.web.errors.problems import MEDIA_TYPE

TokenUse = Literal["never", "if_owned", "always"]

GameId = Annotated[str, Path(alias="id", description="The game's id.")]

IF_MATCH = {
    "name": "If-Match",
    "in": "header",
    "description": "A state's `ETag`. The request fails on any other version, so a retry never makes a move twice.",
    "schema": {"type": "string"},
}
# Described in prose, because extra media types would make each response `T | string` in a generated client.
OR_TEXT = "With `Accept: text/plain`, the response is a few lines of human-readable text."
OR_CSV = "With `format=csv`, the response is a `text/csv` file."

_COMMON_ERRORS = ("malformed_json", "forbidden", "too_large", "invalid_request")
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
    """Builds a route's OpenAPI options: its error codes, whether it needs a token, and details of its responses."""
    codes = {*problems, *_COMMON_ERRORS, *(() if token == "never" else ("unauthorized", "unavailable", "unknown_rule"))}
    responses = dict(replies or {})
    for status in sorted({STATUS_OF[code] for code in codes}):
        responses[status] = {
            "description": " or ".join(f"`{code}`" for code in sorted(codes) if STATUS_OF[code] == status),
            "content": {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}},
        } | ({"headers": _HEADERS[status]} if status in _HEADERS else {})
    return {"responses": responses, "openapi_extra": {"security": _SECURITY[token], **extra}}
