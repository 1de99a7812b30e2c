"""What the server offers, and how it refuses."""

from typing import Annotated, NotRequired

from pydantic import with_config
from typing_extensions import TypedDict

from blackjack.contract.words import DOCUMENTED, Action, one_of, reply
from blackjack.game.rules import Rules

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
"""Each problem's code, and the status that it comes with."""


@reply
class Table:
    """A named set of rules."""

    name: str
    title: str
    description: str
    rules: Rules


@reply
class Tables:
    """Every table. The first is the default."""

    tables: list[Table]


@reply
class RuleChoice:
    """One value of a rule that takes words."""

    value: str | None
    label: str


@reply
class RuleField:
    """A rule, as a form would ask for it."""

    name: str
    label: str
    group: str
    """A heading for the rules that belong together."""
    kind: Annotated[str, one_of("flag", "number", "share", "choice", "list")]
    """A `number` is whole. A `share` is from 0 to 1, and its label speaks of it in percent.
    A `list` holds any of its choices."""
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
    """To 1."""


@reply
class PayTable:
    """A side bet. It pays the first line that fits."""

    name: str
    title: str
    description: str
    results: list[PayLine]


@reply
class PayTables:
    """Every side bet. A table's rules say which it offers."""

    side_bets: list[PayTable]


@reply
class CardStyles:
    """The names that a card image's `style` takes. The first of each is the default."""

    faces: list[str]
    backs: list[str]


@reply
class Health:
    """The server and its database answer."""

    status: str
    """`ok`, or `full` while games go on but no new one can be made."""
    version: str


@with_config(DOCUMENTED)
class FieldError(TypedDict):
    """What is wrong with one field."""

    field: str
    message: str
    advice: NotRequired[str]
    """Where rules conflict: the message as a sentence for a form, with the labels from `GET /rules`."""


@with_config(DOCUMENTED)
class Problem(TypedDict):
    """An error, in the form of RFC 9457."""

    status: int
    title: str
    detail: str
    """What went wrong and what to do, for a person."""
    code: Annotated[str, one_of(*STATUS_OF)]
    errors: NotRequired[list[FieldError]]
    """With `invalid_request`."""
    allowed_actions: NotRequired[list[Action]]
    """With `action_not_allowed`."""
    version: NotRequired[int]
    """With `version_mismatch`: the game's version now."""
    maybe_done: NotRequired[bool]
    """With `unavailable`: true where the request may have been carried out all the same."""
