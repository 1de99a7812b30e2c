"""What a casino prints on the felt: the game's name, the main rules, and the bonuses' pay table."""

from collections import defaultdict
from collections.abc import Sequence

from blackjack.contract.games import Room, State
from blackjack.contract.service import Bonus, Table
from blackjack.game.rules import Rules

Felt = Sequence[Sequence[str]]
"""Lines of phrases. A line that is too long breaks between its phrases."""


def table_title(tables: list[Table], game: State | Room) -> str:
    table = next(table for table in tables if table.name == game.table)
    return table.title + ("" if table.rules == game.rules else " (custom)")


def felt_for(rules: Rules, bonuses: list[Bonus]) -> Felt:
    """A line of rules, then a line for each payout of the `bonuses`."""
    labels = defaultdict(list)
    for bonus in bonuses:
        labels[bonus.pays].append(bonus.label)
    pay_table = [[f"{_odds(pays)}:", *(f"{name}," for name in first), last] for pays, (*first, last) in labels.items()]
    return [_main_rules(rules), *pay_table]


def _main_rules(rules: Rules) -> list[str]:
    hits_soft_17 = rules.dealer_hits_soft_17 and rules.dealer_stands_on == 17
    holds = {
        f"Blackjack pays {_odds(rules.blackjack_pays or '')}": rules.blackjack_pays,
        "Dealer hits soft 17" if hits_soft_17 else f"Dealer stands on {rules.dealer_stands_on}": True,
        "Dealer wins ties": rules.ties == "dealer",
        "Dealer's 22 pushes": rules.dealer_22_pushes,
        "No 10s": rules.spanish_decks,
        "Your 21 always wins": rules.player_21_wins,
        f"{rules.charlie_cards} cards win": rules.five_card_win != "none",
        "Free doubles on hard 9 to 11": rules.free_doubles and rules.double in ("any", "9-11"),
        "Free doubles on hard 10 and 11": rules.free_doubles and rules.double == "10-11",
        "Free splits, except tens": rules.free_splits and rules.max_hands > 1,
    }
    return [f"{rule}." for rule, on in holds.items() if on]


def _odds(pays: str) -> str:
    return pays.replace(":", " to ")
