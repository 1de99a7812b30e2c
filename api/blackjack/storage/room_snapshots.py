"""A room as the JSON text that is stored: its game, in the same form as a solo game, and the people at it."""

from operator import attrgetter
from typing import Any

import orjson

from blackjack.game.money import Money
from blackjack.sessions.common import Identity, Person
from blackjack.sessions.notices import Notice
from blackjack.sessions.room import Room
from blackjack.sessions.tournament import Entrant, Tournament
from blackjack.storage.snapshots import Fields, game_fields, game_from, set_up_from

_ROOM_FIELDS = ("table", "listed", "turn_seconds", "since", "time_used", "hurried", "host")
_PERSON_FIELDS = (
    "game_id",
    "owner",
    "name",
    "active_at",
    "bet_at",
    "away",
    "gone",
    "acted_in",
    "times_acted",
    "last_action",
    "guest_rounds",
    "nickname",
    "lost",
    "reacted_at",
)
"""A person is stored as a list in this order, so a new field goes at the end."""
_TOURNAMENT_FIELDS = ("rounds", "chips", "state", "played", "last_first_seat")
_person_values = attrgetter(*_PERSON_FIELDS)


def dump_room(room: Room) -> str:
    fields = {name: getattr(room, name) for name in _ROOM_FIELDS} | {
        "arranged": room.set_up != "standard",
        "stacked": room.set_up == "stacked",
        "bot_seats": room.bots,
        "game": game_fields(room.game),
        "people": [(seat, _person_values(person)) for seat, person in room.people.items()],
        "notices": [(one.version, one.type, one.seat, _dump_who(one.who), one.reaction) for one in room.notices],
        "tournament": room.tournament and _dump_tournament(room.tournament),
    }
    return orjson.dumps(fields).decode()


def load_room(room_id: str, snapshot: str) -> Room:
    """A field that is newer than the snapshot gets its default."""
    data = orjson.loads(snapshot)
    tournament = _load_tournament(data["tournament"]) if data.get("tournament") else None
    notices = [
        Notice(version, kind, seat, Identity(*who), reaction)
        for version, kind, seat, who, reaction in data.get("notices", ())
    ]
    return Room(
        id=room_id,
        set_up=set_up_from(arranged=data["arranged"], stacked=data["stacked"]),
        # Before format 3, bots always had the first seats, and only their number was stored.
        bots=tuple(data["bot_seats"] if "bot_seats" in data else range(data["bots"])),
        game=game_from(data["game"])._replace(shared=True, closed=bool(tournament and tournament.state != "playing")),
        people={seat: _load_person(person) for seat, person in data["people"]},
        notices=tuple(notices),
        tournament=tournament,
        **{name: data[name] for name in _ROOM_FIELDS if name in data},
    )


def _load_person(data: list[Any] | Fields) -> Person:
    if isinstance(data, dict):  # before format 3
        return Person(data.pop("game"), **data)
    return Person(**dict(zip(_PERSON_FIELDS, data, strict=False)))


def _dump_who(who: Identity) -> tuple[str | None, ...]:
    return who.owner, who.name, who.nickname


def _dump_tournament(tournament: Tournament) -> Fields:
    entrants = [
        (one.seat, one.who and _dump_who(one.who), one.chips.tenths, one.out, one.left) for one in tournament.entrants
    ]
    return {name: getattr(tournament, name) for name in _TOURNAMENT_FIELDS} | {"entrants": entrants}


def _load_tournament(data: Fields) -> Tournament:
    entrants = [
        Entrant(seat, who and Identity(*who), Money(tenths), out, left)
        for seat, who, tenths, out, left in data["entrants"]
    ]
    return Tournament(entrants=tuple(entrants), **{name: data[name] for name in _TOURNAMENT_FIELDS})
