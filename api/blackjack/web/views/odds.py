"""Odds as JSON."""

from typing import Any

from blackjack import odds
from blackjack.contract import odds as view
from blackjack.game.situation import Situation


def hand(situation: Situation, worked: odds.Odds) -> view.Odds:
    return view.Odds(**_fields(situation, worked))


def in_game(situation: Situation, worked: odds.Odds, version: int) -> view.GameOdds:
    return view.GameOdds(**_fields(situation, worked), version=version)


def shoe(worked: odds.ShoeOdds) -> view.ShoeOdds:
    groups: dict[str, Any] = worked.chart
    return view.ShoeOdds(worked.ev, view.Chart(**groups))


def _fields(situation: Situation, worked: odds.Odds) -> dict[str, Any]:
    cell = odds.chart_cell(situation)
    return {
        "best": worked.best,
        "ev": worked.ev,
        "dealer_probabilities": worked.dealer_probabilities,
        "estimated": worked.estimated,
        "chart_cell": view.ChartCell(*cell) if cell else None,
    }
