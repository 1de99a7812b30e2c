"""A room as the JSON text that is stored: its game as any other's, with who sits at it."""

import orjson

from blackjack.room import Person, Room
from blackjack.storage.snapshots import game_fields, game_from

_OF_ROOM = ("table", "arranged", "stacked", "listed", "turn_seconds", "bots", "since", "time_used", "hurried")
_OF_PERSON = ("game", "owner", "name", "active_at", "bet_at", "away", "gone", "acted_in", "times_acted", "last_action")


def dump_room(room: Room) -> str:
    people = [(seat, {name: getattr(person, name) for name in _OF_PERSON}) for seat, person in room.people.items()]
    fields = {name: getattr(room, name) for name in _OF_ROOM}
    return orjson.dumps(fields | {"game": game_fields(room.game), "people": people}).decode()


def load_room(room_id: str, snapshot: str) -> Room:
    """A field that is missing is newer than the snapshot, and has its default."""
    data = orjson.loads(snapshot)
    return Room(
        id=room_id,
        game=game_from(data["game"])._replace(shared=True),
        people={seat: Person(**person) for seat, person in data["people"]},
        **{name: data[name] for name in _OF_ROOM if name in data},
    )
