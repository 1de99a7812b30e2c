"""A hand may take the shoe's last card. The hole card is then known by elimination, and the discards are the shoe."""

from collections.abc import Iterator

from blackjack.game.cards import TEN, VALUES
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.odds.book import Book
from blackjack.odds.hands import NUMBER, Floats
from blackjack.odds.player import blank_values, play_out
from blackjack.odds.position import barred_value, position_in


def values_past_refill(situation: Situation, book: Book) -> Floats:
    """The values that `play_out` starts from: those of the hands that have emptied the shoe, if there can be any."""
    values = blank_values()
    for refilled in _refills(situation) if may_empty_shoe(situation) else ():
        position, later = position_in(refilled), blank_values()
        play_out(position, book, later)
        values[position.hand] = later[position.hand]
    return values


def may_empty_shoe(situation: Situation) -> bool:
    """Whether all the unseen cards but one could go into the hand."""
    points = sum([value * count for value, count in zip(VALUES, situation.unseen, strict=True)])
    return sum(situation.hand) + points <= 21 + TEN


def _refills(situation: Situation) -> Iterator[Situation]:
    """The hand with all of the shoe in it, for each card that may be left in the hole, unless that is bust."""
    unseen = [value for value in VALUES for _ in range(situation.unseen[value - 1])]
    holes: list[int | None] = [situation.hole]
    if situation.rules.hole_card and not situation.hole:
        holes = [value for value in sorted(set(unseen)) if value != barred_value(situation)]
    for hole in holes:
        hand = sorted([*situation.hand, *unseen])
        if hole:
            hand.remove(hole)
        if tuple(hand) in NUMBER:
            refill = tuple(count + (value == hole) for value, count in zip(VALUES, situation.discards, strict=True))
            yield situation._replace(hand=tuple(hand), hole=hole, unseen=refill, discards=NO_CARDS)
