"""Taking, claiming and giving up seats in a room."""

from blackjack.sessions.common import Identity, Person
from blackjack.sessions.room import Room
from blackjack.sessions.timeouts import idle

IDLE_BEFORE_REPLACED = 2 * 60


class SeatTaken(Exception):
    pass


def free_seats(room: Room) -> list[int]:
    return [seat for seat in range(len(room.game.seats)) if seat not in room.people and seat not in room.bots]


def occupants(room: Room) -> dict[int, Identity | None]:
    """By seat. None is a bot."""
    return {seat: person.identity for seat, person in room.present.items()} | dict.fromkeys(room.bots)


def seat_for(room: Room, wanted: int | None, newcomer: Person, now: float) -> int:
    """A free seat, or else a bot's, or else one whose player has been idle long enough to be replaced."""
    _refuse_second_seat(room, newcomer.owner)
    if any(person.game_id == newcomer.game_id for person in room.people.values()):
        raise SeatTaken("The seat that this idempotency_key took is no longer yours. Send a new key to sit down.")
    if room.running:
        raise SeatTaken("The tournament has started. Watch it, and sit down for the rematch when it has finished.")
    replaceable = [seat for active_at, seat in sorted(idle(room)) if active_at + IDLE_BEFORE_REPLACED <= now]
    free = free_seats(room)
    for seat in free or [*reversed(room.bots), *([] if room.tournament else replaceable)]:
        if wanted in (None, seat):
            return seat
    if free:
        raise SeatTaken(f"Seat {wanted} is taken. These are free: {', '.join(map(str, free))}.")
    if room.bots:
        raise SeatTaken(f"Seat {wanted} is taken. A bot can give up one of these: {', '.join(map(str, room.bots))}.")
    raise SeatTaken("Every seat in this room is taken. Watch until one is free, or make another room.")


def with_new_player(before: Room, seat: int, person: Person, bankroll: int | None, now: float) -> Room:
    room = with_empty_seat(before.next_version(), seat, bankroll)
    person = person._replace(active_at=now, acted_in=room.version)
    return room._replace(people=room.people | {seat: person}).with_notice("sat_down", seat).with_clock_from(before, now)


def with_empty_seat(room: Room, seat: int, bankroll: int | None = None) -> Room:
    """Prepare a seat for its next occupant. A bot gives it up, but still plays out any hand."""
    room = without_bot(room, seat)
    return room._replace(game=room.game.with_new_player(seat, room.tournament.chips if room.tournament else bankroll))


def without_bot(room: Room, seat: int) -> Room:
    bots = tuple([other for other in room.bots if other != seat])
    return room._replace(bots=bots, tournament=room.tournament and room.tournament.without(seat))


def claimed(room: Room, seat: int, owner: str, name: str) -> Room:
    _refuse_second_seat(room, owner)
    changes = {"owner": owner, "name": name, "nickname": None, "guest_rounds": room.game.round_number}
    room = room.next_version().with_person(seat, **changes)
    if not (tournament := room.tournament):
        return room
    who = room.people[seat].identity
    entrants = [one._replace(who=who) if one.seat == seat and not one.left else one for one in tournament.entrants]
    return room._replace(tournament=tournament._replace(entrants=tuple(entrants)))


def without_player(room: Room, owner: str, now: float) -> Room:
    """Remove a deleted player's id and name. The room is then due at once, so that play continues without them."""
    room = room.next_version()
    for seat, person in room.present.items():
        if person.owner == owner:
            room = room.with_leaver(seat, now)
    return _with_identity(room, owner, Identity())


def with_player_renamed(room: Room, owner: str, name: str) -> Room:
    return _with_identity(room.next_version(), owner, Identity(owner, name))


def _with_identity(room: Room, owner: str, new: Identity) -> Room:
    """Replace a player wherever the room names them: in a seat, a notice or the standings."""
    for seat, person in room.people.items():
        if person.owner == owner:
            room = room.with_person(seat, **new._asdict())
    notices = tuple([one._replace(who=new) if one.who.owner == owner else one for one in room.notices])
    if not (tournament := room.tournament):
        return room._replace(notices=notices)
    entrants = [one._replace(who=new) if one.who and one.who.owner == owner else one for one in tournament.entrants]
    return room._replace(notices=notices, tournament=tournament._replace(entrants=tuple(entrants)))


def _refuse_second_seat(room: Room, owner: str | None) -> None:
    if owner and any(person.owner == owner for person in room.present.values()):
        raise SeatTaken("You already have a seat in this room. GET /games lists it.")
