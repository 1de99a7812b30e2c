"""The Hi-Lo count."""

from typing import NamedTuple

from blackjack.game.cards import Counts, count_values, full_shoe, without
from blackjack.game.game import Game

_HI_LO = (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1)


class Count(NamedTuple):
    seen: Counts
    unseen: Counts
    running: int
    true: float


def count_of(game: Game) -> Count:
    # The hole card is counted in with the shoe, so the sum says nothing of which card it is.
    face_down = count_values([game.round.hole.value] if game.round and game.round.hole else [])
    seen = without(without(full_shoe(game.rules.decks), game.shoe.counts()), face_down)
    unseen = without(full_shoe(game.rules.decks), seen)
    running = sum(tag * cards for tag, cards in zip(_HI_LO, seen, strict=True))
    return Count(seen, unseen, running, running * 52 / sum(unseen) if any(unseen) else 0.0)
