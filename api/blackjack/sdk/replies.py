"""Parses the server's replies, and tolerates fields and events that a newer server may add."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from blackjack.contract.games import Event, Room, State
from blackjack.sdk.errors import ApiError, BadReply, SeatLost

T = TypeVar("T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_STANDARD_ERROR_FIELDS = ("status", "title", "code", "detail")


def read(kind: type[T], reply: httpx.Response) -> T:
    with _as_bad_reply(reply):
        return _parse(kind, reply.json())


def read_page(kind: type[T], key: str, reply: httpx.Response) -> tuple[list[T], str | None]:
    """The items under `key`, and the cursor of the next page."""
    with _as_bad_reply(reply):
        page = reply.json()
        return [_parse(kind, item) for item in page[key]], page["next"]


def read_messages(kind: type[T], reply: httpx.Response) -> Iterator[T]:
    """Parses server-sent events. httpx's `iter_lines` would also split at U+2028, which a name may contain."""
    with _as_bad_reply(reply, "text/event-stream"):
        rest = b""
        for chunk in reply.iter_bytes():
            *lines, rest = (rest + chunk).split(b"\n")
            yield from (_parse(kind, json.loads(line[5:])) for line in lines if line.startswith(b"data:"))


def read_text(media_type: str, reply: httpx.Response) -> str:
    with _as_bad_reply(reply, media_type):
        return reply.content.decode("utf-8-sig")


def read_error(reply: httpx.Response) -> ApiError:
    status, wait = reply.status_code, _retry_after(reply.headers.get("retry-after", ""))
    try:
        problem = reply.json()
    except ValueError:
        problem = None
    match problem:
        case {"code": str(code), "detail": str(detail)}:
            extras = {name: value for name, value in problem.items() if name not in _STANDARD_ERROR_FIELDS}
            kind = SeatLost if code == "not_found" and "reason" in extras else ApiError
            return kind(status, code, detail, extras, wait)
    cause = "That error did not come from Blackjack"
    if reply.has_redirect_location:
        cause = f"It redirects to {reply.headers['location']}"
    return ApiError(status, None, f"{_origin(reply)} answered {status} {reply.reason_phrase}. {cause}.", {}, wait)


def _parse(kind: type[T], data: Any) -> T:
    if kind not in (State, Room):
        parsed: T = _adapter(kind).validate_python(data)
        return parsed
    parsed = _adapter(kind).validate_python(data | {"events": [], "room": None})
    if isinstance(parsed, State | Room):
        parsed.events = [_parse_event(event) for event in data["events"]]
    if isinstance(parsed, State) and data.get("room"):
        parsed.room = _parse(Room, data["room"])
    return parsed


def _parse_event(event: Any) -> Any:
    """Keeps unknown fields. An unknown kind of event that gives a known field another type is returned unparsed."""
    try:
        return event | _adapter(Event).validate_python(event)
    except ValidationError:
        return event


@contextmanager
def _as_bad_reply(reply: httpx.Response, media_type: str = "") -> Iterator[None]:
    """Raises `BadReply` if the reply has another media type, or cannot be parsed."""
    try:
        if not reply.headers.get("content-type", "").startswith(media_type):
            raise ValueError(f"the reply is not {media_type}")
        yield
    except (ValueError, TypeError, KeyError) as error:
        raise BadReply(f"{_origin(reply)} sent a reply that is not from Blackjack. Check the address.") from error


def _origin(reply: httpx.Response) -> str:
    """The URL without its path, for error messages. The path may hold a game's id, which gives access to the game."""
    return f"{reply.url.scheme}://{reply.url.netloc.decode()}"


def _retry_after(header: str) -> float | None:
    """The seconds to wait. The header holds either seconds or a date."""
    if header.isdecimal():
        return float(header)
    try:
        then = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max(0, (then.replace(tzinfo=then.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
