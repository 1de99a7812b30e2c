"""What a request's headers ask for."""

import re
from functools import lru_cache

from fastapi import Request

from blackjack.casino.play import Precondition, Versions

# A proxy that compresses a reply makes its tag weak, or adds the coding to it.
_VERSION_TAG = re.compile(r'\s*(?:W/)?("?)([0-9]{1,19})(?:[-+;:]+(?:gzip|br|zstd|deflate|df|gz))*\1\s*')


def header(request: Request, name: bytes) -> str | None:
    """Repeated lines are joined. `request.headers` raises and catches an error for each header that is not there."""
    found = None
    for key, value in request.scope["headers"]:
        if key == name:
            found = value if found is None else found + b"," + value
    return None if found is None else found.decode("latin-1")


def precondition(request: Request) -> Precondition:
    return Precondition(_versions_in(request, b"if-match", "*"), _versions_in(request, b"if-none-match", ()))


def has_version(request: Request, version: int) -> bool:
    """Whether `If-None-Match` names it."""
    named = _versions_in(request, b"if-none-match", ())
    return named == "*" or version in named


def is_head(request: Request) -> bool:
    """A route is handed a HEAD as if it were its GET."""
    return "was_head" in request.scope


def _versions_in(request: Request, name: bytes, otherwise: Versions) -> Versions:
    """A tag that is no version matches none."""
    if (tags := header(request, name)) is None:
        return otherwise
    if tags.strip() == "*":
        return "*"
    return [int(tag[2]) for tag in map(_VERSION_TAG.fullmatch, tags.split(",")) if tag]


def wants_stream(request: Request) -> bool:
    return bool(
        re.search(r"text/event-stream(?!\s*;\s*q=0(\.0*)?\s*(,|$))", (header(request, b"accept") or "").lower())
    )


def wants_text(request: Request) -> bool:
    return _prefers_text(header(request, b"accept") or "")


@lru_cache(64)
def _prefers_text(accept: str) -> bool:
    """Some libraries accept `application/json, text/plain, */*`, and they mean JSON."""
    weights = {}
    for choice in accept.lower().replace(" ", "").split(","):
        weight = re.search(r";q=([01](?:\.\d*)?)", choice)
        weights[choice.partition(";")[0]] = float(weight[1]) if weight else 1.0
    text = weights.get("text/plain", weights.get("text/*", 0))
    return text > weights.get("application/json", 0) and text >= weights.get("*/*", 0)
