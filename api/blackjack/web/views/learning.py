"""Rounds, reviews, the count and practice as JSON."""

import heapq
from datetime import UTC, datetime

from blackjack.coach.count import Count
from blackjack.coach.practice import Question
from blackjack.coach.review import Decision, RoundReview
from blackjack.contract import learning as view
from blackjack.game.actions import Move
from blackjack.game.cards import BY_CODE
from blackjack.game.view import round_view
from blackjack.storage.saved import SavedRound
from blackjack.web.views.cards import Faces
from blackjack.web.views.felt import boxes, dealer, hands, insurance
from blackjack.web.views.lab import by_rank

_WORST = 10


def finished_round(saved: SavedRound, faces: Faces) -> view.Round:
    round_ = round_view(saved.round, saved.seat)
    return view.Round(
        game=saved.game,
        round=saved.number,
        table=saved.table,
        finished_at=datetime.fromtimestamp(saved.finished_at, UTC),
        dealer=dealer(round_, faces),
        hands=hands(round_, faces),
        insurance=insurance(round_),
        net=round_.net.chips,
        actions=list(round_.moves),
        boxes=boxes(round_),
        by_clock=round_.by_clock,
    )


def round_review(review: RoundReview, faces: Faces) -> view.RoundReview:
    return view.RoundReview([_decision(review, decision, faces) for decision in review.decisions], review.cost)


def summary(newest_first: list[RoundReview], faces: Faces) -> view.Review:
    decisions = [(review, decision) for review in newest_first for decision in review.decisions]
    mistakes = [(review, decision) for review, decision in decisions if decision.cost > view.MISTAKE]
    worst = heapq.nlargest(_WORST, mistakes, key=lambda mistake: mistake[1].cost)
    return view.Review(
        round_count=len(newest_first),
        decision_count=len(decisions),
        mistake_count=len(mistakes),
        cost=sum((decision.cost for _, decision in mistakes), 0.0),
        worst=[_decision(review, decision, faces) for review, decision in worst],
        timeline=[
            view.RoundWorth(one.game, one.round, one.bet, one.result, one.worth, one.worth - one.cost)
            for one in reversed(newest_first)
        ],
    )


def count(kept: Count) -> view.Count:
    return view.Count(by_rank(kept.seen), by_rank(kept.unseen), kept.running, kept.true, kept.count)


def question(asked: Question, faces: Faces) -> view.Question:
    hand = [faces[card] for card in asked.hand]
    return view.Question(hand, faces[asked.upcard], asked.odds.best, _values(asked.odds.ev), asked.odds.basic)


def _decision(review: RoundReview, decision: Decision, faces: Faces) -> view.Decision:
    return view.Decision(
        game=review.game,
        round=review.round,
        table=review.table,
        hand=[faces[BY_CODE[code]] for code in decision.hand],
        upcard=faces[BY_CODE[decision.upcard]],
        action=decision.action,
        best=decision.best,
        ev=_values(decision.ev),
        cost=decision.cost,
        box=decision.box,
        by_clock=decision.by_clock,
        basic=decision.basic,
    )


def _values(ev: dict[Move, float]) -> dict[str, float]:
    return {str(move): value for move, value in ev.items()}
