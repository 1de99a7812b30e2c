"""A split whose hands may run through the end of the shoe, where the exact sum no longer holds."""

from blackjack.game.cards import TEN
from blackjack.game.situation import Situation
from blackjack.odds.position import chance_past_peek
from blackjack.odds.refill import possible_holes, refilled, unseen_points
from blackjack.odds.rule_arrays import RuleArrays
from blackjack.odds.run_out import split_may_run_out
from blackjack.odds.split import exact_split, one_hand_values, weights_in

_USUAL_DRAWS = 2
"""About how many cards a split hand takes."""


def split_value(situation: Situation, arrays: RuleArrays, to_beat: float, per_card: float) -> float:
    """What the split is worth, on the scale of `play_out`: exactly, or as nearly as the shoe allows."""
    # The exact sum looks at one hand at a time. It stays sound while the shoe has more points than four pair cards,
    # that hand, a drawing dealer and a card for each waiting hand can hold.
    pair = situation.hand[0]
    most = 4 * pair + (21 - pair) + situation.rules.dealer_stands_on + TEN * situation.waiting
    if unseen_points(situation) > most or not split_may_run_out(situation):
        return exact_split(situation, arrays, to_beat, per_card)

    # Blend two views: the hands are dealt from the old shoe, or they are all dealt from the refill.
    from_old_shoe = _all_alike(situation._replace(waiting=situation.waiting + 1), arrays)
    wanted = _USUAL_DRAWS * _over_all_hands(situation, 1, 1)
    refill_share = 1 - (sum(situation.unseen) - situation.rules.hole_card) / wanted
    if refill_share <= 0:
        return from_old_shoe
    holes = possible_holes(situation)
    refills = sum(ways * _all_alike(refilled(situation, hole), arrays) for hole, ways in holes.items())
    from_refill = refills / sum(holes.values()) * chance_past_peek(situation)
    return (1 - refill_share) * from_old_shoe + refill_share * from_refill


def _all_alike(situation: Situation, arrays: RuleArrays) -> float:
    """The split's value, if each of its hands had the shoe as it is now."""
    return _over_all_hands(situation, *one_hand_values(situation, arrays, 1)[0])


def _over_all_hands(situation: Situation, any_card: float, paired: float) -> float:
    """The sum over the split's hands, if pair cards kept coming as often as they do now."""
    cards = sum(situation.unseen)
    pairs = situation.unseen[situation.hand[0] - 1] / cards if cards > situation.rules.hole_card else 0
    return sum(
        pairs**gone * (of_any * any_card + of_paired * pairs * paired)
        for gone, (of_any, of_paired) in enumerate(weights_in(situation))
    )
