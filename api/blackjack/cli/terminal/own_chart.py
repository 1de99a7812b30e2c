"""What a player's own chart is worth, and which of its cells cost the most."""

from blackjack.cli.columns import columns
from blackjack.contract.odds import ShoeOdds
from blackjack.plain_text import edge
from blackjack.views.lab_words import hand_name


def own_value(odds: ShoeOdds) -> str:
    assert odds.chart_ev is not None and odds.basic_ev is not None
    cost = round(odds.basic_ev - odds.chart_ev, 5)
    difference = f", which is {abs(cost):.3%} {'worse' if cost > 0 else 'better'}" if cost else ""
    return f"With your chart, completed by basic strategy: {edge(odds.chart_ev, digits=3)}{difference}."


def costliest_cells(odds: ShoeOdds) -> list[str]:
    if not odds.costliest_cells:
        return ["Your chart plays as basic strategy does."]
    rows = [
        [hand_name(cell.group, cell.row), cell.upcard, _moves(cell.moves), _moves(cell.basic), f"{cell.cost:z.4%}"]
        for cell in odds.costliest_cells
    ]
    table = columns([["Hand", "Dealer", "Your chart", "Basic strategy", "Cost"], *rows], left=(0, 2, 3))
    return [
        "Costliest cells",
        *table,
        "A cost is the share of a bet that a round loses, on average, by that cell alone.",
    ]


def _moves(moves: list[str]) -> str:
    return ", else ".join(moves)
