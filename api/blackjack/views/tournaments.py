"""A room's tournament as a reply."""

from blackjack.contract import rooms as reply
from blackjack.players.labels import bot_label, person_label
from blackjack.sessions.common import Identity
from blackjack.sessions.room import Room
from blackjack.sessions.seating import occupants
from blackjack.sessions.tournament import Tournament


def label(seat: int, who: Identity | None) -> str:
    return person_label(seat, who.name, who.nickname) if who else bot_label(seat)


def tournament(room: Room, own: Tournament) -> reply.Tournament:
    if own.state == "gathering":
        seated = own._replace(entrants=own.started(occupants(room)).entrants)
        return reply.Tournament(own.state, own.rounds, own.chips, 0, None, _standings(seated))
    # Between rounds, describe the round that is being bet on.
    is_betting = own.state == "playing" and not room.game.open_round and bool(own.still_in)
    first_seat = own.next_first_seat if is_betting else own.last_first_seat
    number = own.played + (own.state == "playing")
    return reply.Tournament(
        own.state, own.rounds, own.chips, number, None if first_seat < 0 else first_seat, _standings(own)
    )


def _standings(own: Tournament) -> list[reply.Standing]:
    return [
        reply.Standing(
            seat=entrant.seat,
            chips=entrant.chips.chips,
            place=place,
            name=label(entrant.seat, entrant.who),
            out=bool(entrant.out),
            left=entrant.left,
            behind=own.behind(entrant.seat).chips if own.in_last_rounds and not entrant.out else None,
        )
        for place, entrant in own.standings()
    ]
