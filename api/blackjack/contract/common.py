"""The decorator and the field types that all response types share."""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, TypeVar, dataclass_transform, get_args

from pydantic import (
    ConfigDict,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    with_config,
)

from blackjack.game import actions, results
from blackjack.game.round import RoundPhase
from blackjack.game.rules import RULES, Rules

T = TypeVar("T")

DOCUMENTED = ConfigDict(use_attribute_docstrings=True)
# Responses always include fields that have defaults. On a TypedDict, this would also mark optional keys as required.
_RESPONSE = DOCUMENTED | ConfigDict(json_schema_serialization_defaults_required=True)


@dataclass_transform(field_specifiers=(field,))
def reply(cls: type[T]) -> type[T]:
    """Declares a response type. A plain dataclass is several times faster to build and serialise than a model."""
    return with_config(_RESPONSE)(dataclass(cls))


def one_of(*values: Any) -> WithJsonSchema:
    """Lists the values as an enum in the schema, but accepts any string, since a later release may add more."""
    return WithJsonSchema({"type": "string", "enum": list(values)})


def _rules_as_sent(data: object, validate: ValidatorFunctionWrapHandler) -> object:
    """A later release may allow values that this one refuses, such as a new side bet. They are kept unchecked."""
    try:
        return validate(data)
    except ValidationError:
        if not isinstance(data, dict):
            raise
    known = {name: tuple(value) if isinstance(value, list) else value for name, value in data.items() if name in RULES}
    rules = object.__new__(Rules)
    vars(rules).update(asdict(Rules()) | known)
    return rules


TableRules = Annotated[Rules, WrapValidator(_rules_as_sent)]
Action = Annotated[str, one_of(*actions.ACTIONS)]
Move = Annotated[str, one_of(*get_args(actions.Move))]
Phase = Annotated[str, one_of("ready", "waiting", *get_args(RoundPhase))]
Status = Annotated[str, one_of("playing", "waiting", "bust", "surrendered", "done")]
Outcome = Annotated[str, one_of(*get_args(results.Outcome))]
Reason = Annotated[str, one_of(*get_args(results.Reason))]
EventType = Annotated[
    str,
    one_of(
        "clear",
        "shuffle",
        "card",
        "side_bet",
        "insure",
        "insurance_result",
        "double",
        "split",
        "surrender",
        "reveal",
        "result",
    ),
]
Chips = Annotated[int | float, WithJsonSchema({"type": "number"})]
