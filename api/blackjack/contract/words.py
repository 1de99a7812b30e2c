"""What the replies have in common."""

from dataclasses import dataclass, field
from typing import Annotated, Any, TypeVar, dataclass_transform, get_args

from pydantic import ConfigDict, WithJsonSchema, with_config

from blackjack.game import actions, results
from blackjack.game.round import RoundPhase

T = TypeVar("T")

DOCUMENTED = ConfigDict(use_attribute_docstrings=True, json_schema_serialization_defaults_required=True)


@dataclass_transform(field_specifiers=(field,))
def reply(cls: type[T]) -> type[T]:
    """A plain dataclass, which is several times quicker than a model to make and to write as JSON."""
    return with_config(DOCUMENTED)(dataclass(cls))


def one_of(*words: Any) -> WithJsonSchema:
    """Lists today's words in the description, but reads any: a later release may add more."""
    return WithJsonSchema({"type": "string", "enum": list(words)})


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
