"""A `Situation` converted to the arrays and integers that the kernels take."""

from typing import NamedTuple

import numpy as np

from blackjack.game.cards import ACE, TEN
from blackjack.game.situation import Situation, situation_of
from blackjack.game.tables import DEFAULT_TABLE, TABLES
from blackjack.odds.draws import Draws, Tree, draws_from
from blackjack.odds.endings import endings_for
from blackjack.odds.hands import HELD, NUMBER, REMOVED, Flags, Floats, Integers, padded

NO_CARD = -1
_REMOVED_SETS = int(REMOVED.max()) + 1


class Position(NamedTuple):
    """The dealer and the shoe. It serves every hand that is drawn from the same cards, split or not."""

    draws: Draws
    """The dealer's state machine, starting from the dealer's known cards."""
    tree: Tree
    face_down: int
    """How many of the unseen cards are the hole card: 1 or 0."""
    to_blackjack: int
    """The second card that would give the dealer a blackjack, if there is one and that card is still unknown."""
    cards: Integers
    """The unseen cards plus the active hand. Subtracting any later hand gives the cards then unseen."""
    discards: Integers
    waiting: int
    """How many split hands are waiting. Each takes at least one card before the dealer draws."""
    endings: Floats
    """A cache of the probability of each ending, by the `REMOVED` set of cards."""
    cached: Flags


def position_in(situation: Situation) -> Position:
    rules, hole = situation.rules, situation.hole
    cards = np.array(situation.unseen, np.int64) + HELD[NUMBER[situation.hand]]
    if hole:
        cards[hole - 1] -= 1
    endings = endings_for(rules)
    return Position(
        *draws_from(endings.of_class, tuple(sorted((*situation.dealer, hole))) if hole else situation.dealer),
        int(rules.hides_hole_card and not hole),
        value - 1 if (value := blackjack_value(situation)) else NO_CARD,
        cards,
        np.array(situation.discards, np.int64),
        situation.waiting,
        np.empty((_REMOVED_SETS, padded(len(endings.names)))),
        np.zeros(_REMOVED_SETS, bool),
    )


def blackjack_value(situation: Situation) -> int | None:
    """The second card's value that would give the dealer a blackjack. None if there is none, or the card is known."""
    upcard, *second = situation.dealer
    blackjack_possible = situation.rules.may_have_blackjack(upcard) and not (second or situation.hole)
    return ACE + TEN - upcard if blackjack_possible else None


def chance_of_second_card(situation: Situation, value: int | None) -> float:
    """The probability that the dealer's second card has this value, before any peek and if no one draws first."""
    shoe = situation.unseen if any(situation.unseen) else situation.discards
    return shoe[value - 1] / sum(shoe) if value else 0.0


def chance_of_blackjack(situation: Situation) -> float:
    return chance_of_second_card(situation, blackjack_value(situation))


def chance_past_peek(situation: Situation) -> float:
    return 1 - chance_of_blackjack(situation) if situation.rules.hole_card else 1.0


EXAMPLE_POSITION = position_in(situation_of(TABLES[DEFAULT_TABLE].rules, (TEN, TEN), (TEN,)))
