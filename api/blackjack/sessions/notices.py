"""What people in a room are told about each other: who comes and goes, and their reactions."""

from typing import Literal, NamedTuple

from blackjack.sessions.common import Identity, LossReason

KEPT_VERSIONS = 20
"""A notice outlasts its version, so that a client that skips a few versions still sees it."""
REACTION_SECONDS = 2
"""The shortest time between one seat's reactions."""

REACTIONS = {
    "hello": ("👋", "Hello!"),
    "good-luck": ("🍀", "Good luck!"),
    "nice-hand": ("👏", "Nice hand!"),
    "wow": ("😮", "Wow!"),
    "ouch": ("😖", "Ouch!"),
    "good-game": ("🤝", "Good game!"),
}
"""The emoji and label of each. There is no free text, so there is nothing to moderate."""

NoticeType = Literal["sat_down", "left", "skipped", "reaction", LossReason]


class Notice(NamedTuple):
    version: int
    type: NoticeType
    seat: int
    who: Identity
    reaction: str | None = None


def recent(notices: tuple[Notice, ...], version: int) -> tuple[Notice, ...]:
    return tuple([notice for notice in notices if notice.version > version - KEPT_VERSIONS])
