"""Exact odds of a hand, a shoe and its side bets. Replies hold copies, because the results behind them are cached."""

from collections.abc import Sequence
from typing import Any

from blackjack import odds
from blackjack.coach.grading import Grader, taught_move
from blackjack.contract import odds as reply
from blackjack.game.cards import Copies, Counts, values_of
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.side_bets import SIDE_BETS
from blackjack.game.situation import Situation, situation_in
from blackjack.odds.chart import INSURANCE, Lookup, Sheet, cell_of
from blackjack.odds.own_chart import with_own_chart
from blackjack.sessions.saved import SavedGame
from blackjack.use_cases.errors import NoDecision
from blackjack.views.chart import chart_display, when_view

_COSTLIEST_CELLS = 20


def hand(situation: Situation) -> reply.Odds:
    basic = odds.basic_strategy(situation.rules).look_up(situation)
    return reply.Odds(**_odds_fields(odds.hand_odds(situation), basic))


def current_decision(saved: SavedGame) -> Situation:
    game = saved.game
    if (phase := game.phase_of(saved.seat)) == "waiting":
        raise NoDecision("This seat has no decision to make: it is waiting for others.")
    if not game.round or phase in ("ready", "finished"):
        raise NoDecision("There is no decision to make between rounds. Deal first.")
    return situation_in(game.rules, game.round)


def hand_in_game(situation: Situation, grader: Grader, version: int) -> reply.GameOdds:
    result, basic = odds.hand_odds(situation), odds.basic_strategy(situation.rules).look_up(situation)
    counted = grader.counted(situation.moves, basic, situation.unseen)
    cell = reply.ChartCell(*cell_of(situation))
    return reply.GameOdds(
        **_odds_fields(result, basic),
        version=version,
        count=counted.count if counted else None,
        counted=counted.move if counted else None,
        taught=taught_move(grader.grading.standard, result.best, basic.move, counted),
        display_cell=None if basic.cell == INSURANCE else cell,
    )


def shoe(rules: Rules, unseen: Counts, own: Sequence[Sheet] = ()) -> reply.ShoeOdds:
    result = odds.shoe_odds(rules, unseen)
    sheets = list(map(_sheet, result.sheets))
    answer = reply.ShoeOdds(result.ev, sheets[-1].chart, result.basic_ev, sheets, chart_display(rules, result.sheets))
    if own:
        strategy = with_own_chart(odds.basic_strategy(rules), own)
        answer.chart_ev, costs = odds.chart_value(rules, unseen, strategy)
        answer.costliest_cells = [
            reply.CellCost(group, row or "", column, list(moves), list(basic), cost)
            for (group, row, column), moves, basic, cost in costs[:_COSTLIEST_CELLS]
        ]
        answer.own_sheets, answer.own_display = (
            list(map(_sheet, strategy.sheets)),
            chart_display(rules, strategy.sheets),
        )
    return answer


def side_bets(rules: Rules, unseen: Copies) -> reply.SideBetAnalysis:
    bets = []
    for name, (ev, chances) in odds.side_bet_odds(rules, unseen).items():
        lines = [reply.SideBetChance(line.result, line.pays, chances[line.result]) for line in SIDE_BETS[name].lines]
        bets.append(reply.SideBetOdds(name, ev, lines))
    return reply.SideBetAnalysis(bets)


def outlook(game: Game) -> reply.Outlook:
    rules, unseen = game.rules, game.shoe_for_deal()
    if sum(unseen) < odds.MIN_UNSEEN:
        return reply.Outlook(game.version, None, None, None, None)
    whole = shoe(rules, values_of(unseen))
    bets = {bet.name: bet for bet in side_bets(rules, unseen).side_bets} if rules.side_bets else {}
    offered = [bets[name] for name in rules.side_bets]
    return reply.Outlook(game.version, whole.ev, whole.chart, offered, whole.basic_ev, whole.sheets, whole.display)


def _sheet(sheet: Sheet) -> reply.Sheet:
    chart: dict[str, Any] = {
        group: {row: {column: list(moves) for column, moves in cells.items()} for row, cells in rows.items()}
        for group, rows in sheet.chart.items()
    }
    return reply.Sheet(sheet.when.title, when_view(sheet.when), reply.Chart(**chart))


def _odds_fields(result: odds.Odds, basic: Lookup) -> dict[str, Any]:
    group, row, column = basic.cell or ("", None, "")
    return {
        "best": result.best,
        "ev": dict(result.ev),
        "dealer_probabilities": dict(result.dealer_probabilities),
        "basic": basic.move,
        "sheet": basic.sheet,
        "estimated": result.estimated,
        "chart_cell": reply.ChartCell(group, row, column) if row else None,
    }
