"""A split's value at a decision: exact, or an estimate when its hands may use up the shoe."""

import numpy as np

from blackjack.game.cards import TEN
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.position import Position, chance_past_peek, position_in
from blackjack.odds.refill import possible_holes, refilled, unseen_points, values_past_refill
from blackjack.odds.run_out import split_may_run_out
from blackjack.odds.split import ArraysFor, Parts, parts_in, weighted_hands

_TYPICAL_DRAWS = 2
"""About how many cards a split hand takes."""
_NOTHING_TO_BEAT = np.array([-np.inf])


def points_needed(rules: Rules, pair: int, waiting: int = 0) -> int:
    """The exact formula values one hand at a time. It is valid while the shoe has more points than this.

    They are the most that four pair cards, that hand, a dealer who still draws, and the waiting hands can take.
    """
    return 4 * pair + (21 - pair) + rules.dealer_stands_on + TEN * waiting


def split_value(situation: Situation, position: Position, arrays_for: ArraysFor) -> float:
    """The split's value, on the scale of `play_out`: exact if the shoe is large enough, and otherwise estimated."""
    needed = points_needed(situation.rules, situation.hand[0], situation.waiting)
    if unseen_points(situation) > needed or not split_may_run_out(situation):
        return _value_of(parts_in(situation), situation, position, arrays_for)

    # Blend two cases: all the hands are dealt from the old shoe, or all are dealt from the refill.
    from_old_shoe = _value_from_same_shoe(situation, arrays_for, later_hands=1)
    pairs = _chance_of_pair_card(situation)
    hands = sum(any_card + paired * pairs for _, ((any_card, paired),) in _parts_from_same_shoe(situation))
    refill_share = 1 - (sum(situation.unseen) - situation.rules.hides_hole_card) / (_TYPICAL_DRAWS * hands)
    if refill_share <= 0:
        return from_old_shoe
    holes = possible_holes(situation)
    refills = sum(ways * _value_from_same_shoe(refilled(situation, hole), arrays_for) for hole, ways in holes.items())
    from_refill = refills / sum(holes.values()) * chance_past_peek(situation)
    return (1 - refill_share) * from_old_shoe + refill_share * from_refill


def _value_of(parts: Parts, situation: Situation, position: Position, arrays_for: ArraysFor) -> float:
    pair, total = situation.hand[0], 0.0
    cards = np.array([pair - 1])
    for origin, weights in parts:
        arrays = arrays_for(origin)
        values = values_past_refill(situation._replace(hand=(pair,)), arrays)
        total += weighted_hands(position, arrays, cards, np.array(weights), _NOTHING_TO_BEAT, 0, values)[0]
    return float(total)


def _value_from_same_shoe(situation: Situation, arrays_for: ArraysFor, later_hands: int = 0) -> float:
    """The split's value if each of its hands were dealt from the shoe as it is now, before `later_hands` more."""
    crowded = situation._replace(waiting=situation.waiting + later_hands)
    return _value_of(_parts_from_same_shoe(situation), crowded, position_in(crowded), arrays_for)


def _parts_from_same_shoe(situation: Situation) -> Parts:
    """Each part's weights in one row, assuming that the chance of a pair card stays as it is now."""
    pairs = _chance_of_pair_card(situation)
    parts = [(origin, pairs ** np.arange(len(weights)) @ np.array(weights)) for origin, weights in parts_in(situation)]
    return tuple((origin, ((any_card, paired if pairs else 0.0),)) for origin, (any_card, paired) in parts)


def _chance_of_pair_card(situation: Situation) -> float:
    cards = sum(situation.unseen)
    return situation.unseen[situation.hand[0] - 1] / cards if cards > situation.rules.hides_hole_card else 0.0
