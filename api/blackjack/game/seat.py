"""A seat: what one player keeps from round to round."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.box import Box
from blackjack.game.money import NOTHING, Money

SOLO = 0
"""The seat of someone who plays alone."""
NO_SEAT = -1
"""That of a finished box, once someone else has taken its player's place."""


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
    bets: tuple[Box, ...] = ()
    """Put down for a round that is not yet dealt."""
    buy_in: Money | None = None
    """The chips that it sat down with. Without a buy-in its chips are unlimited."""

    @property
    def chips(self) -> Money | None:
        """All that it has, with any that are at stake."""
        return None if self.buy_in is None else self.buy_in + self.purse

    def can_pay(self, stake: Money) -> bool:
        return (chips := self.chips) is None or stake <= chips

    def paid(self, boxes: list[Box], min_bet: Money) -> "Seat":
        """With its boxes of a finished round added in, and its next bet cut to what it has left."""
        seat = self._replace(purse=sum([box.net for box in boxes], self.purse), scores=self.scores.after(boxes))
        if (chips := seat.chips) is not None and chips < seat.next_bet:
            return seat._replace(next_bet=max(chips.whole, min_bet))
        return seat
