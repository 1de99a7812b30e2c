"""Verdicts on moves, and hands to practise on. A round's odds are worked out once, and then serve any standard."""

from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError

from blackjack.casino.analyst import Analyst
from blackjack.casino.laboratory import Laboratory
from blackjack.coach import practice
from blackjack.coach.grading import Grader, Grading, Verdict
from blackjack.coach.review import RoundReview, decisions_in, review_round
from blackjack.contract.lab import USUAL_PLAYS
from blackjack.game.counting import System
from blackjack.game.rules import Rules
from blackjack.storage import rounds
from blackjack.storage.database import Database
from blackjack.storage.errors import OutOfReach
from blackjack.storage.rounds import RoundRow
from blackjack.storage.saved import SavedGame, SavedRound

_REVIEW = TypeAdapter(RoundReview)


class Graded(NamedTuple):
    saved: SavedRound
    review: RoundReview
    verdicts: list[Verdict]


class Coaching:
    def __init__(self, database: Database, analyst: Analyst, laboratory: Laboratory) -> None:
        self._database, self._analyst, self._laboratory = database, analyst, laboratory

    async def grader(self, grading: Grading, rules: Rules) -> Grader:
        plays = await self._laboratory.index_plays(rules, grading.system) if grading.standard == "counting" else ()
        return Grader(grading, rules, plays[:USUAL_PLAYS])

    async def grade(self, rows: list[RoundRow], grading: Grading) -> list[Graded]:
        reviewed, fresh = await self._analyst.studies.run(_reviewed, rows) if rows else ([], [])
        if fresh:
            with suppress(OutOfReach):  # they will be worked out again, then
                await self._database.write(partial(rounds.keep_reviews, rows=fresh))
        graders = {rules: await self.grader(grading, rules) for rules in {saved.rules for saved, _ in reviewed}}
        return [
            Graded(saved, review, [*map(graders[saved.rules].verdict, review.decisions)]) for saved, review in reviewed
        ]

    async def grade_round_in_play(self, saved: SavedGame, grading: Grading) -> list[Verdict]:
        """Someone is waiting for it at the table, so it goes with the hints."""
        game = saved.game
        decisions = (
            await self._analyst.hints.run(decisions_in, game.rules, game.round, saved.seat) if game.round else ()
        )
        return [*map((await self.grader(grading, game.rules)).verdict, decisions)]

    async def mistakes(self, rows: list[RoundRow], grading: Grading) -> list[practice.Question]:
        """Dearest first."""
        graded = await self.grade(rows, grading)
        mistakes = [(verdict, one.saved.rules) for one in graded for verdict in one.verdicts if verdict.mistake]
        mistakes.sort(key=lambda mistake: -mistake[0].decision.cost)
        return [practice.asked_again(verdict, Grader(grading, rules)) for verdict, rules in mistakes]

    async def practice(
        self, lesson: practice.Lesson, system: System, limit: int, seed: str | None
    ) -> list[practice.Question]:
        grader = await self.grader(Grading("counting" if lesson.kind == "indices" else "basic", system), lesson.rules)
        return await self._analyst.studies.run(practice.questions, lesson, grader.plays, limit, Random(seed))


def _reviewed(rows: list[RoundRow]) -> tuple[list[tuple[SavedRound, RoundReview]], list[RoundRow]]:
    """Each round with its review, and then the rows whose reviews are new."""
    reviewed, fresh = [], []
    for row in rows:
        saved = row.load()
        if not (review := _stored_review(row)):
            review = review_round(saved.rules, saved.round, saved.seat)
            fresh.append(row._replace(review=_REVIEW.dump_json(review).decode()))
        reviewed.append((saved, review))
    return reviewed, fresh


def _stored_review(row: RoundRow) -> RoundReview | None:
    """One that an earlier release made may lack a field, and is worked out again."""
    try:
        return _REVIEW.validate_json(row.review) if row.review else None
    except ValidationError:
        return None
