"""Hands that take the shoe's last card. The discards then become the shoe, and the hole card can be deduced."""

from operator import mul

from blackjack.game.cards import TEN, VALUES
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds.hands import NUMBER, Floats
from blackjack.odds.player import blank_values, play_out
from blackjack.odds.position import blackjack_value, position_in
from blackjack.odds.rule_arrays import RuleArrays


def values_past_refill(situation: Situation, arrays: RuleArrays) -> Floats:
    """The initial table for `play_out`: blank, except for the values of any hands that empty the shoe."""
    values = blank_values(arrays)
    for hole in possible_holes(situation) if may_empty_shoe(situation) else ():
        taken = [value for value in VALUES for _ in range(situation.unseen[value - 1] - (value == hole))]
        if (hand := tuple(sorted([*situation.hand, *taken]))) in NUMBER:
            position, later = position_in(refilled(situation, hole)._replace(hand=hand)), blank_values(arrays)
            for layer in range(len(values)):
                play_out(position, arrays, layer, NUMBER[hand], later)
            values[:, NUMBER[hand]] = later[:, NUMBER[hand]]
    return values


def may_empty_shoe(situation: Situation) -> bool:
    """Whether the hand could take all the unseen cards but one without going bust."""
    return sum(situation.hand) + unseen_points(situation) <= 21 + TEN


def unseen_points(situation: Situation) -> int:
    return sum(map(mul, VALUES, situation.unseen))


def possible_holes(situation: Situation) -> dict[int | None, int]:
    """Each possible value of the hole card, with its number of copies. If none is face down, the only key is None."""
    if situation.hole or not situation.rules.hides_hole_card:
        return {situation.hole: 1}
    ruled_out = blackjack_value(situation)
    return {value: count for value, count in zip(VALUES, situation.unseen, strict=True) if count and value != ruled_out}


def refilled(situation: Situation, hole: int | None) -> Situation:
    """The same situation after the shoe has run out and been refilled, with `hole` as the hole card."""
    unseen = tuple(count + (value == hole) for value, count in zip(VALUES, situation.discards, strict=True))
    return situation._replace(hole=hole, unseen=unseen, discards=NO_CARDS)
