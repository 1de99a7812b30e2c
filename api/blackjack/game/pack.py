"""The cards that a full shoe is made of."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from blackjack.game.cards import (
    DECK,
    SUITS,
    TEN,
    Card,
    CardError,
    Copies,
    Counts,
    Rank,
    count_copies,
    value_name,
    values_of,
)


@dataclass(frozen=True)
class Pack:
    decks: int
    spanish: bool = False
    """A Spanish deck has no 10s, but keeps its court cards."""

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return tuple(card for card in DECK if not (self.spanish and card.rank == "10"))

    @cached_property
    def numbers(self) -> bytes:
        """The cards' numbers, deck after deck."""
        return bytes(card.number for card in self.deck) * self.decks

    @cached_property
    def size(self) -> int:
        return len(self.numbers)

    @cached_property
    def copies(self) -> Copies:
        return count_copies(self.numbers)

    @cached_property
    def counts(self) -> Counts:
        return values_of(self.copies)

    @property
    def one_deck(self) -> "Pack":
        return pack_of(1, self.spanish)

    def check_cards(self, cards: Sequence[Card | Rank]) -> None:
        """Raise `CardError` if the deck lacks a card, or the shoe has fewer of a card or a court rank."""
        for card, copies in Counter(card for card in cards if isinstance(card, Card)).items():
            if card not in self.deck:
                raise CardError(f"{card.code} is not in a Spanish deck, which has no 10s: use a J, Q or K")
            if copies > self.decks:
                raise CardError(f"{card.code} appears {copies} times, but the shoe holds {self.decks} of it")
        # A 10 without a suit may stand for a court card, so that rank is checked by its value alone.
        for rank, copies in Counter(card.rank for card in cards if card.rank in ("J", "Q", "K")).items():
            if copies > (held := len(SUITS) * self.decks):
                raise CardError(f"{rank} appears {copies} times, but the shoe holds {held} of that rank")

    def check_counts(self, named: Counts) -> None:
        """Raise `CardError` if there are more cards of a value than the shoe contains."""
        for value, (held, copies) in enumerate(zip(self.counts, named, strict=True), 1):
            if copies > held:
                name = "10 (with J, Q and K)" if value == TEN else value_name(value)
                raise CardError(f"{name} appears {copies} times, but the shoe holds {held} of that rank")


@cache
def pack_of(decks: int, spanish: bool = False) -> Pack:
    """Packs are shared, so that each counts its cards only once."""
    return Pack(decks, spanish)
