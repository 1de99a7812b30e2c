"""The declarations of the rules and the side bets, as JSON."""

from blackjack.contract.service import PayLine, PayTable, RuleChoice, RuleField
from blackjack.game.rules import RULE_TYPES, RULES, Rules
from blackjack.game.side_bets import SideBet

_KINDS = {bool: "flag", int: "number", float: "share"}


def rule_field(name: str) -> RuleField:
    rule, default = RULES[name], getattr(Rules(), name)
    low, high = rule.range or (None, None)
    return RuleField(
        name=name,
        label=rule.label,
        group=rule.group,
        kind="list" if rule.several else "choice" if rule.choices else _KINDS[RULE_TYPES[name]],
        default=list(default) if rule.several else default,
        min=low,
        max=high,
        choices=[RuleChoice(*choice) for choice in rule.choices.items()] if rule.choices else None,
    )


def pay_table(bet: SideBet) -> PayTable:
    return PayTable(
        bet.name, bet.title, bet.description, [PayLine(one.result, one.label, one.pays) for one in bet.lines]
    )
