"""Effects of removal, and how closely each count follows them."""

from functools import lru_cache
from statistics import correlation, fmean
from typing import NamedTuple

from blackjack.game.cards import RANKS, TEN, VALUES, copies_of, count_values, without
from blackjack.game.counting import SYSTEMS
from blackjack.game.rules import Rules
from blackjack.odds import shoe_odds, side_bet_odds

_INSURANCE_EFFECTS = [-9.0 if value == TEN else 4.0 for value in VALUES]
"""Only their proportions matter: a deck has nine other cards for every four tens."""


class Removal(NamedTuple):
    effects: list[float]
    """By value: the change in a round's value when one such card is taken from the full shoe."""
    correlations: dict[str, tuple[float, float]]
    """By counting system: its correlation with `effects`, and with the effects of removal on insurance."""
    side_bets: list[tuple[str, float, dict[str, float]]]
    """Each side bet's name, its value, and its effects of removal by rank, averaged over the suits."""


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
        _side_bet_effects(rules),
    )


def _side_bet_effects(rules: Rules) -> list[tuple[str, float, dict[str, float]]]:
    shoe, deck = rules.pack.copies, rules.pack.deck
    odds = {card: side_bet_odds(rules, without(shoe, copies_of([card]))) for card in deck}
    by_rank = {rank: same for rank in RANKS if (same := [odds[card] for card in deck if card.rank == rank])}
    return [
        (name, full.ev, {rank: fmean(one[name].ev for one in same) - full.ev for rank, same in by_rank.items()})
        for name, full in side_bet_odds(rules, shoe).items()
    ]
