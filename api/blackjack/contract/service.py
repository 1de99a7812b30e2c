"""Tables, rules, side bets, card styles, health and errors."""

from typing import Annotated, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from blackjack.contract.common import DOCUMENTED, Action, TableRules, one_of, reply

STATUS_OF = {
    "malformed_json": 400,
    "malformed_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "action_not_allowed": 409,
    "no_decision": 409,
    "seat_taken": 409,
    "unknown_rule": 409,
    "version_mismatch": 412,
    "too_large": 413,
    "invalid_request": 422,
    "too_many_requests": 429,
    "internal_error": 500,
    "unavailable": 503,
}
"""The HTTP status for each error code."""


@reply
class Table:
    """A named set of rules."""

    name: str
    title: str
    description: str
    rules: TableRules
    max_seats: int = 1
    """The most seats that a room at this table can have."""
    group: str = ""
    """The heading under which related tables are listed."""
    rule_string: str = ""
    """The rules as text, such as `6D H17 DAS LS 75%`. As `rules`, without a table, it gives the same game."""


@reply
class ChosenRules:
    """A table's rules, with a request's changes."""

    table: str
    rules: TableRules
    rule_string: str


@reply
class Tables:
    """Every table. The first is the default."""

    tables: list[Table]


@reply
class RuleChoice:
    """One of the values that a `choice` or `list` rule accepts."""

    value: str | None
    label: str


@reply
class RuleField:
    """A rule, described so that a front end can build a form field for it."""

    name: str
    label: str
    group: str
    """The heading under which related rules are grouped."""
    kind: Annotated[str, one_of("flag", "number", "share", "choice", "list")]
    """A `number` is an integer. A `share` is a fraction from 0 to 1, which its label describes as a percentage.
    A `list` holds any number of the `choices`."""
    default: bool | int | float | str | list[str] | None
    min: int | None
    max: int | None
    choices: list[RuleChoice] | None


@reply
class RuleFields:
    """Every rule."""

    rules: list[RuleField]


@reply
class PayLine:
    """A line of a pay table."""

    result: str
    label: str
    pays: int
    """The payout odds: 25 means 25 to 1."""


@reply
class PayTable:
    """A side bet and its pay table. Only the first matching line is paid."""

    name: str
    title: str
    description: str
    results: list[PayLine]


@reply
class PayTables:
    """Every side bet. A table's rules say which it offers."""

    side_bets: list[PayTable]


@reply
class Bonus:
    """What one kind of undoubled 21 pays in place of even money."""

    name: str
    """As a hand's `bonus` gives it."""
    label: str
    pays: str
    """For example `3:2`."""


@reply
class Bonuses:
    """The pay table of the rule `bonus_21`."""

    bonuses: list[Bonus]


@reply
class CardStyles:
    """The values that a card image's `style` parameter accepts. The first in each list is the default."""

    faces: list[str]
    backs: list[str]


@reply
class Health:
    """Confirms that the server and its database are working."""

    status: str
    """`ok`, or `full` if existing games can continue but no new game can be created."""
    version: str


@with_config(DOCUMENTED)
class FieldError(TypedDict):
    """What is wrong with one field."""

    field: str
    message: str
    advice: NotRequired[str]
    """For conflicting rules: the message reworded for display in a form, using the labels from `GET /rules`."""


@with_config(DOCUMENTED)
class Problem(TypedDict):
    """An error, in the RFC 9457 problem details format."""

    status: int
    title: str
    detail: str
    """A human-readable explanation of what went wrong and what to do."""
    code: Annotated[str, one_of(*STATUS_OF)]
    errors: NotRequired[list[FieldError]]
    """Sent with `invalid_request`: the fields that are wrong."""
    allowed_actions: NotRequired[list[Action]]
    """Sent with `action_not_allowed`: the actions that are allowed now."""
    version: NotRequired[int]
    """Sent with `version_mismatch`: the game's current version."""
    reason: NotRequired[Annotated[str, one_of("removed", "idle")]]
    """Sent with `not_found`, for a seat that its player lost: the host removed them, or they were idle too long."""
    maybe_done: NotRequired[bool]
    """Sent with `unavailable`: true if the request may have taken effect despite the error."""
