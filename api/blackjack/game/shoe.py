"""The cards still to be dealt."""

from collections.abc import Iterable
from typing import NamedTuple

from blackjack.game.cards import DECK, VALUES, Card, Copies, Counts, count_copies
from blackjack.game.pack import Pack
from blackjack.game.shuffle import shuffled
from blackjack.game.tuples import make

_VALUE_OF = bytes(card.value for card in DECK).ljust(256, b"\0")


class Shoe(NamedTuple):
    pack: Pack
    secret: bytes
    cards: bytes
    """The numbers of the cards left, the next one first."""
    shuffles: int = 0
    refills: int = 0
    """Counted separately from shuffles, so that the later shoes after a restart do not depend on the moves made."""

    @classmethod
    def first(cls, pack: Pack, secret: bytes, stacked: tuple[Card, ...] = ()) -> "Shoe":
        top = bytes(card.number for card in stacked)
        return cls(pack, secret, top + shuffled(_all_but(stacked, pack), secret, 0, 0))

    def shuffled(self) -> "Shoe":
        cards = shuffled(_all_but((), self.pack), self.secret, self.shuffles + 1, 0)
        return self._replace(cards=cards, shuffles=self.shuffles + 1, refills=0)

    def refilled(self, on_table: Iterable[Card]) -> "Shoe":
        cards = shuffled(_all_but(on_table, self.pack), self.secret, self.shuffles, self.refills + 1)
        return self._replace(cards=cards, refills=self.refills + 1)

    def draw(self) -> tuple[Card, "Shoe"]:
        pack, secret, cards, shuffles, refills = self
        return DECK[cards[0]], make(Shoe, (pack, secret, cards[1:], shuffles, refills))

    def shuffle_due(self, penetration: float) -> bool:
        size = self.pack.size
        return shuffle_due(size - len(self.cards), size, penetration)

    def counts(self) -> Counts:
        return tuple(map(self.cards.translate(_VALUE_OF).count, VALUES))

    def copies(self) -> Copies:
        return count_copies(self.cards)

    def __repr__(self) -> str:
        """Keeps the secret and the order out of logs and tracebacks."""
        return f"<Shoe of {len(self.cards)} cards>"


def shuffle_due(dealt: int, size: int, penetration: float) -> bool:
    # Divide rather than multiply: `penetration * size` can round to just above the whole number that was meant.
    return dealt > 0 and dealt / size >= penetration


def _all_but(cards: Iterable[Card], pack: Pack) -> bytes:
    numbers = bytearray(pack.numbers)
    for card in cards:
        numbers.remove(card.number)
    return bytes(numbers)
