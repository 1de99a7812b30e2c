"""A room as the JSON text that is stored: its game, in the same form as a solo game, and the people at it."""

import orjson

from blackjack.sessions.common import Person
from blackjack.sessions.room import Room
from blackjack.storage.snapshots import game_fields, game_from, set_up_from

_ROOM_FIELDS = ("table", "listed", "turn_seconds", "bots", "since", "time_used", "hurried")
_PERSON_FIELDS = (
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
)


def dump_room(room: Room) -> str:
    people = [
        (seat, {"game": person.game_id} | {name: getattr(person, name) for name in _PERSON_FIELDS})
        for seat, person in room.people.items()
    ]
    fields = {name: getattr(room, name) for name in _ROOM_FIELDS}
    set_up = {"arranged": room.set_up != "standard", "stacked": room.set_up == "stacked"}
    return orjson.dumps(fields | set_up | {"game": game_fields(room.game), "people": people}).decode()


def load_room(room_id: str, snapshot: str) -> Room:
    """A field that is newer than the snapshot gets its default."""
    data = orjson.loads(snapshot)
    return Room(
        id=room_id,
        set_up=set_up_from(arranged=data["arranged"], stacked=data["stacked"]),
        game=game_from(data["game"])._replace(shared=True),
        people={seat: Person(person.pop("game"), **person) for seat, person in data["people"]},
        **{name: data[name] for name in _ROOM_FIELDS if name in data},
    )
