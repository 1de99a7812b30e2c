"""What happens in a room when nobody acts: turns time out, idle players lose their seats, and outages stop clocks."""

from collections.abc import Iterator

from blackjack.sessions.common import Strategy
from blackjack.sessions.room import Room

# All in seconds.
SHORTEST_OUTAGE = 2.0
"""Servers cannot tell a shorter outage from a busy moment."""
IDLE_BEFORE_REMOVED = 30 * 60
EMPTY_BEFORE_DELETED = 24 * 3600


def is_deserted(room: Room) -> bool:
    return not (room.people or room.running)


def due(room: Room) -> float:
    """When the next timeout is due, unless someone acts first."""
    if is_deserted(room):
        return room.since + EMPTY_BEFORE_DELETED
    # A player who has left needs an automatic move or their seat freed now, unless the round waits for another.
    round_ = room.game.open_round
    for seat, person in room.people.items():
        if person.gone and not (round_ and round_.active_box.seat != seat and room.game.boxes_of(seat)):
            return room.since
    times = [room.deadline, *(active_at + IDLE_BEFORE_REMOVED for active_at, _ in idle(room))]
    return min((time for time in times if time is not None), default=room.since)


def idle(room: Room) -> Iterator[tuple[float, int]]:
    """The last activity and the seat of each player who is neither waiting for others nor under a time limit.

    Before and after a tournament everyone waits for the host, so anyone's activity counts for all of them.
    """
    if room.running:
        return
    for seat, person in room.present.items():
        phase = room.game.phase_of(seat)
        if room.tournament:
            yield max(anyone.active_at for anyone in room.people.values()), seat
        elif phase in ("ready", "finished") or (phase != "waiting" and room.deadline is None):
            yield person.active_at, seat


def hurried(room: Room, now: float) -> Room:
    """Start a full clock for a lone player, who has had no time limit so far."""
    return room.next_version().with_full_clock(now)._replace(hurried=True)


def after_outage(room: Room, ended: float) -> Room:
    """Restart every clock that was running before the outage."""
    began = ended - SHORTEST_OUTAGE
    if room.people and room.since < began:
        room = room._replace(since=ended, time_used=0)
    for seat, person in room.people.items():
        if person.active_at < began:
            room = room.with_person(seat, active_at=ended)
        if person.bet_at is not None and person.bet_at < began:
            room = room.with_person(seat, bet_at=ended)
    return room


def after_timeouts(stored: Room, now: float, outage_ended: float, strategy: Strategy) -> Room:
    """Apply every timeout that is due. The version advances only if the change is visible to players."""
    same_version = after_outage(stored, outage_ended)
    if (deadline := same_version.deadline) is not None and deadline < now - SHORTEST_OUTAGE:  # no server handled it
        same_version = after_outage(same_version, now)
    room = same_version.next_version()
    for active_at, seat in idle(same_version):
        if active_at + IDLE_BEFORE_REMOVED > now:
            continue
        if room.has_live_hand(seat):
            return hurried(same_version, now)
        room = room.with_leaver(seat, now, "idle")
    if (round_ := room.game.open_round) and room.deadline is not None and room.deadline <= now:
        room = room.with_person(round_.active_box.seat, away=True)
    room = room.advance(same_version, now, strategy)
    frees_a_seat = room.without_leavers(now).people.keys() != stored.people.keys()
    changed = frees_a_seat or room.game.round != stored.game.round or room.deadline != stored.deadline
    return room if changed else same_version
