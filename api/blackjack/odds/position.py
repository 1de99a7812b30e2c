"""A `Situation` converted to the arrays and integers that the kernels take."""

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
    """The dealer's state machine, starting from the dealer's known cards."""
    face_down: int
    """How many of the unseen cards are the hole card: 1 or 0."""
    to_blackjack: int
    """The second card that would give the dealer a blackjack, if there is one and that card is still unknown."""
    unseen: Integers
    discards: Integers
    waiting: int
    """How many split hands are waiting. Each takes at least one card before the dealer draws."""


def position_in(situation: Situation) -> Position:
    rules, upcard, hole = situation.rules, situation.upcard, situation.hole
    unseen = np.array(situation.unseen, np.int64)
    if hole:
        unseen[hole - 1] -= 1
    return Position(
        NUMBER[situation.hand],
        draws_from(rules, tuple(sorted((upcard, hole))) if hole else (upcard,)),
        int(rules.hole_card and not hole),
        value - 1 if (value := blackjack_value(situation)) else NO_CARD,
        unseen,
        np.array(situation.discards, np.int64),
        situation.waiting,
    )


def blackjack_value(situation: Situation) -> int | None:
    """The second card's value that would give the dealer a blackjack. None if there is none, or the card is known."""
    blackjack_possible = situation.rules.may_have_blackjack(situation.upcard) and not situation.hole
    return ACE + TEN - situation.upcard if blackjack_possible else None


def chance_of_second_card(situation: Situation, value: int | None) -> float:
    """The probability that the dealer's second card has this value, before any peek and if no one draws first."""
    shoe = situation.unseen if any(situation.unseen) else situation.discards
    return shoe[value - 1] / sum(shoe) if value else 0.0


def chance_past_peek(situation: Situation) -> float:
    ruled_out = situation.rules.hole_card and blackjack_value(situation)
    return 1 - chance_of_second_card(situation, ruled_out) if ruled_out else 1.0


def chance_of_late_blackjack(situation: Situation) -> float:
    """The probability of a dealer's blackjack that no peek reveals, because there is no hole card."""
    return 0.0 if situation.rules.hole_card else chance_of_second_card(situation, blackjack_value(situation))


EXAMPLE_POSITION = position_in(situation_of(TABLES[DEFAULT_TABLE].rules, (TEN, TEN), TEN))
