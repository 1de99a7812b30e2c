"""Decides which moves are mistakes. Warnings, reviews, past mistakes and progress all use this."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from blackjack.coach import Standard
from blackjack.coach.count import count_from_unseen
from blackjack.coach.review import Decision
from blackjack.contract.learning import MISTAKE_THRESHOLD
from blackjack.game.actions import Move
from blackjack.game.cards import Counts
from blackjack.game.counting import HI_LO, System
from blackjack.game.rules import Rules
from blackjack.lab.plays import IndexPlay, applicable_plays, counted_move
from blackjack.odds.chart import Lookup


class Grading(NamedTuple):
    standard: Standard = "basic"
    system: System = HI_LO

    @property
    def name(self) -> str:
        """A key for storing progress. Gradings with the same name give the same verdicts."""
        return f"counting {' '.join(map(str, self.system.tags))}" if self.standard == "counting" else self.standard


@dataclass(frozen=True)
class CountedMove:
    """The move that a card counter makes at a given count."""

    count: int
    move: Move
    play: IndexPlay | None
    """The index play that gives this move or, failing that, one that would apply at a different count."""


class Verdict(NamedTuple):
    decision: Decision
    counted: CountedMove | None
    taught: Move
    mistake: bool


class Grader(NamedTuple):
    """Applies a grading under one set of rules."""

    grading: Grading
    rules: Rules
    plays: tuple[IndexPlay, ...] = ()

    def verdict(self, decision: Decision) -> Verdict:
        counted = self.counted(decision.ev, decision.lookup, decision.unseen)
        taught = taught_move(self.grading.standard, decision.best, decision.basic, counted)
        mistake = decision.action != taught and decision.cost > MISTAKE_THRESHOLD and not decision.automatic
        return Verdict(decision, counted, taught, mistake)

    def counted(self, allowed: Collection[Move], basic: Lookup, unseen: Counts) -> CountedMove | None:
        """Returns None unless the standard is `counting`."""
        if self.grading.standard != "counting":
            return None
        return counted_at(self.plays, allowed, basic, self.count_for(unseen))

    def count_for(self, unseen: Counts) -> int:
        return count_from_unseen(self.rules.pack, unseen, self.grading.system).count


def taught_move(standard: Standard, best: Move, basic: Move, counted: CountedMove | None = None) -> Move:
    return counted.move if counted else best if standard == "perfect" else basic


def counted_at(plays: tuple[IndexPlay, ...], allowed: Collection[Move], basic: Lookup, count: int) -> CountedMove:
    relevant = applicable_plays(plays, allowed, basic)
    move = counted_move(relevant, allowed, basic, count)
    return CountedMove(count, move, min(relevant, key=lambda play: play.move != move, default=None))


def cost_of(verdicts: list[Verdict]) -> float:
    return sum((verdict.decision.cost for verdict in verdicts if verdict.mistake), 0.0)
