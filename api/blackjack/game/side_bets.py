"""The side bets, defined as data. No other code in the engine, the odds or a client refers to one by name."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from blackjack.game.cards import ACE, RANKS, Card

Cards = Sequence[Card]
Condition = Callable[[Cards], bool]

NO_WIN = "none"
"""The result of a side bet that matches no line of its pay table."""


class PayLine(NamedTuple):
    """A line of a pay table."""

    result: str
    pays: int
    """The payout, to 1."""
    label: str
    conditions: tuple[Condition, ...]
    needs_blackjack: bool = False
    """Whether the line also requires a dealer's blackjack."""


class SideBet(NamedTuple):
    name: str
    title: str
    description: str
    upcard: Literal["ignored", "included", "compared"]
    """What the dealer's first card is to the box's first two: nothing, a third card like them, or the one to match."""
    lines: tuple[PayLine, ...]

    def cards_of(self, pair: Cards, upcard: Card) -> tuple[Card, ...]:
        """The cards that decide this bet, sorted, since their order does not matter. One to match comes last."""
        if self.upcard == "compared":
            return (*sorted(pair), upcard)
        return tuple(sorted((*pair, upcard) if self.upcard == "included" else pair))

    def winning_line(self, cards: Cards, *, dealer_blackjack: bool) -> PayLine | None:
        """The first matching line of the pay table, which is the one that pays."""
        for line in self.lines:
            if (dealer_blackjack or not line.needs_blackjack) and all(holds(cards) for holds in line.conditions):
                return line
        return None

    def pays(self, result: str) -> int:
        return next((line.pays for line in self.lines if line.result == result), -1)


def _same_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def _same_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def _same_colour(cards: Cards) -> bool:
    return len({card.suit in ("hearts", "diamonds") for card in cards}) == 1


def _queens_of_hearts(cards: Cards) -> bool:
    return all(card.code == "QH" for card in cards)


_ACE_LOW_OR_HIGH = (*RANKS, RANKS[ACE - 1])
_STRAIGHTS = {frozenset(_ACE_LOW_OR_HIGH[low : low + 3]) for low in range(len(RANKS) - 1)}


def _straight(cards: Cards) -> bool:
    return frozenset(card.rank for card in cards) in _STRAIGHTS


def _values(*values: int) -> Condition:
    return lambda cards: tuple(sorted(card.value for card in cards)) == values


def _total(total: int) -> Condition:
    def fits(cards: Cards) -> bool:
        values = [card.value for card in cards]
        return sum(values) == total or (ACE in values and sum(values) + 10 == total)

    return fits


def _matches(of_rank: int, *, suited: int) -> Condition:
    """At least so many of the first two cards have the last one's rank, and so many its suit as well."""

    def fits(cards: Cards) -> bool:
        first, second, upcard = cards
        same_rank = (first.rank == upcard.rank) + (second.rank == upcard.rank)
        return same_rank >= of_rank and (first == upcard) + (second == upcard) >= suited

    return fits


SIDE_BETS = {
    bet.name: bet
    for bet in (
        SideBet(
            "perfect-pairs",
            "Perfect Pairs",
            "Your first two cards are of one rank.",
            upcard="ignored",
            lines=(
                PayLine("perfect", 25, "Perfect pair", (_same_rank, _same_suit)),
                PayLine("coloured", 12, "Coloured pair", (_same_rank, _same_colour)),
                PayLine("mixed", 6, "Mixed pair", (_same_rank,)),
            ),
        ),
        SideBet(
            "21+3",
            "21+3",
            "Your first two cards and the dealer's make a poker hand. An ace is high or low.",
            upcard="included",
            lines=(
                PayLine("suited_trips", 100, "Suited trips", (_same_rank, _same_suit)),
                PayLine("straight_flush", 40, "Straight flush", (_same_suit, _straight)),
                PayLine("trips", 30, "Three of a kind", (_same_rank,)),
                PayLine("straight", 10, "Straight", (_straight,)),
                PayLine("flush", 5, "Flush", (_same_suit,)),
            ),
        ),
        SideBet(
            "lucky-lucky",
            "Lucky Lucky",
            "Your first two cards and the dealer's total 19, 20 or 21. An ace is 1 or 11.",
            upcard="included",
            lines=(
                PayLine("suited_777", 200, "Suited 7-7-7", (_same_suit, _values(7, 7, 7))),
                PayLine("suited_678", 100, "Suited 6-7-8", (_same_suit, _values(6, 7, 8))),
                PayLine("777", 50, "7-7-7", (_values(7, 7, 7),)),
                PayLine("678", 30, "6-7-8", (_values(6, 7, 8),)),
                PayLine("suited_21", 15, "Suited 21", (_same_suit, _total(21))),
                PayLine("21", 3, "Any 21", (_total(21),)),
                PayLine("20", 2, "Any 20", (_total(20),)),
                PayLine("19", 2, "Any 19", (_total(19),)),
            ),
        ),
        SideBet(
            "lucky-ladies",
            "Lucky Ladies",
            "Your first two cards total 20.",
            upcard="ignored",
            lines=(
                PayLine(
                    "queens_and_blackjack",
                    1000,
                    "Queens of hearts, dealer blackjack",
                    (_queens_of_hearts,),
                    needs_blackjack=True,
                ),
                PayLine("queens", 125, "Queens of hearts", (_queens_of_hearts,)),
                PayLine("matched", 19, "Matched 20", (_same_rank, _same_suit, _total(20))),
                PayLine("suited", 9, "Suited 20", (_same_suit, _total(20))),
                PayLine("20", 4, "Any 20", (_total(20),)),
            ),
        ),
        SideBet(
            "match-the-dealer",
            "Match the Dealer",
            "One or both of your first two cards have the rank of the dealer's first.",
            upcard="compared",
            lines=(
                PayLine("two_suited", 18, "Two suited matches", (_matches(2, suited=2),)),
                PayLine("suited_and_plain", 13, "A suited and a plain match", (_matches(2, suited=1),)),
                PayLine("suited", 9, "One suited match", (_matches(1, suited=1),)),
                PayLine("two_plain", 8, "Two plain matches", (_matches(2, suited=0),)),
                PayLine("plain", 4, "One plain match", (_matches(1, suited=0),)),
            ),
        ),
    )
}
