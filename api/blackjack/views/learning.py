"""Rounds, reviews and progress as replies."""

import heapq
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Any, NamedTuple

from blackjack.coach.grading import Verdict, cost_of
from blackjack.coach.review import RoundReview
from blackjack.contract import learning as reply
from blackjack.game.actions import Move, free_moves
from blackjack.game.cards import BY_CODE
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.tables import is_custom
from blackjack.game.view import round_view
from blackjack.players.progress import Progress
from blackjack.sessions.saved import SavedGame, SavedRound
from blackjack.views.cards import Faces
from blackjack.views.felt import boxes, dealer, hands, insurance

_WORST = 10


class Graded(NamedTuple):
    """A finished round, the odds of its decisions, and the verdict on each."""

    saved: SavedRound
    review: RoundReview
    verdicts: list[Verdict]


def finished_round(saved: SavedRound, faces: Faces) -> reply.Round:
    round_ = round_view(saved.round, saved.seat)
    return reply.Round(
        **_round_identity(saved),
        dealer=dealer(round_, faces),
        hands=hands(round_, saved.rules, faces),
        insurance=insurance(round_),
        net=round_.net.chips,
        actions=list(round_.moves),
        boxes=boxes(round_),
        automatic=round_.automatic,
    )


def graded_round(graded: Graded, faces: Faces) -> reply.Round:
    mistakes = sum(verdict.mistake for verdict in graded.verdicts)
    return replace(finished_round(graded.saved, faces), mistakes=mistakes, cost=cost_of(graded.verdicts))


def round_review(graded: Graded, faces: Faces) -> reply.RoundReview:
    return _review(_round_identity(graded.saved), graded.saved.rules, graded.verdicts, faces)


def current_round(saved: SavedGame, verdicts: list[Verdict], faces: Faces) -> reply.RoundReview:
    game, table = saved.game, saved.session.table
    identity = {"game": saved.id, "round": game.round_number, "table": table}
    return _review(identity | {"custom": is_custom(table, game.rules)}, game.rules, verdicts, faces)


def summary(newest_first: list[Graded], faces: Faces) -> reply.Review:
    mistakes = [(one.saved, verdict) for one in newest_first for verdict in one.verdicts if verdict.mistake]
    worst = heapq.nlargest(_WORST, mistakes, key=lambda mistake: mistake[1].decision.cost)
    return reply.Review(
        round_count=len(newest_first),
        decision_count=sum(len(one.verdicts) for one in newest_first),
        mistake_count=len(mistakes),
        cost=cost_of([verdict for _, verdict in mistakes]),
        worst=[_decision(_round_identity(saved), saved.rules, verdict, faces) for saved, verdict in worst],
        timeline=[_worth(one) for one in reversed(newest_first)],
    )


def progress(report: Progress) -> reply.Progress:
    met, missed = report.total.met, report.total.missed
    return reply.Progress(
        days=[
            reply.Day(date.fromisoformat(name), day.rounds, day.decisions, day.mistakes, day.cost, day.net.chips)
            for name, day in sorted(report.days.items())
        ],
        cells=[
            reply.CellRecord(*cell, met[cell], missed[cell])
            for cell in sorted(met, key=lambda cell: (-missed[cell], -met[cell], cell))
        ],
    )


def by_name(ev: dict[Move, float]) -> dict[str, float]:
    return {str(move): value for move, value in ev.items()}


def _round_identity(saved: SavedRound) -> dict[str, Any]:
    """The fields that identify a round."""
    return {
        "game": saved.game_id,
        "round": saved.number,
        "table": saved.table,
        "custom": is_custom(saved.table, saved.rules),
        "finished_at": datetime.fromtimestamp(saved.finished_at, UTC),
    }


def _worth(graded: Graded) -> reply.RoundWorth:
    saved, review, verdicts = graded
    return reply.RoundWorth(
        saved.game_id, saved.number, review.bet, review.result, review.worth, review.worth - cost_of(verdicts)
    )


def _review(identity: dict[str, Any], rules: Rules, verdicts: list[Verdict], faces: Faces) -> reply.RoundReview:
    return reply.RoundReview([_decision(identity, rules, verdict, faces) for verdict in verdicts], cost_of(verdicts))


def _decision(identity: dict[str, Any], rules: Rules, verdict: Verdict, faces: Faces) -> reply.Decision:
    decision, counted = verdict.decision, verdict.counted
    hand = Hand.of([BY_CODE[code] for code in decision.hand])
    return reply.Decision(
        **identity,
        hand=[faces[card] for card in hand.cards],
        upcard=faces[BY_CODE[decision.dealer[0]]],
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
        dealer=[faces[BY_CODE[code]] for code in decision.dealer],
        doubles=decision.doubles,
        free=decision.free,
        free_moves=list(free_moves(rules, hand, decision.ev)),
    )
