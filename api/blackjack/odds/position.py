"""Where the cards are, in the form that the kernels take."""

from typing import NamedTuple

import numpy as np

from blackjack.game.cards import ACE, TEN, Counts
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.hands import AFTER, NUMBER, Integers

NO_CARD = -1


class Position(NamedTuple):
    hand: int
    dealer: int
    """The dealer's cards that the player knows."""
    face_down: int
    """How many of the unseen cards lie in the hole: 1 or 0."""
    barred: int
    """The card that the peek looks for in the hole, if any."""
    unseen: Integers
    discards: Integers

    def chance_past_peek(self) -> float:
        if self.barred == NO_CARD:
            return 1.0
        unseen: list[int] = self.unseen.tolist()
        return 1 - unseen[self.barred] / sum(unseen)


EXAMPLE_POSITION = Position(0, 0, 0, NO_CARD, np.zeros(10, np.int64), np.zeros(10, np.int64))


def position_of(rules: Rules, hand: tuple[int, ...], upcard: int, unseen: Counts, discards: Counts) -> Position:
    peeks = rules.hole_card and rules.blackjack_pays is not None and upcard in (ACE, TEN)
    return Position(
        NUMBER[hand],
        NUMBER[upcard,],
        int(rules.hole_card),
        ACE + TEN - upcard - 1 if peeks else NO_CARD,
        np.array(unseen, np.int64),
        np.array(discards, np.int64),
    )


def position_in(situation: Situation) -> Position:
    position = position_of(situation.rules, situation.hand, situation.upcard, situation.unseen, situation.discards)
    if situation.hole is None:
        return position
    position.unseen[situation.hole - 1] -= 1
    return position._replace(dealer=int(AFTER[position.dealer, situation.hole - 1]), face_down=0, barred=NO_CARD)
