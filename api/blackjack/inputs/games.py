"""The bodies that make and deal a game."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from blackjack.game.bets import MOST_BOXES_OF_A_SEAT, Bet, BetError, check_bankroll
from blackjack.game.rules import Rules
from blackjack.game.side_bets import SIDE_BETS
from blackjack.inputs.base import WHOLE, Invalid, RequestModel, default, field_errors, name_among, read_by, whole_number
from blackjack.inputs.cards import Cards
from blackjack.inputs.tables import AtTable

LONGEST_SEED = 200
_NO_TABLES_BET = -1
_MOST_BOXES_READ = 10


def _seed(value: object) -> str:
    # Past 2**53 a float may not be the number that was written.
    if type(value) is int or (type(value) is float and value.is_integer() and abs(value) < 2**53):
        value = str(int(value))
    if not isinstance(value, str) or len(value) > LONGEST_SEED:
        raise ValueError(f"must be an integer, or text of up to {LONGEST_SEED} characters")
    return value


def _bet(value: object) -> int:
    """What is no whole number is refused later, as any other wrong bet is, where the table's limits are known."""
    try:
        return whole_number(value)
    except ValueError:
        return _NO_TABLES_BET


def _side_bets(value: object) -> dict[str, int]:
    if not isinstance(value, dict):
        raise ValueError('must give the chips on each side bet by its name, as in {"21+3": 5}')
    stakes: dict[str, int] = {}
    for written, chips in value.items():
        if (name := name_among("side bet", written, SIDE_BETS)) in stakes:
            raise ValueError(f"names {name} twice")
        if chips is not None:
            stakes[name] = _bet(chips)
    return stakes


def _boxes(value: object) -> object:
    """A few too many are refused later, where the table's own limit is known. A great many are not even read."""
    if not isinstance(value, list):
        raise ValueError('must be a list, as in [{"bet": 10}, {"bet": 25}]')
    if len(value) > _MOST_BOXES_READ:
        raise ValueError(f"has {len(value)} boxes, and no table gives a player more than {MOST_BOXES_OF_A_SEAT}")
    return value


Chips = Annotated[int, read_by(_bet, {"type": "integer"})]
SideBets = Annotated[
    dict[str, int], read_by(_side_bets, {"type": "object", "additionalProperties": {"type": "integer"}})
]
Seed = Annotated[str, read_by(_seed, {"type": "integer"}, {"type": "string", "maxLength": LONGEST_SEED})]


class WithShoe(AtTable):
    seed: Seed | None = None
    """The same seed and moves give the same cards. `7` and `"7"` are one seed."""
    cards: Cards = Field(default_factory=tuple)
    """Cards to put on top of the first shoe, first dealt first: `"10S KH 6D 9C"`, or a list."""


class NewGame(WithShoe):
    """A game alone, or a seat in a room. A seed, stacked cards or changed rules make a game unranked."""

    room: Annotated[str, Field(max_length=100)] | None = None
    """A room's id, to sit down in. The table, the rules and the shoe are then the room's."""
    seat: Annotated[int, WHOLE] | None = None
    """Which of its seats, from 0. The default is the first that is free."""
    idempotency_key: Annotated[str, Field(min_length=22, max_length=100)] | None = None
    """Random text, such as a UUID, and as secret as a game's id. Sitting down again with it gives the same seat."""
    bankroll: Annotated[int, WHOLE] | None = None
    """Whole chips, from the table's `min_bet` to 1,000,000,000. Without one, chips are unlimited."""

    def check_place(self) -> None:
        if self.room is None and (of_seat := self.model_fields_set & {"seat", "idempotency_key"}):
            raise Invalid.field(min(of_seat), "is for sitting down in a room: send the room's id as room")
        if self.room is not None and (own := self.model_fields_set & WithShoe.model_fields.keys()):
            raise Invalid.field(min(own), "is the room's to choose, so a seat takes none. It goes with POST /rooms")

    def chosen_seat(self, seats: int) -> int | None:
        if self.seat is not None and not 0 <= self.seat < seats:
            raise Invalid.field("seat", f"must be from 0 to {seats - 1} in this room")
        return self.seat

    def chosen_bankroll(self, rules: Rules) -> int | None:
        if self.bankroll is not None:
            with field_errors("bankroll"):
                check_bankroll(rules, self.bankroll)
        return self.bankroll


class BoxBet(RequestModel):
    """The stakes on one box."""

    bet: Chips | None = None
    """Whole chips. The default is the state's `next_bet`. A table without bets takes only 0."""
    side_bets: SideBets | None = None
    """Whole chips, from 1 to `max_bet`, by the name of each side bet: `{"21+3": 5}`."""


class Deal(BoxBet):
    """The stakes for a round: `bet` and `side_bets` for one box, or else `boxes`."""

    boxes: Annotated[list[BoxBet], BeforeValidator(_boxes)] | None = None
    """From the left. There may be up to the state's `max_boxes`."""

    def bets(self) -> list[Bet]:
        if self.boxes is not None and (beside := self.model_fields_set - {"boxes"}):
            raise Invalid.field(min(beside), "goes inside each of the boxes, where there are boxes")
        return [Bet(box.bet, box.side_bets or {}) for box in ([self] if self.boxes is None else self.boxes)]

    def field_of(self, error: BetError) -> str:
        """Where in this body the fault lies."""
        name = f"side_bets.{error.side_bet}" if error.side_bet else "bet"
        if self.boxes is None:
            return name
        return "boxes" if error.box is None else f"boxes.{error.box}.{name}"


class PassiveMove(RequestModel):
    """A stay or a decline."""

    automatic: Annotated[bool, default(False, strict=True)]
    """The front end makes it, to play out a round for a player who is leaving. It is then never a mistake."""
