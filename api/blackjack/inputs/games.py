"""Request bodies for creating a game, dealing and moving."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from blackjack.game.bets import MAX_BOXES_PER_SEAT, Bet, BetError, check_bankroll
from blackjack.game.rules import Rules
from blackjack.game.side_bets import SIDE_BETS
from blackjack.inputs.base import (
    INTEGER,
    InvalidInput,
    RequestModel,
    default,
    field_errors,
    integer_or_negative,
    match_name,
    parsed_by,
)
from blackjack.inputs.cards import Cards
from blackjack.inputs.tables import TableRequest
from blackjack.players.labels import checked_nickname
from blackjack.players.names import MAX_NAME_LENGTH

MAX_SEED_LENGTH = 200
_MAX_BOXES_PARSED = 10


def _seed(value: object) -> str:
    # Above 2**53 a float loses precision, so it may differ from the number that was sent.
    if type(value) is int or (type(value) is float and value.is_integer() and abs(value) < 2**53):
        value = str(int(value))
    if not isinstance(value, str) or len(value) > MAX_SEED_LENGTH:
        raise ValueError(f"must be an integer, or text of up to {MAX_SEED_LENGTH} characters")
    return value


def _side_bets(value: object) -> dict[str, int]:
    if not isinstance(value, dict):
        raise ValueError('must map side bet names to chips, as in {"21+3": 5}')
    stakes: dict[str, int] = {}
    for key, chips in value.items():
        if (name := match_name("side bet", key, SIDE_BETS)) in stakes:
            raise ValueError(f"has {name} twice")
        if chips is not None:
            stakes[name] = integer_or_negative(chips)
    return stakes


def _boxes(value: object) -> object:
    """Rejects a very long list without parsing it. A small excess is rejected later, with the table's own limit."""
    if not isinstance(value, list):
        raise ValueError('must be a list, as in [{"bet": 10}, {"bet": 25}]')
    if len(value) > _MAX_BOXES_PARSED:
        raise ValueError(f"has {len(value)} boxes, but no table allows a player more than {MAX_BOXES_PER_SEAT}")
    return value


Chips = Annotated[int, parsed_by(integer_or_negative, {"type": "integer"})]
SideBets = Annotated[
    dict[str, int], parsed_by(_side_bets, {"type": "object", "additionalProperties": {"type": "integer"}})
]
Seed = Annotated[str, parsed_by(_seed, {"type": "integer"}, {"type": "string", "maxLength": MAX_SEED_LENGTH})]
Nickname = Annotated[
    str, AfterValidator(checked_nickname), Field(json_schema_extra={"minLength": 1, "maxLength": MAX_NAME_LENGTH})
]


def check_seat(seat: int, seats: int) -> int:
    if not 0 <= seat < seats:
        raise InvalidInput.field("seat", f"must be from 0 to {seats - 1} in this room")
    return seat


class SetUpRequest(TableRequest):
    seed: Seed | None = None
    """The same seed and moves give the same cards. `7` and `"7"` are the same seed."""
    cards: Cards = Field(default_factory=tuple)
    """Cards to stack on top of the first shoe, in dealing order: `"10S KH 6D 9C"`, or a list."""


class NewGame(SetUpRequest):
    """Creates a solo game, or takes a seat in a room. A seed, stacked cards or custom rules make a game unranked."""

    room: Annotated[str, Field(max_length=100)] | None = None
    """The id of a room to join. The game then uses the room's table, rules and shoe."""
    seat: Annotated[int, INTEGER] | None = None
    """The seat to take in the room, counting from 0. The default is the first free seat, or else a bot's."""
    nickname: Nickname | None = None
    """What a guest is called in the room. It follows the rules for names, and may not be a registered player's."""
    idempotency_key: Annotated[str, Field(min_length=22, max_length=100)] | None = None
    """Random text, such as a UUID. Joining again with the same key returns the same seat, so keep it secret."""
    bankroll: Annotated[int, INTEGER] | None = None
    """The starting chips: a whole number from the table's `min_bet` to 1,000,000,000. The default is unlimited.
    A tournament ignores it."""

    def check_room_fields(self) -> None:
        if self.room is None and (seat_fields := self.model_fields_set & {"seat", "nickname", "idempotency_key"}):
            raise InvalidInput.field(min(seat_fields), "is only for joining a room: also send its id as 'room'")
        if self.room is not None and (room_fields := self.model_fields_set & SetUpRequest.model_fields.keys()):
            raise InvalidInput.field(min(room_fields), "is set by the room: send it to POST /rooms instead")

    def chosen_seat(self, seats: int) -> int | None:
        return None if self.seat is None else check_seat(self.seat, seats)

    def chosen_nickname(self, *, signed_in: bool) -> str | None:
        if self.nickname and signed_in:
            raise InvalidInput.field("nickname", "is only for guests: a player's seat shows their name")
        return self.nickname

    def chosen_bankroll(self, rules: Rules) -> int | None:
        if self.bankroll is not None:
            with field_errors("bankroll"):
                check_bankroll(rules, self.bankroll)
        return self.bankroll


class BoxBet(RequestModel):
    """The bets on one box."""

    bet: Chips | None = None
    """The bet in whole chips. The default is the state's `next_bet`. A table without betting accepts only 0."""
    side_bets: SideBets | None = None
    """Maps side bet names to whole chips, from 1 to `max_bet`: `{"21+3": 5}`."""


class Deal(BoxBet):
    """The bets for a round. Send either `bet` and `side_bets` for one box, or `boxes`."""

    boxes: Annotated[list[BoxBet], BeforeValidator(_boxes)] | None = None
    """The bets on each box, from left to right, up to the state's `max_boxes`."""

    def bets(self) -> list[Bet]:
        if self.boxes is not None and (misplaced := self.model_fields_set - {"boxes"}):
            raise InvalidInput.field(
                min(misplaced), "cannot be sent alongside 'boxes': put it inside each of the boxes"
            )
        return [Bet(box.bet, box.side_bets or {}) for box in ([self] if self.boxes is None else self.boxes)]

    def field_of(self, error: BetError) -> str:
        """The path of the field in this body that caused the error."""
        name = f"side_bets.{error.side_bet}" if error.side_bet else "bet"
        if self.boxes is None:
            return name
        return "boxes" if error.box is None else f"boxes.{error.box}.{name}"


class PassiveMove(RequestModel):
    """The optional body of `stay` and `decline`."""

    automatic: Annotated[bool, default(False, strict=True)]
    """Set this when a front end finishes the round for a player who is leaving. The move is then never a mistake."""
