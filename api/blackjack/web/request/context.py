"""What routes need from a request besides its fields: the casino, the caller and the card image paths."""

from fastapi import Request

from blackjack.casino import Casino
from blackjack.players.player import Player
from blackjack.use_cases.errors import Unauthorized
from blackjack.views.cards import Faces, faces_under
from blackjack.web.guards.rates import RateLimiter
from blackjack.web.request.headers import header


def casino(request: Request) -> Casino:
    found: Casino = request.scope["state"]["casino"]
    return found


def faces(request: Request) -> Faces:
    return faces_under(request.scope["root_path"])


def token(request: Request) -> str:
    scheme, _, credentials = (header(request, "authorization") or "").strip().partition(" ")
    if scheme.lower() != "bearer" or not credentials:
        raise Unauthorized("Sign in with POST /players, and send its token as Authorization: Bearer <token>.")
    return credentials.strip()


async def player(request: Request) -> Player:
    return await casino(request).accounts.identify(token(request))


async def caller(request: Request) -> Player | None:
    """Returns None only if no token was sent. An invalid token is an error, never an anonymous caller."""
    return None if header(request, "authorization") is None else await player(request)


def rounds_limit(request: Request, caller: Player | None) -> RateLimiter:
    limit: RateLimiter = request.state.player_rounds if caller else request.state.guest_rounds
    return limit


def now(request: Request) -> float:
    return casino(request).clock()
