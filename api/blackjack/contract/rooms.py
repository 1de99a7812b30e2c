"""What a room has besides its cards: notices, reactions, a tournament and an invitation."""

from typing import Annotated

from blackjack.contract.common import Chips, one_of, reply


@reply
class Reaction:
    """One of the fixed messages that a seat can send."""

    name: str
    emoji: str
    label: str


@reply
class Reactions:
    """Every reaction."""

    reactions: list[Reaction]


@reply
class Notice:
    """Something that a person did, or that happened to them, other than a bet or a move."""

    version: int
    """The room's version in which it happened. Show the notices that are later than the last version that you saw."""
    type: Annotated[str, one_of("sat_down", "left", "removed", "idle", "skipped", "reaction")]
    """`removed` and `skipped` are the host's doing. With `idle`, the person lost their seat for not playing."""
    seat: int
    name: str
    """The person, as `Seat.name` shows them."""
    reaction: Reaction | None


@reply
class Standing:
    """One seat's place in a tournament."""

    seat: int
    chips: Chips
    """The seat's chips after the last finished round."""
    place: int
    """From 1. Seats that tie share a place."""
    name: str
    """Who plays for this seat, as `Seat.name` shows them."""
    out: bool
    """Whether they could not pay the minimum, or left, before the tournament's end."""
    left: bool
    """Whether they have left the seat, which may now be someone else's."""
    behind: Chips | None
    """The distance from the leader's chips. Set only in the last five rounds, for the seats that are still in."""


@reply
class Tournament:
    """A fixed number of rounds from equal chips, which the seat with the most chips wins."""

    state: Annotated[str, one_of("gathering", "playing", "finished")]
    rounds: int
    chips: int
    """The chips that each seat starts with."""
    round: int
    """The round that is being bet on or played, from 1. It is 0 while gathering, and at the end the last one dealt."""
    first_seat: int | None
    """The seat that gets the first card and plays first in that round. Null while gathering."""
    standings: list[Standing]
    """Best first. While gathering, these are the seats taken so far."""


@reply
class Invitation:
    """How others can join a room."""

    link: str
    shared: bool
    """Whether another device can open the link. If not, the server must be started with `--share`."""
    qr_code: str | None
    """The link's QR code, as the `data:` URL of an SVG image. Null unless `shared`."""
