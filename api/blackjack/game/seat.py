"""A seat: what one player keeps from round to round."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.box import Box
from blackjack.game.money import NOTHING, Money

SOLO = 0
"""The seat of someone who plays alone."""


class Scores(NamedTuple):
    player: int = 0
    dealer: int = 0
    pushes: int = 0

    def after(self, boxes: Iterable[Box]) -> "Scores":
        outcomes = [hand.result.outcome for box in boxes for hand in box.hands if hand.result]
        return Scores(
            self.player + outcomes.count("win"),
            self.dealer + outcomes.count("loss"),
            self.pushes + outcomes.count("push"),
        )


class Seat(NamedTuple):
    next_bet: Money
    """What it stakes if it names no bet: its last one."""
    purse: Money = NOTHING
    """What it has won, or lost if negative."""
    scores: Scores = Scores()
    bets: tuple[Money, ...] = ()
    """Put down for a round that is not yet dealt, one for each box."""
    away: bool = False
    """No one waits for it: it declines and stays, and sits rounds out, until it bets again."""

    def paid(self, boxes: list[Box]) -> "Seat":
        """With its boxes of a finished round added in."""
        return self._replace(purse=sum([box.net for box in boxes], self.purse), scores=self.scores.after(boxes))
