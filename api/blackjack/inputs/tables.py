"""The `table` and `rules` fields: a table's name, and overrides for its rules."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, create_model

from blackjack.contract.common import one_of
from blackjack.game.rules import RULE_TYPES, RULES, RuleConflict, Rules
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.inputs.base import (
    ANY_CASE,
    DECIMAL,
    INTEGER,
    InvalidInput,
    RequestModel,
    default,
    field_errors,
    list_of_names,
    match_name,
    truncate,
)
from blackjack.inputs.suggestions import did_you_mean, guess_name


def _table_name(value: object) -> object:
    if not isinstance(value, str):
        return value
    return match_name("table", value, TABLES)


TableName = Annotated[str, BeforeValidator(_table_name), one_of(*TABLES)]


class _RuleChangesBase(RequestModel):
    field_noun: ClassVar[str] = "rule"

    @classmethod
    def null_is_a_value(cls, name: str) -> bool:
        return None in (RULES[name].choices or ())


def _request_type(name: str, kind: Any) -> Any:
    """The type of a rule's field in a request. Its default is a placeholder, which is neither used nor documented."""
    rule = RULES[name]
    if rule.several:
        return Annotated[list_of_names(rule.choices or {}), Field(default_factory=lambda: None)]
    low, high = rule.range or (None, None)
    optional = Field(default_factory=lambda: None, ge=low, le=high, strict=kind in (bool, float) or None)
    return Annotated[kind, optional, {int: INTEGER, float: DECIMAL}.get(kind, ANY_CASE)]


RuleChanges = create_model(
    "RuleChanges",
    __base__=_RuleChangesBase,
    __doc__="Overrides for the table's rules. See `Rules` for what each one means.",
    **{name: _request_type(name, kind) for name, kind in RULE_TYPES.items()},
)


class TableRequest(RequestModel):
    table: TableName = default(DEFAULT_TABLE)
    """The name of a table. The default is `classic`."""
    rules: RuleChanges | None = None  # type: ignore[valid-type]

    @classmethod
    def explain_unknown(cls, name: str) -> str:
        rule, _ = guess_name(truncate(name), [*RULES, *cls.model_fields]) or ("", False)
        if rule in RULES:
            guess = "" if name == rule else f"there is no field {truncate(name)!r}. {did_you_mean(name, [rule])}"
            return f'{guess}{rule!r} is a rule, so it goes inside rules: {{"rules": {{"{rule}": …}}}}'
        return super().explain_unknown(name)

    def chosen_rules(self) -> Rules:
        changes: RequestModel | None = self.rules
        with field_errors("rules"):
            try:
                return replace(TABLES[self.table].rules, **(changes.model_dump(exclude_unset=True) if changes else {}))
            except RuleConflict as conflict:
                raise InvalidInput(
                    [{"field": "rules", "message": str(conflict), "advice": conflict.advice}]
                ) from conflict
