"""Verdicts on moves, and hands to practise on. A round's odds are worked out once, and then serve any standard."""

from collections import defaultdict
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
from blackjack.lab.plays import IndexPlay
from blackjack.storage import rounds
from blackjack.storage.database import Database
from blackjack.storage.errors import DatabaseUnavailable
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
        plays = await self._usual_plays(rules, grading.system) if grading.standard == "counting" else ()
        return Grader(grading, rules, plays)

    async def grade(self, rows: list[RoundRow], grading: Grading) -> list[Graded]:
        """New rules take as long as many rounds, so each set of them has a turn of its own."""
        found, graded = list(rounds.readable(rows)), {}
        by_rules = defaultdict(list)
        for row, saved in found:
            by_rules[saved.rules.of_play].append((row, saved))
        for rules, played in by_rules.items():
            grader, reviews = await self.grader(grading, rules), await self._reviews(played)
            for (row, saved), review in zip(played, reviews, strict=True):
                graded[row] = Graded(saved, review, [*map(grader.verdict, review.decisions)])
        return [graded[row] for row, _ in found]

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
        plays = await self._usual_plays(lesson.rules, system) if lesson.kind == "indices" else ()
        return await self._analyst.studies.run(practice.questions, lesson, plays, limit, Random(seed))

    async def _usual_plays(self, rules: Rules, system: System) -> tuple[IndexPlay, ...]:
        return (await self._laboratory.index_plays(rules, system))[:USUAL_PLAYS]

    async def _reviews(self, played: list[tuple[RoundRow, SavedRound]]) -> list[RoundReview]:
        reviews = {row: review for row, _ in played if (review := _stored_review(row))}
        if lacking := [(row, saved) for row, saved in played if row not in reviews]:
            fresh = await self._analyst.studies.run(_reviewed, lacking)
            rows = [row._replace(review=_REVIEW.dump_json(review).decode()) for row, review in fresh.items()]
            with suppress(DatabaseUnavailable):  # they will be worked out again, then
                await self._database.write(partial(rounds.keep_reviews, rows=rows))
            reviews |= fresh
        return [reviews[row] for row, _ in played]


def _reviewed(played: list[tuple[RoundRow, SavedRound]]) -> dict[RoundRow, RoundReview]:
    return {row: review_round(saved.rules, saved.round, saved.seat) for row, saved in played}


def _stored_review(row: RoundRow) -> RoundReview | None:
    """One that an earlier release made may lack a field, and is worked out again."""
    try:
        return _REVIEW.validate_json(row.review) if row.review else None
    except ValidationError:
        return None
