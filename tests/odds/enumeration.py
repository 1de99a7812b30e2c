"""The odds by plain enumeration, card by card as at the table. It is slow, and shares nothing with the kernels.

The hole card is dealt first, so the player is in one of several possible worlds. Each card seen changes their chances.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from blackjack.game.actions import Move, plays_for
from blackjack.game.cards import DECK, RANKS, VALUES, Card, Counts
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack, settle, waits_for_dealer
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.game.stakes import doubled


class World(NamedTuple):
    dealer: Hand
    shoe: Counts
    discards: Counts

    def draws(self) -> list[tuple[int, float, "World"]]:
        """Each next card, its chance, and the world without it."""
        shoe, discards = (self.shoe, self.discards) if any(self.shoe) else (self.discards, NO_CARDS)
        return [
            (value, copies / sum(shoe), World(self.dealer, (*shoe[: value - 1], copies - 1, *shoe[value:]), discards))
            for value, copies in zip(VALUES, shoe, strict=True)
            if copies
        ]

    def dealing(self, value: int) -> "World":
        return self._replace(dealer=with_card(self.dealer, value))


Worlds = tuple[tuple[World, float], ...]


class Enumeration:
    """Every move but `split`, and the dealer's probabilities."""

    def __init__(self, situation: Situation) -> None:
        self.situation, self.rules = situation, situation.rules
        self.endings, self.value = cache(self._endings), cache(self._value)
        start = World(hand_of(situation.dealer), situation.unseen, situation.discards)
        worlds = [(start, 1.0)]
        if self.rules.hides_hole_card:
            holes = [draw for draw in start.draws() if situation.hole in (None, draw[0])]
            worlds = [(world.dealing(hole), chance) for hole, chance, world in holes]
        if "decline" not in situation.moves:
            worlds = [(world, chance) for world, chance in worlds if not is_blackjack(self.rules, world.dealer)]
        self.worlds = normalised(worlds)

    def ev(self) -> dict[Move, float]:
        hand = hand_in(self.situation)
        return {move: self.value(move, hand, self.worlds) for move in self.situation.moves if move != "split"}

    def dealer_probabilities(self) -> dict[str, float]:
        chances: defaultdict[str, float] = defaultdict(float)
        for world, chance in self.worlds:
            for dealer, share in self.endings(world).items():
                chances[name_of(self.rules, dealer)] += chance * share
        return dict(chances)

    def _endings(self, world: World, two_cards: bool = False) -> dict[Hand, float]:
        """The chance of each dealer outcome, represented by a hand of the right total and size."""
        dealer = world.dealer
        if (two_cards and len(dealer.cards) == 2) or not self.rules.dealer_draws(
            dealer.total, dealer.soft, len(dealer.cards)
        ):
            return {Hand(DECK[: len(dealer.cards)], min(dealer.total, 23)): 1}
        chances: defaultdict[Hand, float] = defaultdict(float)
        for value, chance, after in world.draws():
            for ending, share in self.endings(after.dealing(value), two_cards).items():
                chances[ending] += chance * share
        return chances

    def _value(self, move: Move, hand: Hand, worlds: Worlds) -> float:
        if move in ("stay", "surrender"):
            hand, first = hand._replace(surrendered=move == "surrender"), self.situation.hands == 1
            return sum(
                chance * share * settle(self.rules, hand, dealer, first=first).net.chips
                for world, chance in worlds
                for dealer, share in self.endings(world, not waits_for_dealer(self.rules, hand)).items()
            )
        by_card = defaultdict(list)
        for world, chance in worlds:
            for value, share, after in world.draws():
                by_card[value].append((after, chance * share))
        total = 0.0
        for value, seen in by_card.items():
            longer = with_card(doubled(self.rules, hand) if move == "double" else hand, value)
            moves = plays_for(self.rules, longer, may_split=False) or ("stay",)
            total += sum(chance for _, chance in seen) * max(
                self.value(then, longer, normalised(seen)) for then in moves
            )
        return total


def hand_of(values: Iterable[int], *, split: bool = False) -> Hand:
    return Hand.of(_in_mixed_suits(values), ONE_CHIP, split=split)


def hand_in(situation: Situation) -> Hand:
    hand, stake = hand_of(situation.hand[::-1], split=situation.hands > 1), ONE_CHIP.times(2**situation.doubles)
    own, free = (NOTHING, stake) if situation.free else (stake, NOTHING)
    return hand._replace(stake=own, free_stake=free, doubles=situation.doubles)


def _in_mixed_suits(values: Iterable[int]) -> tuple[Card, ...]:
    return tuple(DECK[len(RANKS) * (index == 1) + value - 1] for index, value in enumerate(values))


def with_card(hand: Hand, value: int) -> Hand:
    """The hand with one more card, sorted so that equal hands share a cache entry."""
    longer = hand.with_card(DECK[value - 1])
    return longer._replace(cards=_in_mixed_suits(longer.values[::-1]))


def name_of(rules: Rules, dealer: Hand) -> str:
    if dealer.bust:
        return "22" if rules.dealer_22_pushes and dealer.total == 22 else "bust"
    if rules.five_card_win == "both" and len(dealer.cards) == rules.charlie_cards:
        return "five_cards"
    return "blackjack" if is_blackjack(rules, dealer) else str(dealer.total)


def normalised(worlds: Sequence[tuple[World, float]]) -> Worlds:
    whole = sum(chance for _, chance in worlds)
    return tuple((world, chance / whole) for world, chance in worlds)
