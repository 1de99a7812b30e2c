"""The side bets. Each is a row of data: nothing else in the engine, the odds or a client knows one by name."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from blackjack.game.cards import ACE, RANKS, Card

Cards = Sequence[Card]
Test = Callable[[Cards], bool]

NO_WIN = "none"
"""The result of a side bet that no line fits."""


class Line(NamedTuple):
    """A line of a pay table."""

    result: str
    pays: int
    """To 1."""
    label: str
    tests: tuple[Test, ...]
    needs_blackjack: bool = False
    """The dealer must have one as well."""


class SideBet(NamedTuple):
    name: str
    title: str
    description: str
    with_upcard: bool
    """Whether it looks at the dealer's first card, as well as the box's first two."""
    lines: tuple[Line, ...]

    def cards_of(self, pair: Cards, upcard: Card) -> tuple[Card, ...]:
        """Those that it looks at. They are sorted, as it does not matter who got which."""
        return tuple(sorted((*pair, upcard) if self.with_upcard else pair))

    def line_for(self, cards: Cards, *, dealer_blackjack: bool) -> Line | None:
        """The first line that fits, which is the one that pays."""
        for line in self.lines:
            if (dealer_blackjack or not line.needs_blackjack) and all(test(cards) for test in line.tests):
                return line
        return None

    def pays(self, result: str) -> int:
        return next((line.pays for line in self.lines if line.result == result), -1)


def _one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def _one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def _one_colour(cards: Cards) -> bool:
    return len({card.suit in ("hearts", "diamonds") for card in cards}) == 1


def _queens_of_hearts(cards: Cards) -> bool:
    return all(card.code == "QH" for card in cards)


_ACE_LOW_OR_HIGH = (*RANKS, RANKS[ACE - 1])
_RUNS = {frozenset(_ACE_LOW_OR_HIGH[low : low + 3]) for low in range(len(RANKS) - 1)}


def _run(cards: Cards) -> bool:
    return frozenset(card.rank for card in cards) in _RUNS


def _values(*values: int) -> Test:
    return lambda cards: tuple(sorted(card.value for card in cards)) == values


def _total(total: int) -> Test:
    def fits(cards: Cards) -> bool:
        values = [card.value for card in cards]
        return sum(values) == total or (ACE in values and sum(values) + 10 == total)

    return fits


SIDE_BETS = {
    bet.name: bet
    for bet in (
        SideBet(
            "perfect-pairs",
            "Perfect Pairs",
            "Your first two cards are of one rank.",
            with_upcard=False,
            lines=(
                Line("perfect", 25, "Perfect pair", (_one_rank, _one_suit)),
                Line("coloured", 12, "Coloured pair", (_one_rank, _one_colour)),
                Line("mixed", 6, "Mixed pair", (_one_rank,)),
            ),
        ),
        SideBet(
            "21+3",
            "21+3",
            "Your first two cards and the dealer's make a poker hand. An ace is high or low.",
            with_upcard=True,
            lines=(
                Line("suited_trips", 100, "Suited trips", (_one_rank, _one_suit)),
                Line("straight_flush", 40, "Straight flush", (_one_suit, _run)),
                Line("trips", 30, "Three of a kind", (_one_rank,)),
                Line("straight", 10, "Straight", (_run,)),
                Line("flush", 5, "Flush", (_one_suit,)),
            ),
        ),
        SideBet(
            "lucky-lucky",
            "Lucky Lucky",
            "Your first two cards and the dealer's total 19, 20 or 21. An ace is 1 or 11.",
            with_upcard=True,
            lines=(
                Line("suited_777", 200, "Suited 7-7-7", (_one_suit, _values(7, 7, 7))),
                Line("suited_678", 100, "Suited 6-7-8", (_one_suit, _values(6, 7, 8))),
                Line("777", 50, "7-7-7", (_values(7, 7, 7),)),
                Line("678", 30, "6-7-8", (_values(6, 7, 8),)),
                Line("suited_21", 15, "Suited 21", (_one_suit, _total(21))),
                Line("21", 3, "Any 21", (_total(21),)),
                Line("20", 2, "Any 20", (_total(20),)),
                Line("19", 2, "Any 19", (_total(19),)),
            ),
        ),
        SideBet(
            "lucky-ladies",
            "Lucky Ladies",
            "Your first two cards total 20.",
            with_upcard=False,
            lines=(
                Line(
                    "queens_and_blackjack",
                    1000,
                    "Queens of hearts, dealer blackjack",
                    (_queens_of_hearts,),
                    needs_blackjack=True,
                ),
                Line("queens", 125, "Queens of hearts", (_queens_of_hearts,)),
                Line("matched", 19, "Matched 20", (_one_rank, _one_suit, _total(20))),
                Line("suited", 9, "Suited 20", (_one_suit, _total(20))),
                Line("20", 4, "Any 20", (_total(20),)),
            ),
        ),
    )
}
