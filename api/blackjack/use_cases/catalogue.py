"""What the server offers: its tables, rules, side bets and counting systems."""

from blackjack.coach import TAUGHT_PLAYS
from blackjack.contract.lab import CountSystems
from blackjack.contract.service import (
    Bonus,
    Bonuses,
    ChosenRules,
    PayLine,
    PayTable,
    PayTables,
    RuleChoice,
    RuleField,
    RuleFields,
    Table,
    Tables,
)
from blackjack.game.bonuses import BONUSES
from blackjack.game.counting import SYSTEMS
from blackjack.game.rule_string import rule_string
from blackjack.game.rules import RULE_TYPES, RULES, Rules
from blackjack.game.side_bets import SIDE_BETS, SideBet
from blackjack.game.tables import TABLES
from blackjack.views.lab import count_view

_KINDS = {bool: "flag", int: "number", float: "share"}


def tables() -> Tables:
    return Tables(
        [
            Table(**table._asdict(), max_seats=table.rules.max_table_boxes, rule_string=rule_string(table.rules))
            for table in TABLES.values()
        ]
    )


def chosen_rules(table: str, rules: Rules) -> ChosenRules:
    return ChosenRules(table, rules, rule_string(rules))


def rules() -> RuleFields:
    return RuleFields([_rule_field(name) for name in RULES])


def side_bets() -> PayTables:
    return PayTables([_pay_table(bet) for bet in SIDE_BETS.values()])


def bonuses() -> Bonuses:
    return Bonuses([Bonus(name, label, f"{won}:{to}") for name, label, (won, to) in BONUSES.values()])


def counts(*, spanish_decks: bool = False) -> CountSystems:
    return CountSystems([count_view(system, spanish_decks) for system in SYSTEMS.values()], TAUGHT_PLAYS)


def _rule_field(name: str) -> RuleField:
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


def _pay_table(bet: SideBet) -> PayTable:
    return PayTable(
        bet.name, bet.title, bet.description, [PayLine(one.result, one.label, one.pays) for one in bet.lines]
    )
