"""Odds as JSON."""

from typing import Any

from blackjack import odds
from blackjack.casino.analyst import Outlook
from blackjack.coach.grading import Grader, taught_move
from blackjack.contract import odds as view
from blackjack.game.side_bets import SIDE_BETS
from blackjack.game.situation import Situation


def hand(situation: Situation, worked: odds.Odds) -> view.Odds:
    return view.Odds(**_fields(situation, worked))


def in_game(situation: Situation, worked: odds.Odds, grader: Grader, version: int) -> view.GameOdds:
    counted = grader.counted(situation, worked.basic)
    count, move = (counted.count, counted.move) if counted else (None, None)
    taught = taught_move(grader.grading.standard, worked.best, worked.basic, counted)
    return view.GameOdds(**_fields(situation, worked), version=version, count=count, counted=move, taught=taught)


def shoe(worked: odds.ShoeOdds, basic_ev: float) -> view.ShoeOdds:
    groups: dict[str, Any] = worked.chart
    return view.ShoeOdds(worked.ev, view.Chart(**groups), basic_ev)


def side_bets(worked: dict[str, odds.SideBetOdds]) -> list[view.SideBetOdds]:
    return [
        view.SideBetOdds(
            name,
            ev,
            [view.SideBetChance(line.result, line.pays, chances[line.result]) for line in SIDE_BETS[name].lines],
        )
        for name, (ev, chances) in worked.items()
    ]


def outlook(worked: Outlook | None, version: int) -> view.Outlook:
    if not worked:
        return view.Outlook(version, None, None, None, None)
    whole = shoe(worked.shoe, worked.basic_ev)
    return view.Outlook(version, whole.ev, whole.chart, side_bets(worked.side_bets), whole.basic_ev)


def _fields(situation: Situation, worked: odds.Odds) -> dict[str, Any]:
    cell = odds.chart_cell(situation)
    return {
        "best": worked.best,
        "ev": worked.ev,
        "dealer_probabilities": worked.dealer_probabilities,
        "basic": worked.basic,
        "estimated": worked.estimated,
        "chart_cell": view.ChartCell(*cell) if cell else None,
    }
