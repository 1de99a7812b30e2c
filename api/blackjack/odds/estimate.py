"""A split whose hands may run through the end of the shoe: the one value that is knowingly inexact."""

from blackjack.game.situation import Situation
from blackjack.odds.moves import chance_past_peek
from blackjack.odds.refill import possible_holes, refilled
from blackjack.odds.split import split_value

_USUAL_DRAWS = 4
"""About how many cards two split hands take between them."""


def estimated_split(situation: Situation) -> float:
    """A blend of two views: each hand has the old shoe to itself, or each is dealt from the refill."""
    from_old_shoe = split_value(situation._replace(waiting=situation.waiting + 1)) / chance_past_peek(situation)
    refill_share = 1 - (sum(situation.unseen) - situation.rules.hole_card) / _USUAL_DRAWS
    if refill_share <= 0:
        return from_old_shoe + 0.0
    holes = possible_holes(situation)
    from_refill = sum(ways * split_value(refilled(situation, hole)) for hole, ways in holes.items()) / sum(
        holes.values()
    )
    return (1 - refill_share) * from_old_shoe + refill_share * from_refill + 0.0
