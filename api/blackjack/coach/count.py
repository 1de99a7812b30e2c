"""A game's card count, from only the cards that a player at the table can see."""

from dataclasses import dataclass
from math import floor
from operator import add

from blackjack.game.cards import Counts, count_values, without
from blackjack.game.counting import HI_LO, DeckEstimate, System, from_halves
from blackjack.game.game import Game
from blackjack.game.pack import Pack


@dataclass(frozen=True)
class Count:
    seen: Counts
    unseen: Counts
    running: int | float
    true: float | None
    """The true count. None for an unbalanced system."""
    count: int
    """The whole-number count used for bets and index plays."""


def count_of(game: Game, system: System = HI_LO, estimate: DeckEstimate = "exact") -> Count:
    # The hole card counts as unseen, along with the shoe, so the count reveals nothing about it.
    face_down = count_values([game.round.hole.value] if game.round and game.round.hole else [])
    return count_from_unseen(game.rules.pack, tuple(map(add, game.shoe.counts(), face_down)), system, estimate)


def count_from_unseen(pack: Pack, unseen: Counts, system: System, estimate: DeckEstimate = "exact") -> Count:
    seen = without(pack.counts, unseen)
    halves = system.start(pack) + system.tag_sum(seen)
    count = halves * system.scale(pack, sum(unseen), estimate)
    return Count(seen, unseen, from_halves(halves), float(count) if system.is_balanced(pack) else None, floor(count))
