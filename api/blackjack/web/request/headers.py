"""Parses the conditional headers and the `Accept` header."""

import re
from functools import lru_cache

from fastapi import Request

from blackjack.casino.play import Precondition, Versions

# A proxy that compresses a response may make its ETag weak, or append the encoding's name to it.
_VERSION_TAG = re.compile(r'\s*(?:W/)?("?)([0-9]{1,19})(?:[-+;:]+(?:gzip|br|zstd|deflate|df|gz))*\1\s*')


def header(request: Request, name: str) -> str | None:
    """Returns a header's value. Repeated headers are joined with commas."""
    values = request.headers.getlist(name)
    return ",".join(values) if values else None


def precondition(request: Request) -> Precondition:
    return Precondition(_versions_in(request, "if-match", "*"), _versions_in(request, "if-none-match", ()))


def matches_if_none_match(request: Request, version: int) -> bool:
    """Whether `If-None-Match` matches this version."""
    versions = _versions_in(request, "if-none-match", ())
    return versions == "*" or version in versions


def is_head(request: Request) -> bool:
    """Routes receive a HEAD request as a GET, so `request.method` does not show it."""
    return "was_head" in request.scope


def _versions_in(request: Request, name: str, default: Versions) -> Versions:
    """An ETag that is not a version number matches no version."""
    if (tags := header(request, name)) is None:
        return default
    if tags.strip() == "*":
        return "*"
    return [int(tag[2]) for tag in map(_VERSION_TAG.fullmatch, tags.split(",")) if tag]


def wants_stream(request: Request) -> bool:
    return _accept_weights(header(request, "accept") or "").get("text/event-stream", 0) > 0


def wants_text(request: Request) -> bool:
    """Plain text must outrank JSON: some libraries send `application/json, text/plain, */*` and expect JSON."""
    weights = _accept_weights(header(request, "accept") or "")
    text = weights.get("text/plain", weights.get("text/*", 0))
    return text > weights.get("application/json", 0) and text >= weights.get("*/*", 0)


@lru_cache(64)
def _accept_weights(accept: str) -> dict[str, float]:
    weights = {}
    for choice in "".join(accept.lower().split()).split(","):
        weight = re.search(r";q=([01](?:\.\d*)?)", choice)
        weights[choice.partition(";")[0]] = float(weight[1]) if weight else 1.0
    return weights
