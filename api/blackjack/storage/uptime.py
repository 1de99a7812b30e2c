"""How long the service has run without an outage. While anyone is seated in a room, servers write a heartbeat."""

from typing import NamedTuple

from sqlalchemy import bindparam, select, update

from blackjack.sessions.timeouts import SHORTEST_OUTAGE
from blackjack.storage.schema import uptime
from blackjack.storage.transaction import Precompiled, Transaction

_MAX_CLOCK_SKEW = 60
"""Seconds that another server's clock may be ahead. A heartbeat further ahead means that the clock was set back."""
_READ = Precompiled(select(uptime.c.since, uptime.c.last_seen))
_SAVE = Precompiled(update(uptime).values(since=bindparam("since"), last_seen=bindparam("now")))


class Uptime(NamedTuple):
    since: float
    heartbeat_age: float
    """Seconds since any server's last heartbeat."""


def read(tx: Transaction, now: float) -> Uptime:
    """If the last heartbeat is too old, there has been an outage, and the uptime starts now."""
    since, last_seen = tx.row(_READ)
    heartbeat_age = now - last_seen
    return (
        Uptime(since, heartbeat_age)
        if -_MAX_CLOCK_SKEW < heartbeat_age <= SHORTEST_OUTAGE
        else Uptime(now, abs(heartbeat_age))
    )


def write_heartbeat(tx: Transaction, since: float, now: float) -> None:
    tx.run(_SAVE, since=since, now=now)
