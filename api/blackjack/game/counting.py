"""Card-counting systems, defined as data."""

from fractions import Fraction
from operator import mul
from typing import Literal, NamedTuple

from blackjack.game.cards import Counts
from blackjack.game.pack import Pack

DeckEstimate = Literal["exact", "half", "whole"]


class System(NamedTuple):
    halves: tuple[int, ...]
    """Each card value's tag in half points, so that all are integers. The ace comes first."""
    name: str = "custom"
    title: str = "Custom"

    @property
    def tags(self) -> list[int | float]:
        return [from_halves(tag) for tag in self.halves]

    def is_balanced(self, pack: Pack) -> bool:
        """That depends on the deck: without the 10s, Hi-Lo's tags no longer sum to 0."""
        return not self.tag_sum(pack.counts)

    def tag_sum(self, cards: Counts) -> int:
        """The sum of these cards' tags, in half points."""
        return sum(map(mul, self.halves, cards))

    def start(self, pack: Pack) -> int:
        """The initial running count of a full shoe, in half points."""
        return self.tag_sum(pack.one_deck.counts) - self.tag_sum(pack.counts)

    def scale(self, pack: Pack, unseen: int, estimate: DeckEstimate = "exact") -> Fraction:
        """The factor that turns a running count in half points into the count to bet and play by, not yet rounded."""
        if not self.is_balanced(pack):
            return Fraction(1, 2)
        deck = len(pack.deck)
        step = {"exact": 1, "half": deck // 2, "whole": deck}[estimate]
        return Fraction(deck, 2 * max((unseen + step // 2) // step, 1) * step)


def from_halves(halves: int) -> int | float:
    return halves / 2 if halves % 2 else halves // 2


def _system(name: str, title: str, *tags: float) -> System:
    return System(tuple(int(2 * tag) for tag in tags), name, title)


SYSTEMS = {
    system.name: system
    for system in (
        _system("hi-lo", "Hi-Lo", -1, 1, 1, 1, 1, 1, 0, 0, 0, -1),
        _system("ko", "Knock-Out", -1, 1, 1, 1, 1, 1, 1, 0, 0, -1),
        _system("hi-opt-1", "Hi-Opt I", 0, 0, 1, 1, 1, 1, 0, 0, 0, -1),
        _system("hi-opt-2", "Hi-Opt II", 0, 1, 1, 2, 2, 1, 1, 0, 0, -2),
        _system("omega-2", "Omega II", 0, 1, 1, 2, 2, 2, 1, 0, -1, -2),
        _system("zen", "Zen", -1, 1, 1, 2, 2, 2, 1, 0, 0, -2),
        _system("halves", "Wong Halves", -1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1),
    )
}
HI_LO = SYSTEMS["hi-lo"]
