"""What the player's next card may be, allowing for the peek and for a refill."""

from collections.abc import Iterator
from operator import add

from blackjack.game.cards import VALUES, count_values, without
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds.position import blackjack_value


def next_cards(situation: Situation) -> Iterator[tuple[float, int, Situation]]:
    """Each value that the next card can have: its probability, the value, and the situation once it is drawn."""
    if sum(situation.unseen) == situation.rules.hides_hole_card:
        situation = _refilled(situation)
    shoe = _mean_shoe(situation)
    for value, copies in zip(VALUES, shoe, strict=True):
        if copies:
            hand, unseen = tuple(sorted((*situation.hand, value))), without(situation.unseen, count_values([value]))
            yield copies / sum(shoe), value, situation._replace(hand=hand, unseen=unseen, suited=None)


def _refilled(situation: Situation) -> Situation:
    """The discards become the shoe. Any hole card is known, since it was the only unseen card."""
    hole = situation.unseen.index(1) + 1 if situation.rules.hides_hole_card else None
    unseen = tuple(map(add, situation.unseen, situation.discards))
    return situation._replace(unseen=unseen, discards=NO_CARDS, hole=hole)


def _mean_shoe(situation: Situation) -> list[float]:
    """The unseen cards without the hole card, averaged over the values that it can still have."""
    if not situation.rules.hides_hole_card:
        return list(situation.unseen)
    ruled_out = None if situation.before_peek else blackjack_value(situation)
    holes = [
        copies * (value == situation.hole if situation.hole else value != ruled_out)
        for value, copies in zip(VALUES, situation.unseen, strict=True)
    ]
    return [copies - hole / sum(holes) for copies, hole in zip(situation.unseen, holes, strict=True)]
