"""The rules' declarations as JSON."""

from blackjack.contract.service import RuleChoice, RuleField
from blackjack.game.rules import RULE_TYPES, RULES, Rules

_KINDS = {bool: "flag", int: "number", float: "share"}


def rule_field(name: str) -> RuleField:
    rule = RULES[name]
    low, high = rule.range or (None, None)
    return RuleField(
        name=name,
        label=rule.label,
        group=rule.group,
        kind="choice" if rule.choices else _KINDS[RULE_TYPES[name]],
        default=getattr(Rules(), name),
        min=low,
        max=high,
        choices=[RuleChoice(*choice) for choice in rule.choices.items()] if rule.choices else None,
    )
