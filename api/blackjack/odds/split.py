"""The value of a split with its resplits, as a weighted sum of a few one-hand values. See `docs/odds.md`."""

import math
from functools import cache, lru_cache

import numpy as np

from blackjack.compiled import kernel
from blackjack.game.actions import plays_for
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.hands import AFTER, Floats, hand_of
from blackjack.odds.player import BEST, blank_values, play_out
from blackjack.odds.position import EXAMPLE_POSITION, Position, position_in
from blackjack.odds.refill import values_past_refill
from blackjack.odds.rule_arrays import EXAMPLE_ARRAYS, RuleArrays

Terms = list[list[float]]
"""Row `n` is for `n` more pair cards removed. It has a term for a hand with any second card, and one for a pair."""
_Cutoff = tuple[float, float, float]
"""Two weights for the first row, and a threshold. If the weighted sum is below it, the later rows are skipped."""
_NO_CUTOFF: _Cutoff = (0.0, 0.0, -math.inf)


def exact_split(situation: Situation, arrays: RuleArrays, to_beat: float, per_card: float) -> float:
    """The total value of this split's hands, on the scale of `play_out`, assuming that the shoe does not run out.

    `per_card` bounds how much removing one card changes a hand's value. If that proves that the split is worth less
    than `to_beat`, its resplits are not computed, and the result is approximate.
    """
    pair_cards, cards = situation.unseen[situation.hand[0] - 1], sum(situation.unseen)
    shares, chance, error_weight = [], 1.0, 0.0
    for removed, (any_card, paired) in enumerate(weights_in(situation)[: pair_cards + 1]):
        next_chance = chance * (pair_cards - removed) / (cards - removed)
        shares.append((chance * any_card, next_chance * paired))
        chance = next_chance
        error_weight += removed * (abs(shares[-1][0]) + abs(shares[-1][1]))
    of_any, of_paired = map(sum, zip(*shares, strict=True))
    cutoff = (of_any, of_paired, to_beat - error_weight * per_card) if error_weight else _NO_CUTOFF
    values = one_hand_values(situation, arrays, len(shares), cutoff)
    return sum([share[0] * value[0] + share[1] * value[1] for share, value in zip(shares, values, strict=True)])


def weights_in(situation: Situation) -> Terms:
    """The weight of each one-hand value, not yet multiplied by the probability of drawing its pair cards."""
    rules, pair = situation.rules, situation.hand[0]
    return _weights_for(rules, pair, situation.hands, min(situation.unseen[pair - 1], rules.max_hands))


@lru_cache(maxsize=1024)
def _weights_for(rules: Rules, pair: int, hands: int, pair_cards: int) -> Terms:
    may_resplit = "split" in plays_for(rules, hand_of(pair, pair)._replace(split=True), hands + 1)
    resplits = min(rules.max_hands - hands - 1, pair_cards) if may_resplit else 0
    terms: Terms = _weights(2, resplits)[: 2 * resplits + 1].tolist()
    return terms


@cache
def _weights(hands: int, resplits: int, removed: int = 0) -> Floats:
    """The weights for `hands` hands that still need a second card. Splitting to four hands takes five rows."""
    weights = np.zeros((5, 2))
    if not hands or not resplits:
        weights[removed] = hands, 0
        return weights
    # "The second card is not a pair card" is "any card" minus "a pair card", for this hand and for those after it.
    weights[removed] = 1, -1
    weights += _weights(hands - 1, resplits, removed) - _weights(hands - 1, resplits, removed + 1)
    return weights + _weights(hands + 1, resplits - 1, removed + 1)


def one_hand_values(situation: Situation, arrays: RuleArrays, rows: int, cutoff: _Cutoff = _NO_CUTOFF) -> Terms:
    """The values of a single split hand that is not split again."""
    pair = situation.hand[0]
    alone = situation._replace(hand=(pair,))
    terms: Terms = _with_pair_cards_removed(
        position_in(alone), arrays, values_past_refill(alone, arrays), pair - 1, rows, cutoff
    ).tolist()
    return terms


@kernel(EXAMPLE_POSITION, EXAMPLE_ARRAYS, blank_values(), 0, 1, _NO_CUTOFF)
def _with_pair_cards_removed(
    position: Position, arrays: RuleArrays, values: Floats, card: int, rows: int, cutoff: _Cutoff
) -> Floats:
    """Modifies `position`: each row removes one more pair card from its unseen cards."""
    terms = np.empty((rows, 2))
    for removed in range(rows):
        chosen = play_out(position, arrays, values)
        terms[removed, 0], terms[removed, 1] = values[position.hand, BEST], values[AFTER[position.hand, card], BEST]
        if removed == 0:
            if cutoff[0] * terms[0, 0] + cutoff[1] * terms[0, 1] < cutoff[2]:
                for later in range(1, rows):
                    terms[later, 0], terms[later, 1] = terms[0, 0], terms[0, 1]
                break
            # Every hand follows the first row's strategy, so later rows visit only the hands that it reaches.
            arrays = RuleArrays(chosen, arrays.pays, arrays.bust, arrays.doubled_bust)
        position.unseen[card] -= 1
    return terms
