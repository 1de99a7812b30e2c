"""What a room's host can do. The caller has checked the host's key."""

from blackjack.sessions.common import NotNow, Strategy
from blackjack.sessions.room import Room
from blackjack.sessions.seating import free_seats, occupants, with_empty_seat, without_bot
from blackjack.sessions.tournament import MIN_ENTRANTS


def max_bots(room: Room) -> int:
    """Bots may take any seat without a person, but must leave at least one seat for people."""
    return len(room.game.seats) - max(len(room.people), 1)


def changed(room: Room, bots: int | None, turn_seconds: int | None, now: float) -> Room:
    """None leaves a setting as it is. `bots` is at most `max_bots`."""
    room = room.next_version()
    if bots is not None and bots != len(room.bots):
        room = _with_bots(room, bots)
    if turn_seconds is not None and turn_seconds != room.turn_seconds:
        room = _with_turn_seconds(room, turn_seconds, now)
    return room


def skipped(before: Room, seat: int, now: float, strategy: Strategy) -> Room:
    """Stop waiting for a person. They are away until they next bet."""
    if seat not in before.waiting_for:
        raise NotNow(f"The room is not waiting for seat {seat}, so there is nothing to skip.")
    room = before.next_version().with_person(seat, away=True).with_notice("skipped", seat)
    if room.running and not room.game.open_round:
        room = room.with_minimum_bet(seat, now)
    return room.advance(before, now, strategy)


def removed(room: Room, seat: int, now: float, strategy: Strategy) -> Room:
    if seat not in room.present:
        advice = " To remove a bot, lower the room's bots." if seat in room.bots else ""
        raise NotNow(f"No person is in seat {seat}.{advice}")
    return room.leave(seat, now, strategy, lost="removed")


def started(room: Room, now: float) -> Room:
    """Start the tournament, or its rematch. The shoe carries on."""
    if not room.tournament:
        raise NotNow("This room has no tournament. To play one, make a room with 'tournament'.")
    if room.running:
        raise NotNow("The tournament has started already.")
    if len(seated := occupants(room)) < MIN_ENTRANTS:
        raise NotNow("A tournament needs two seats. Wait for another player, or add a bot.")
    game = room.game.next_version().reopened(room.tournament.chips)
    room = room._replace(game=game, tournament=room.tournament.started(seated)).with_full_clock(now)
    for seat in room.present:
        room = room.with_person(seat, away=False, active_at=now)
    return room


def _with_bots(room: Room, bots: int) -> Room:
    """Add bots to the leftmost free seats, or remove the rightmost ones."""
    if room.running:
        raise NotNow("The bots cannot change until the tournament has finished.")
    for seat in room.bots[bots:]:
        room = without_bot(room, seat)
    for seat in free_seats(room)[: bots - len(room.bots)]:
        room = with_empty_seat(room, seat)._replace(bots=tuple(sorted((*room.bots, seat))))
    return room


def _with_turn_seconds(room: Room, turn_seconds: int, now: float) -> Room:
    """A running clock restarts, so that a shorter limit does not time anyone out immediately."""
    room = room._replace(turn_seconds=turn_seconds, since=max(room.since, now), time_used=0)
    for seat, person in room.people.items():
        if person.bet_at is not None:
            room = room.with_person(seat, bet_at=max(person.bet_at, now))
    return room
