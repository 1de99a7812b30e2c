"""Reading what the server sends, with room for what a later release may add."""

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
from blackjack.sdk.errors import ApiError, BadReply

T = TypeVar("T")

_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
_PROBLEM_MEMBERS = ("status", "title", "code", "detail")


def read(kind: type[T], reply: httpx.Response) -> T:
    with _expecting(reply):
        return _parse(kind, reply.json())


def read_page(kind: type[T], key: str, reply: httpx.Response) -> tuple[list[T], str | None]:
    """The items under `key`, and the cursor of the next page."""
    with _expecting(reply):
        page = reply.json()
        return [_parse(kind, item) for item in page[key]], page["next"]


def read_messages(kind: type[T], reply: httpx.Response) -> Iterator[T]:
    """Of a stream of server-sent events. Lines are parted by hand, as httpx also ends one at U+2028 in a name."""
    with _expecting(reply):
        if not reply.headers.get("content-type", "").startswith("text/event-stream"):
            raise ValueError("it is no stream")
        rest = b""
        for chunk in reply.iter_bytes():
            *lines, rest = (rest + chunk).split(b"\n")
            yield from (_parse(kind, json.loads(line[5:])) for line in lines if line.startswith(b"data:"))


def read_text(media_type: str, reply: httpx.Response) -> str:
    with _expecting(reply):
        if not reply.headers.get("content-type", "").startswith(media_type):
            raise ValueError(f"it is not {media_type}")
        return reply.content.decode("utf-8-sig")


def read_error(reply: httpx.Response) -> ApiError:
    status, wait = reply.status_code, _retry_after(reply.headers.get("retry-after", ""))
    try:
        problem = reply.json()
    except ValueError:
        problem = None
    match problem:
        case {"code": str(code), "detail": str(detail)}:
            extras = {name: value for name, value in problem.items() if name not in _PROBLEM_MEMBERS}
            return ApiError(status, code, detail, extras, wait)
    cause = (
        f"It points to {reply.headers['location']}"
        if reply.has_redirect_location
        else "That is not Blackjack's own error"
    )
    return ApiError(status, None, f"{_site(reply)} answered {status} {reply.reason_phrase}. {cause}.", {}, wait)


def _parse(kind: type[T], data: Any) -> T:
    if kind not in (State, Room):
        found: T = _adapter(kind).validate_python(data)
        return found
    found = _adapter(kind).validate_python(data | {"events": [], "room": None})
    if isinstance(found, State | Room):
        found.events = [_event(event) for event in data["events"]]
    if isinstance(found, State) and data.get("room"):
        found.room = _parse(Room, data["room"])
    return found


def _event(sent: Any) -> Any:
    """A new kind of event keeps all that it came with, even where it puts a known field to another use."""
    try:
        return sent | _adapter(Event).validate_python(sent)
    except ValidationError:
        return sent


@contextmanager
def _expecting(reply: httpx.Response) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError) as error:
        raise BadReply(f"{_site(reply)} sent a reply that is not Blackjack's. Is that the API's address?") from error


def _site(reply: httpx.Response) -> str:
    """The path is left out, since a game's id is as good as a key to it."""
    return f"{reply.url.scheme}://{reply.url.netloc.decode()}"


def _retry_after(header: str) -> float | None:
    """It is either seconds or a date."""
    if header.isdecimal():
        return float(header)
    try:
        then = parsedate_to_datetime(header)
    except (ValueError, OverflowError):
        return None
    return max(0, (then.replace(tzinfo=then.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
