"""A seat: one player's state between rounds."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.box import Box
from blackjack.game.money import NOTHING, Money

SOLO = 0
"""The seat number in a single-player game."""
NO_SEAT = -1
"""The seat number of a finished box whose player has been replaced by another."""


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
    """The bet used when a deal gives none: the previous bet."""
    purse: Money = NOTHING
    """The seat's balance: its total winnings, negative for a loss."""
    scores: Scores = Scores()
    bets: tuple[Box, ...] = ()
    """Bets placed for the next round, which has not been dealt yet."""
    buy_in: Money | None = None
    """The starting bankroll. None means unlimited chips."""
    joined_mid_round: bool = False
    """Whether the seat's boxes in the latest round were dealt to its previous occupant."""

    @property
    def chips(self) -> Money | None:
        """All the seat's chips, including those at stake. None if they are unlimited."""
        return None if self.buy_in is None else self.buy_in + self.purse

    def can_pay(self, stake: Money) -> bool:
        return (chips := self.chips) is None or stake <= chips

    def after_round(self, boxes: list[Box], min_bet: Money) -> "Seat":
        """Add the results of the seat's boxes, and lower its next bet if it can no longer afford it."""
        seat = self._replace(purse=sum([box.net for box in boxes], self.purse), scores=self.scores.after(boxes))
        if (chips := seat.chips) is not None and chips < seat.next_bet:
            return seat._replace(next_bet=max(chips.whole, min_bet))
        return seat
