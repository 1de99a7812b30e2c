"""Where the cards are, in the form that the kernels take."""

from typing import NamedTuple

import numpy as np

from blackjack.game.cards import ACE, TEN
from blackjack.game.situation import Situation, situation_of
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.odds.draws import Draws, draws_from
from blackjack.odds.hands import NUMBER, Integers

NO_CARD = -1


class Position(NamedTuple):
    hand: int
    draws: Draws
    """The dealer's ways on from the cards that the player knows of."""
    face_down: int
    """How many of the unseen cards lie in the hole: 1 or 0."""
    barred: int
    """The card that the peek rules out of the hole, if any."""
    unseen: Integers
    discards: Integers
    waiting: int
    """How many other hands each take a card, at least, before the dealer draws."""


def position_in(situation: Situation) -> Position:
    rules, upcard, hole = situation.rules, situation.upcard, situation.hole
    unseen = np.array(situation.unseen, np.int64)
    if hole:
        unseen[hole - 1] -= 1
    return Position(
        NUMBER[situation.hand],
        draws_from(rules, tuple(sorted((upcard, hole))) if hole else (upcard,)),
        int(rules.hole_card and not hole),
        barred - 1 if (barred := barred_value(situation)) else NO_CARD,
        unseen,
        np.array(situation.discards, np.int64),
        situation.waiting,
    )


def barred_value(situation: Situation) -> int | None:
    """The value that a hole card which is still unknown cannot have, once the dealer has peeked."""
    peeks = situation.rules.hole_card and situation.rules.blackjack_pays and situation.upcard in (ACE, TEN)
    return ACE + TEN - situation.upcard if peeks and not situation.hole else None


def chance_past_peek(situation: Situation) -> float:
    barred = barred_value(situation)
    return 1 - situation.unseen[barred - 1] / sum(situation.unseen) if barred else 1.0


EXAMPLE_POSITION = position_in(situation_of(TABLES[DEFAULT_TABLE].rules, (TEN, TEN), TEN))
