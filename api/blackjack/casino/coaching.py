"""Grading stored rounds. Each round's odds are computed once and stored with it, and then serve every standard."""

from collections import defaultdict
from contextlib import suppress
from functools import partial

from pydantic import TypeAdapter, ValidationError

from blackjack.casino.laboratory import Laboratory
from blackjack.casino.queue import FairQueue
from blackjack.coach.grading import Grader, Grading
from blackjack.coach.review import RoundReview
from blackjack.game.rules import Rules
from blackjack.sessions.saved import SavedRound
from blackjack.storage import rounds
from blackjack.storage.database import Database
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.rounds import RoundRow
from blackjack.use_cases import reviews
from blackjack.views.learning import Graded

_REVIEW = TypeAdapter(RoundReview)


class Coaching:
    def __init__(self, database: Database, analyses: FairQueue, laboratory: Laboratory) -> None:
        self._database, self._analyses, self._laboratory = database, analyses, laboratory

    async def grader(self, grading: Grading, rules: Rules) -> Grader:
        if grading.standard == "counting":
            await self._laboratory.prepare_index_plays(rules, grading.system)
        return reviews.grader(grading, rules)

    async def grade(self, rows: list[RoundRow], grading: Grading) -> list[Graded]:
        """A new set of rules costs as much as many rounds, so each set takes its own turn in the queue."""
        readable = list(rounds.readable(rows))
        graded: dict[RoundRow, Graded] = {}
        by_rules = defaultdict(list)
        for row, saved in readable:
            by_rules[saved.rules.without_stakes].append((row, saved))
        for rules, played in by_rules.items():
            grader, odds = await self.grader(grading, rules), await self._reviews(played)
            graded |= {row: reviews.grade(saved, odds[row], grader) for row, saved in played}
        return [graded[row] for row, _ in readable]

    async def _reviews(self, played: list[tuple[RoundRow, SavedRound]]) -> dict[RoundRow, RoundReview]:
        found = {row: review for row, _ in played if (review := _stored_review(row))}
        if missing := [(row, saved) for row, saved in played if row not in found]:
            computed = await self._analyses.run(lambda: {row: reviews.review(saved) for row, saved in missing})
            rows = [row._replace(review=_REVIEW.dump_json(review).decode()) for row, review in computed.items()]
            with suppress(DatabaseUnavailable):  # they will be computed again next time
                await self._database.write(partial(rounds.save_reviews, rows=rows))
            found |= computed
        return found


def _stored_review(row: RoundRow) -> RoundReview | None:
    """A review from an earlier release may lack a field. It is then computed again."""
    try:
        return _REVIEW.validate_json(row.review) if row.review else None
    except ValidationError:
        return None
