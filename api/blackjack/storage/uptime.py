"""Since when the service has run without an outage. While people sit in rooms, the servers keep noting the time."""

from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from blackjack.room import SHORTEST_OUTAGE
from blackjack.storage.schema import uptime
from blackjack.storage.transaction import Precompiled, Transaction

_MOST_SKEW = 60
"""Seconds that another server's clock may be ahead. A note from further ahead means that the clock was set back."""
_READ = Precompiled(select(uptime.c.since, uptime.c.last_seen))
_SAVE = Precompiled(update(uptime).values(since=bindparam("since"), last_seen=bindparam("now")))


class Uptime(NamedTuple):
    since: float
    silent_for: float
    """Seconds since any server last noted that it was up."""


def read(tx: Transaction, now: float) -> Uptime:
    """An outage that no server has noted yet ends now."""
    since, last_seen = tx.row(_READ)
    silent_for = now - last_seen
    return Uptime(since, silent_for) if -_MOST_SKEW < silent_for <= SHORTEST_OUTAGE else Uptime(now, abs(silent_for))


def note(tx: Transaction, since: float, now: float) -> None:
    tx.defer(_SAVE, since=since, now=now)
