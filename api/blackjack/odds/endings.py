"""The ways in which a dealer's hand can end, found by asking the engine what each pays."""

from collections.abc import Hashable, Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.settle import dealer_ending, settle
from blackjack.odds.classes import BUST_CLASSES, LIVE_CLASSES, Pick, agreed, first_and_last
from blackjack.odds.hands import hand_of

_PROBES = [hand_of(10, value) for value in (2, 6, 7, 8, 9, 10, 1)] + [hand_of(10, 9, 2)]
"""Players' hands, against which two different endings pay differently."""


class Endings(NamedTuple):
    """Dealer's hands that have the same name and pay the same are one ending. The first is never a blackjack."""

    names: list[str]
    members: list[Sequence[Hand]]
    of_class: tuple[int | None, ...]
    """By the class of a dealer's hand: its ending, or None if the dealer must draw."""

    @property
    def blackjack(self) -> int | None:
        return self.names.index("blackjack") if "blackjack" in self.names else None


def endings_for(rules: Rules, pick: Pick = first_and_last) -> Endings:
    return _endings_for(rules, pick)  # so that the default and an explicit `pick` share a cache entry


@lru_cache(maxsize=64)
def _endings_for(rules: Rules, pick: Pick) -> Endings:
    def treatment(dealer: Hand) -> tuple[str, Hashable] | None:
        name = dealer_ending(rules, dealer)
        return None if name is None else (name, tuple([settle(rules, hand, dealer).net for hand in _PROBES]))

    classes = [pick(hands) for hands in (*LIVE_CLASSES, *BUST_CLASSES)]
    treatments = [agreed(hands, treatment) for hands in classes]
    members: dict[tuple[str, Hashable], list[Hand]] = {}
    for hands, found in zip(classes, treatments, strict=True):
        if found:
            members.setdefault(found, []).extend(hands)
    numbers = {found: number for number, found in enumerate(members)}
    return Endings(
        names=[name for name, _ in members],
        members=[pick(hands) for hands in members.values()],
        of_class=tuple(numbers[found] if found else None for found in treatments),
    )
