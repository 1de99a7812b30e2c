"""A split, with its resplits, as a weighted sum of a few one-hand values."""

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
"""A row for each further pair card gone. It has a number for a hand with any second card, and one for a pair."""
_Test = tuple[float, float, float]
"""Two weights for the first row, and the sum below which the later rows are not worked out."""
_NEVER: _Test = (0.0, 0.0, -math.inf)


def exact_split(situation: Situation, arrays: RuleArrays, to_beat: float, per_card: float) -> float:
    """What all the hands of this split are worth together, on the scale of `play_out`, where the shoe lasts.

    If one card moves a hand's value by `per_card` at most, a split may be seen to fall short of `to_beat` before its
    resplits are worked out. Its value is then rough.
    """
    pair_cards, cards = situation.unseen[situation.hand[0] - 1], sum(situation.unseen)
    shares, chance, doubt = [], 1.0, 0.0
    for gone, (any_card, paired) in enumerate(weights_in(situation)[: pair_cards + 1]):
        shares.append((chance * any_card, (chance := chance * (pair_cards - gone) / (cards - gone)) * paired))
        doubt += gone * (abs(shares[-1][0]) + abs(shares[-1][1]))
    of_any, of_paired = map(sum, zip(*shares, strict=True))
    hopeless = (of_any, of_paired, to_beat - doubt * per_card) if doubt else _NEVER
    values = one_hand_values(situation, arrays, len(shares), hopeless)
    return sum([share[0] * value[0] + share[1] * value[1] for share, value in zip(shares, values, strict=True)])


def weights_in(situation: Situation) -> Terms:
    """How often each one-hand value counts, before the chance that its pair cards come."""
    rules, pair = situation.rules, situation.hand[0]
    return _weights_for(rules, pair, situation.hands, min(situation.unseen[pair - 1], rules.max_hands))


@lru_cache(maxsize=1024)
def _weights_for(rules: Rules, pair: int, hands: int, pair_cards: int) -> Terms:
    may_resplit = "split" in plays_for(rules, hand_of(pair, pair)._replace(split=True), hands + 1)
    resplits = min(rules.max_hands - hands - 1, pair_cards) if may_resplit else 0
    terms: Terms = _weights(2, resplits)[: 2 * resplits + 1].tolist()
    return terms


@cache
def _weights(hands: int, resplits: int, gone: int = 0) -> Floats:
    """The weights for so many hands that still lack a second card. Four hands need five rows."""
    weights = np.zeros((5, 2))
    if not hands or not resplits:
        weights[gone] = hands, 0
        return weights
    # "The second card is no pair card" is "any card" less "a pair card", both for this hand and for those after it.
    weights[gone] = 1, -1
    weights += _weights(hands - 1, resplits, gone) - _weights(hands - 1, resplits, gone + 1)
    return weights + _weights(hands + 1, resplits - 1, gone + 1)


def one_hand_values(situation: Situation, arrays: RuleArrays, rows: int, hopeless: _Test = _NEVER) -> Terms:
    """The values of a single split hand that is not split again."""
    pair = situation.hand[0]
    alone = situation._replace(hand=(pair,))
    terms: Terms = _with_pair_cards_gone(
        position_in(alone), arrays, values_past_refill(alone, arrays), pair - 1, rows, hopeless
    ).tolist()
    return terms


@kernel(EXAMPLE_POSITION, EXAMPLE_ARRAYS, blank_values(), 0, 1, _NEVER)
def _with_pair_cards_gone(
    position: Position, arrays: RuleArrays, values: Floats, card: int, rows: int, hopeless: _Test
) -> Floats:
    """Uses up the position, whose pair cards it takes away one by one."""
    terms = np.empty((rows, 2))
    for gone in range(rows):
        chosen = play_out(position, arrays, values)
        terms[gone, 0], terms[gone, 1] = values[position.hand, BEST], values[AFTER[position.hand, card], BEST]
        if gone == 0:
            if hopeless[0] * terms[0, 0] + hopeless[1] * terms[0, 1] < hopeless[2]:
                for later in range(1, rows):
                    terms[later, 0], terms[later, 1] = terms[0, 0], terms[0, 1]
                break
            # Every hand is played as the first is, so the later rows visit only the hands that this play reaches.
            arrays = RuleArrays(chosen, arrays.pays, arrays.bust, arrays.doubled_bust)
        position.unseen[card] -= 1
    return terms
