"""A table by name, and changes to its rules."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, create_model

from blackjack.contract.words import one_of
from blackjack.game.rules import RULE_TYPES, RULES, RuleConflict, Rules
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.inputs.base import (
    ANY_CASE,
    DECIMAL,
    WHOLE,
    Invalid,
    RequestModel,
    default,
    field_errors,
    name_among,
    several_of,
    shortened,
)
from blackjack.inputs.suggestions import did_you_mean, meant


def _table_name(value: object) -> object:
    if not isinstance(value, str):
        return value
    return name_among("table", value, TABLES)


TableName = Annotated[str, BeforeValidator(_table_name), one_of(*TABLES)]


class _Changes(RequestModel):
    field_noun: ClassVar[str] = "rule"

    @classmethod
    def null_is_a_value(cls, name: str) -> bool:
        return None in (RULES[name].choices or ())


def _as_sent(name: str, kind: Any) -> Any:
    """A rule's type as people write it. Its default is never read, and never shown."""
    rule = RULES[name]
    if rule.several:
        return Annotated[several_of(rule.choices or {}), Field(default_factory=lambda: None)]
    low, high = rule.range or (None, None)
    optional = Field(default_factory=lambda: None, ge=low, le=high, strict=kind in (bool, float) or None)
    return Annotated[kind, optional, {int: WHOLE, float: DECIMAL}.get(kind, ANY_CASE)]


RuleChanges = create_model(
    "RuleChanges",
    __base__=_Changes,
    __doc__="Values that replace the table's. `Rules` says what each means.",
    **{name: _as_sent(name, kind) for name, kind in RULE_TYPES.items()},
)


class AtTable(RequestModel):
    table: TableName = default(DEFAULT_TABLE)
    """`classic` unless named."""
    rules: RuleChanges | None = None  # type: ignore[valid-type]

    @classmethod
    def explain_unknown(cls, name: str) -> str:
        rule, _ = meant(shortened(name), [*RULES, *cls.model_fields]) or ("", False)
        if rule in RULES:
            guess = "" if name == rule else f"there is no field {shortened(name)!r}. {did_you_mean(name, [rule])}"
            return f'{guess}{rule!r} is a rule, so it goes inside rules: {{"rules": {{"{rule}": …}}}}'
        return super().explain_unknown(name)

    def chosen_rules(self) -> Rules:
        changes: RequestModel | None = self.rules
        with field_errors("rules"):
            try:
                return replace(TABLES[self.table].rules, **(changes.model_dump(exclude_unset=True) if changes else {}))
            except RuleConflict as conflict:
                raise Invalid([{"field": "rules", "message": str(conflict), "advice": conflict.advice}]) from conflict
