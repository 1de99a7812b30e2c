"""What routes read from a request besides its fields: the casino, the caller and the headers."""

import re
from functools import lru_cache

from fastapi import Request

from blackjack.casino import Casino
from blackjack.casino.floor import Versions
from blackjack.casino.refusals import Unauthorized
from blackjack.storage.saved import Player
from blackjack.web.views.games import Faces, faces_under

_VERSION_TAG = re.compile(r'\s*(?:W/)?("?)([0-9]{1,19})\1\s*')


def casino(request: Request) -> Casino:
    found: Casino = request.scope["state"]["casino"]
    return found


def faces(request: Request) -> Faces:
    return faces_under(request.scope["root_path"])


def token(request: Request) -> str:
    scheme, _, sent = request.headers.get("authorization", "").strip().partition(" ")
    if scheme.lower() != "bearer" or not sent:
        raise Unauthorized("Sign in with POST /players, and send its token as Authorization: Bearer <token>.")
    return sent.strip()


async def player(request: Request) -> Player:
    return await casino(request).desk.identify(token(request))


async def caller(request: Request) -> Player | None:
    """None only where no token is sent: a bad one never makes its sender anonymous."""
    return await player(request) if "authorization" in request.headers else None


def versions(request: Request) -> Versions:
    """The versions in `If-Match`. A tag that is no version matches none."""
    lines = request.headers.getlist("if-match")
    if not lines or lines == ["*"]:
        return None
    return [int(tag[2]) for line in lines for tag in map(_VERSION_TAG.fullmatch, line.split(",")) if tag]


def wants_text(request: Request) -> bool:
    return _prefers_text(request.headers.get("accept", ""))


@lru_cache(64)
def _prefers_text(accept: str) -> bool:
    """Some libraries accept `application/json, text/plain, */*`, and they mean JSON."""
    weights = {}
    for choice in accept.lower().replace(" ", "").split(","):
        weight = re.search(r";q=([01](?:\.\d*)?)", choice)
        weights[choice.partition(";")[0]] = float(weight[1]) if weight else 1.0
    text = weights.get("text/plain", weights.get("text/*", 0))
    return text > weights.get("application/json", 0) and text >= weights.get("*/*", 0)
