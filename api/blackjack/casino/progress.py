"""A player's progress. Totals are stored, so a call reviews only the rounds played since the previous call."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from blackjack.casino.clock import DAY, Clock
from blackjack.casino.coaching import Coaching
from blackjack.casino.lists import ListQueue
from blackjack.casino.queue import FairQueue
from blackjack.casino.store import lock_account
from blackjack.coach.grading import Grading, cost_of
from blackjack.game.money import NOTHING
from blackjack.game.view import round_view
from blackjack.players.player import Player
from blackjack.players.progress import Progress, Tally
from blackjack.storage import progress, rounds
from blackjack.storage.database import Database
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.transaction import Transaction
from blackjack.views.learning import Graded

_BATCH = 200


class ProgressReports:
    def __init__(
        self, database: Database, analyses: FairQueue, coaching: Coaching, lists: ListQueue, clock: Clock
    ) -> None:
        self._database, self._analyses, self._coaching = database, analyses, coaching
        self._lists, self._clock = lists, clock

    async def of(self, caller: Player, grading: Grading, days: int | None) -> Progress:
        """Over the last `days` including today, or else all days. An interrupted call keeps the work it has done."""
        since = _date(self._clock() - (days - 1) * DAY) if days else ""
        report, last = await self._lists.read(lambda tx: progress.read(tx, caller.id, grading.name, since))

        def save(tx: Transaction, more: dict[str, Tally], after: int, upto: int) -> None:
            lock_account(tx, caller.id)
            progress.add(tx, caller.id, grading.name, more, after, upto)

        later = partial(rounds.of_player_after, player_id=caller.id, limit=_BATCH)
        while rows := await self._lists.read(partial(later, after=last)):
            more = await self._analyses.run(_by_day, await self._coaching.grade(rows, grading))
            with suppress(DatabaseUnavailable):  # the next call will add them up again
                await self._database.write(partial(save, more=more, after=last, upto=rows[-1].position))
            report, last = report + Progress.of(more, since), rows[-1].position
            if len(rows) < _BATCH:  # otherwise a player who keeps playing would never get an answer
                break
        return report


def _by_day(graded: list[Graded]) -> dict[str, Tally]:
    days = defaultdict(list)
    for one in graded:
        days[_date(one.saved.finished_at)].append(one)
    return {date: _tally(of_day) for date, of_day in days.items()}


def _tally(graded: list[Graded]) -> Tally:
    own = [verdict for one in graded for verdict in one.verdicts if not verdict.decision.automatic]
    mistakes = [verdict for verdict in own if verdict.mistake]
    return Tally(
        rounds=len(graded),
        decisions=len(own),
        mistakes=len(mistakes),
        cost=cost_of(mistakes),
        net=sum((round_view(one.saved.round, one.saved.seat).net for one in graded), NOTHING),
        met=Counter(verdict.decision.cell for verdict in own if verdict.decision.cell),
        missed=Counter(verdict.decision.cell for verdict in mistakes if verdict.decision.cell),
    )


def _date(time: float) -> str:
    return datetime.fromtimestamp(max(time, 0), UTC).date().isoformat()
