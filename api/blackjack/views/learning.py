"""Rounds, reviews and progress as JSON."""

import heapq
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any

from blackjack.casino.coaching import Graded
from blackjack.coach.grading import Verdict, cost_of
from blackjack.contract import learning as view
from blackjack.game.actions import Move
from blackjack.game.cards import BY_CODE
from blackjack.game.hand import Hand
from blackjack.game.tables import is_custom
from blackjack.game.view import round_view
from blackjack.players.progress import Progress
from blackjack.storage.saved import SavedGame, SavedRound
from blackjack.views.cards import Faces
from blackjack.views.felt import boxes, dealer, hands, insurance

_WORST = 10


def finished_round(saved: SavedRound, faces: Faces) -> view.Round:
    round_ = round_view(saved.round, saved.seat)
    return view.Round(
        **_heading(saved),
        dealer=dealer(round_, faces),
        hands=hands(round_, faces),
        insurance=insurance(round_),
        net=round_.net.chips,
        actions=list(round_.moves),
        boxes=boxes(round_),
        automatic=round_.automatic,
    )


def graded_round(graded: Graded, faces: Faces) -> view.Round:
    mistakes = sum(verdict.mistake for verdict in graded.verdicts)
    return replace(finished_round(graded.saved, faces), mistakes=mistakes, cost=cost_of(graded.verdicts))


def round_review(graded: Graded, faces: Faces) -> view.RoundReview:
    return _review(_heading(graded.saved), graded.verdicts, faces)


def round_in_play(saved: SavedGame, verdicts: list[Verdict], faces: Faces) -> view.RoundReview:
    game = saved.game
    heading = {"game": saved.id, "round": game.round_number, "table": saved.table}
    return _review(heading | {"custom": is_custom(saved.table, game.rules)}, verdicts, faces)


def summary(newest_first: list[Graded], faces: Faces) -> view.Review:
    mistakes = [(one.saved, verdict) for one in newest_first for verdict in one.verdicts if verdict.mistake]
    worst = heapq.nlargest(_WORST, mistakes, key=lambda mistake: mistake[1].decision.cost)
    return view.Review(
        round_count=len(newest_first),
        decision_count=sum(len(one.verdicts) for one in newest_first),
        mistake_count=len(mistakes),
        cost=cost_of([verdict for _, verdict in mistakes]),
        worst=[_decision(_heading(saved), verdict, faces) for saved, verdict in worst],
        timeline=[_worth(one) for one in reversed(newest_first)],
    )


def progress(report: Progress) -> view.Progress:
    met, missed = report.total.met, report.total.missed
    return view.Progress(
        days=[
            view.Day(date.fromisoformat(name), day.rounds, day.decisions, day.mistakes, day.cost, day.net.chips)
            for name, day in sorted(report.days.items())
        ],
        cells=[
            view.CellRecord(*cell, met[cell], missed[cell])
            for cell in sorted(met, key=lambda cell: (-missed[cell], -met[cell], cell))
        ],
    )


def by_name(ev: dict[Move, float]) -> dict[str, float]:
    return {str(move): value for move, value in ev.items()}


def _heading(saved: SavedRound) -> dict[str, Any]:
    """What says which round is meant."""
    return {
        "game": saved.game,
        "round": saved.number,
        "table": saved.table,
        "custom": is_custom(saved.table, saved.rules),
        "finished_at": datetime.fromtimestamp(saved.finished_at, UTC),
    }


def _worth(graded: Graded) -> view.RoundWorth:
    saved, review, verdicts = graded
    return view.RoundWorth(
        saved.game, saved.number, review.bet, review.result, review.worth, review.worth - cost_of(verdicts)
    )


def _review(heading: dict[str, Any], verdicts: list[Verdict], faces: Faces) -> view.RoundReview:
    return view.RoundReview([_decision(heading, verdict, faces) for verdict in verdicts], cost_of(verdicts))


def _decision(heading: dict[str, Any], verdict: Verdict, faces: Faces) -> view.Decision:
    decision, counted = verdict.decision, verdict.counted
    hand = Hand.of([BY_CODE[code] for code in decision.hand])
    return view.Decision(
        **heading,
        hand=[faces[card] for card in hand.cards],
        upcard=faces[BY_CODE[decision.upcard]],
        action=decision.action,
        best=decision.best,
        ev=by_name(decision.ev),
        cost=decision.cost,
        box=decision.box,
        automatic=decision.automatic,
        basic=decision.basic,
        mistake=verdict.mistake,
        count=counted.count if counted else None,
        counted=counted.move if counted else None,
        taught=verdict.taught,
        total=hand.total,
        soft=hand.soft,
    )
