"""The `table` and `rules` fields: a table's name, and overrides for its rules."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, create_model

from blackjack.contract.common import one_of
from blackjack.game.rules import RULE_TYPES, RULES, RuleConflict, Rules
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.inputs import base
from blackjack.inputs.base import InvalidInput, RequestModel, default, field_errors, match_name, truncate, unknown
from blackjack.inputs.suggestions import did_you_mean, guess_name


def _table_name(value: object) -> object:
    return match_name("table", value, TABLES) if isinstance(value, str) else value


TableName = Annotated[str, BeforeValidator(_table_name), one_of(*TABLES)]


class _RuleChangesBase(RequestModel):
    @classmethod
    def explain_unknown(cls, name: str) -> str:
        return unknown("rule", name, cls.model_fields)

    @classmethod
    def null_is_a_value(cls, name: str) -> bool:
        return None in (RULES[name].choices or ())


def _list_of_names(known: list[str]) -> Any:
    def parse(value: object) -> tuple[str, ...]:
        if not isinstance(value, list) or len(value) > len(known) or not all(isinstance(name, str) for name in value):
            raise ValueError(f"must be a list of any of these names, without repeats: {', '.join(known)}")
        return tuple(match_name("choice", name, known) for name in value)

    schema = {"type": "array", "items": {"type": "string", "enum": known}, "uniqueItems": True}
    return Annotated[tuple[str, ...], base.parsed_by(parse, schema)]


def _request_type(name: str, kind: Any) -> Any:
    """The type of a rule's field in a request. Its default is a placeholder, which is neither used nor documented."""
    rule = RULES[name]
    if rule.several:
        return Annotated[_list_of_names(list(rule.choices or ())), Field(default_factory=lambda: None)]
    low, high = rule.range or (None, None)
    optional = Field(default_factory=lambda: None, ge=low, le=high, strict=kind in (bool, float) or None)
    return Annotated[kind, optional, {int: base.INTEGER, float: base.DECIMAL}.get(kind, base.ANY_CASE)]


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
            except RuleConflict as error:
                raise InvalidInput([{"field": "rules", "message": str(error), "advice": error.advice}]) from error
