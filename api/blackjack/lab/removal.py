"""Effects of removal, and how closely each count follows them."""

from functools import lru_cache
from statistics import correlation
from typing import NamedTuple

from blackjack.game.cards import TEN, VALUES, count_values, without
from blackjack.game.counting import SYSTEMS
from blackjack.game.rules import Rules
from blackjack.odds import shoe_odds

_INSURANCE_EFFECTS = [-9.0 if value == TEN else 4.0 for value in VALUES]


class Removal(NamedTuple):
    effects: list[float]
    """By value: the change in a round's value when one such card is taken from the full shoe."""
    correlations: dict[str, tuple[float, float]]
    """By counting system: its correlation with `effects`, and with the effects of removal on insurance."""


@lru_cache(maxsize=32)
def removal(rules: Rules) -> Removal:
    shoe = rules.pack.counts
    full_ev = shoe_odds(rules, shoe).ev
    effects = [shoe_odds(rules, without(shoe, count_values([value]))).ev - full_ev for value in VALUES]

    def deck_correlation(tags: tuple[int, ...], others: list[float]) -> float:
        cards = [card.value - 1 for card in rules.pack.deck]
        return correlation([tags[card] for card in cards], [others[card] for card in cards])

    return Removal(
        effects,
        {
            name: (deck_correlation(system.halves, effects), deck_correlation(system.halves, _INSURANCE_EFFECTS))
            for name, system in SYSTEMS.items()
        },
    )
