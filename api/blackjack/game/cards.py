"""The 52 cards."""

from collections.abc import Iterable
from typing import NamedTuple

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)

Counts = tuple[int, ...]
"""How many cards there are of each value: `counts[0]` aces, up to `counts[9]` tens and court cards."""
Copies = tuple[int, ...]
"""How many copies there are of each of the 52 cards, in the order of `DECK`."""


class CardError(ValueError):
    """The given cards do not exist, or the shoe or the hand cannot contain them."""


class Card(NamedTuple):
    code: str
    rank: str
    suit: str
    value: int
    """An ace is 1 here: only a hand knows when it counts 11."""
    number: int
    """The card's index in `DECK`."""


class Rank(NamedTuple):
    """A card given without a suit."""

    rank: str
    value: int


DECK = tuple(
    Card(rank + letter, rank, suit, min(column + 1, TEN), row * len(RANKS) + column)
    for row, (letter, suit) in enumerate(SUITS.items())
    for column, rank in enumerate(RANKS)
)
BY_CODE = {card.code: card for card in DECK}


def value_name(value: int) -> str:
    return RANKS[value - 1]


def count_values(values: Iterable[int]) -> Counts:
    listed = list(values)
    return tuple(listed.count(value) for value in VALUES)


def count_copies(numbers: bytes) -> Copies:
    return tuple(map(numbers.count, range(len(DECK))))


def copies_of(cards: Iterable[Card]) -> Copies:
    return count_copies(bytes(card.number for card in cards))


def values_of(copies: Copies) -> Counts:
    return tuple(sum(copies[card.number] for card in DECK if card.value == value) for value in VALUES)


def without(counts: Counts, taken: Counts) -> Counts:
    return tuple(count - removed for count, removed in zip(counts, taken, strict=True))
