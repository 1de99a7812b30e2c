"""The `table` and `rules` fields: a table's name, and changes to its rules as an object or a rule string."""

from dataclasses import replace
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidatorFunctionWrapHandler, WrapValidator, create_model

from blackjack.contract.common import one_of
from blackjack.game.rule_string import LISTED_RULES, LISTED_TABLE, rule_string
from blackjack.game.rules import RULE_TYPES, RULES, RuleConflict, Rules
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.inputs import base
from blackjack.inputs.base import InvalidInput, RequestModel, field_errors, match_name, truncate, unknown
from blackjack.inputs.numbers import read_whole_number
from blackjack.inputs.rule_string import Penetration, read_penetration, read_rule_string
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


def _penetration(value: object) -> float | Penetration:
    share = base.parse_decimal(value)
    is_share = isinstance(share, int | float) and not isinstance(share, bool) and 0 <= share <= 1
    return float(share) if is_share else read_penetration(str(value))  # type: ignore[arg-type]


def _request_type(name: str, kind: Any) -> Any:
    """The type of a rule's field in a request. Its default is a placeholder, which is neither used nor documented."""
    rule = RULES[name]
    if rule.several:
        return Annotated[_list_of_names(list(rule.choices or ())), Field(default_factory=lambda: None)]
    low, high = rule.range or (None, None)
    if name == "penetration":
        schemas = {"type": "number", "minimum": low, "maximum": high}, {"type": "string"}
        return Annotated[float, base.parsed_by(_penetration, *schemas), Field(default_factory=lambda: None)]
    optional = Field(default_factory=lambda: None, ge=low, le=high, strict=kind is bool or None)
    return Annotated[kind, optional, BeforeValidator(read_whole_number) if kind is int else base.ANY_CASE]


RuleChanges = create_model(
    "RuleChanges",
    __base__=_RuleChangesBase,
    __doc__="Overrides for the table's rules. See `Rules` for what each one means.",
    **{name: _request_type(name, kind) for name, kind in RULE_TYPES.items()},
)


class _RuleString(RuleChanges):  # type: ignore[valid-type, misc]
    """Changes that came as text."""


def _changes(value: object, _: ValidatorFunctionWrapHandler) -> object:
    """Picks the union's member by hand, so that an error does not also report the other member."""
    if isinstance(value, str):
        return _RuleString.model_validate(read_rule_string(value)) if value.strip() else None
    if not isinstance(value, dict):
        raise ValueError('must be text such as "6D H17 DAS", or an object such as {"decks": 2}')
    return RuleChanges.model_validate(value)


class TableRequest(RequestModel):
    """A table, and changes to its rules."""

    default_table: ClassVar[str] = DEFAULT_TABLE

    table: TableName | None = None
    """The name of a table. The default is `classic`, or `vegas-strip` if `rules` is text."""
    rules: Annotated[RuleChanges | str, WrapValidator(_changes)] | None = None  # type: ignore[valid-type]
    """Changes to the table's rules: an object, or text such as `6D H17 DAS LS 75%`. Text without a table starts from
    what game listings assume: six decks, 75% dealt, S17, 3:2, and no DAS, RSA or surrender."""

    @classmethod
    def explain_unknown(cls, name: str) -> str:
        rule, _ = guess_name(truncate(name), [*RULES, *cls.model_fields]) or ("", False)
        if rule in RULES:
            guess = "" if name == rule else f"there is no field {truncate(name)!r}. {did_you_mean(name, [rule])}"
            return f'{guess}{rule!r} is a rule, so it goes inside rules: {{"rules": {{"{rule}": …}}}}'
        return super().explain_unknown(name)

    def chosen_table(self) -> str:
        return self.table or (LISTED_TABLE if isinstance(self.rules, _RuleString) else self.default_table)

    def chosen_rules(self) -> Rules:
        table, is_text = TABLES[self.chosen_table()].rules, isinstance(self.rules, _RuleString)
        if is_text and not self.table:
            return self._changed(LISTED_RULES)
        rules = self._changed(table)
        # A word such as LS may only restate the table's own rule, and must not then make the game a custom one.
        return table if is_text and rule_string(rules) == rule_string(table) else rules

    def _changed(self, rules: Rules) -> Rules:
        given: Any = self.rules
        changes = {name: getattr(given, name) for name in given.model_fields_set} if given else {}
        with field_errors("rules"):
            if isinstance(cut := changes.get("penetration"), Penetration):
                decks = changes.setdefault("decks", rules.decks if self.table else cut.decks or rules.decks)
                changes["penetration"] = cut.share_with(decks)
            try:
                return replace(rules, **changes)
            except RuleConflict as error:
                raise InvalidInput([{"field": "rules", "message": str(error), "advice": error.advice}]) from error
