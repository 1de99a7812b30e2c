"""Estimates a split's value when its hands may use up the shoe, where the exact formula does not hold."""

from blackjack.game.cards import TEN
from blackjack.game.situation import Situation
from blackjack.odds.position import chance_past_peek
from blackjack.odds.refill import possible_holes, refilled, unseen_points
from blackjack.odds.rule_arrays import RuleArrays
from blackjack.odds.run_out import split_may_run_out
from blackjack.odds.split import exact_split, one_hand_values, weights_in

_TYPICAL_DRAWS = 2
"""About how many cards a split hand takes."""


def split_value(situation: Situation, arrays: RuleArrays, to_beat: float, per_card: float) -> float:
    """The split's value, on the scale of `play_out`: exact if the shoe is large enough, and otherwise estimated."""
    # The exact formula values one hand at a time. It is valid while the shoe has more points than can be taken by
    # four pair cards, that hand, a dealer who still draws, and one card for each waiting hand.
    pair = situation.hand[0]
    max_points = 4 * pair + (21 - pair) + situation.rules.dealer_stands_on + TEN * situation.waiting
    if unseen_points(situation) > max_points or not split_may_run_out(situation):
        return exact_split(situation, arrays, to_beat, per_card)

    # Blend two cases: all the hands are dealt from the old shoe, or all are dealt from the refill.
    from_old_shoe = _value_from_same_shoe(situation._replace(waiting=situation.waiting + 1), arrays)
    cards_needed = _TYPICAL_DRAWS * _sum_over_hands(situation, 1, 1)
    refill_share = 1 - (sum(situation.unseen) - situation.rules.hole_card) / cards_needed
    if refill_share <= 0:
        return from_old_shoe
    holes = possible_holes(situation)
    refills = sum(ways * _value_from_same_shoe(refilled(situation, hole), arrays) for hole, ways in holes.items())
    from_refill = refills / sum(holes.values()) * chance_past_peek(situation)
    return (1 - refill_share) * from_old_shoe + refill_share * from_refill


def _value_from_same_shoe(situation: Situation, arrays: RuleArrays) -> float:
    """The split's value if each of its hands were dealt from the shoe as it is now."""
    return _sum_over_hands(situation, *one_hand_values(situation, arrays, 1)[0])


def _sum_over_hands(situation: Situation, any_card: float, paired: float) -> float:
    """The sum over the split's hands, assuming that the chance of a pair card stays as it is now."""
    cards = sum(situation.unseen)
    pairs = situation.unseen[situation.hand[0] - 1] / cards if cards > situation.rules.hole_card else 0
    return sum(
        pairs**gone * (of_any * any_card + of_paired * pairs * paired)
        for gone, (of_any, of_paired) in enumerate(weights_in(situation))
    )
