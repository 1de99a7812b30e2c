"""The value of each first move on every hand that can be dealt."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from blackjack.game.cards import TEN, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.estimate import points_needed, split_value
from blackjack.odds.hands import HANDS, NUMBER, Flags, Floats, Integers
from blackjack.odds.layers import DEAL, SURRENDERED_ROW, layers_for
from blackjack.odds.openings import FIRST_HANDS, PAIRS, Deals
from blackjack.odds.player import BEST, play_out
from blackjack.odds.position import Position
from blackjack.odds.pruning import pruned
from blackjack.odds.refill import unseen_points, values_past_refill
from blackjack.odds.rule_arrays import HIT, SPLIT, STAY, SURRENDER, Plays, RuleArrays, arrays_for, mean_of
from blackjack.odds.split import ArraysFor, Parts, parts_of, weighted_hands

_NOTHING_TO_BEAT = np.full(len(PAIRS), -np.inf)


class Solved(NamedTuple):
    """What `play_out` finds for every hand of one origin."""

    arrays: RuleArrays
    values: Floats
    chosen: Plays


def solve(start: Situation, position: Position, arrays: RuleArrays) -> Solved:
    values = values_past_refill(start, arrays)
    return Solved(arrays, values, play_out(position, arrays, 0, NUMBER[()], values))


class FirstMoves:
    """Collects the values against one dealer's hand after another, on the scale of `play_out`.

    For a fixed strategy, `splits` says which deals it splits. Otherwise every split is valued, but only approximately
    if it is clearly worse than staying or hitting.
    """

    def __init__(self, deals: Deals, splits: Flags | None = None) -> None:
        self._deals, self._prunes = deals, splits is None
        wanted = deals.openings.allowed[..., SPLIT] if splits is None else splits
        self._pair_cards = [tuple(np.flatnonzero(row).tolist()) for row in (wanted & (deals.played > 0))[:, PAIRS]]
        self._values = np.zeros(deals.openings.allowed.shape)
        splits_made = [parts for cards in set(self._pair_cards) for parts, _, _ in _grouped(deals.rules, cards)]
        origins = {DEAL, *(origin for parts in splits_made for origin, _ in parts)}
        layers = max(len(layers_for(deals.rules, origin)) for origin in origins)
        # Reusing these keeps them in the processor's cache.
        self._unsplit, self._split = np.zeros((2, layers, HANDS, BEST + 1))

    def add(self, number: int, position: Position, arrays_for: ArraysFor) -> Solved:
        """Returns the values of the unsplit hands, which are valid until the next call."""
        start, values, unsplit = self._deals.starts[number], self._values[number], arrays_for(DEAL)
        if unseen_points(start) <= points_needed(start.rules, TEN) + 2 * TEN:
            dealt = solve(start, position, unsplit)
            values[:] = dealt.values[0, FIRST_HANDS, :BEST]
            for card in self._pair_cards[number]:
                values[PAIRS[card], SPLIT] = split_value(_with_pair(start, card + 1), position, arrays_for)
            return dealt

        # The shoe lasts, so pairs that split alike can share a call of the kernel.
        dealt = Solved(unsplit, self._unsplit, play_out(position, unsplit, 0, NUMBER[()], self._unsplit))
        values[:] = self._unsplit[0].take(FIRST_HANDS, axis=0)[:, :BEST]
        passive = np.maximum(values[:, STAY], values[:, HIT])
        for parts, cards, rows in _grouped(start.rules, self._pair_cards[number]):
            total: Floats | float = 0.0
            for origin, weights in parts:
                arrays, to_beat, per_card = arrays_for(origin), _NOTHING_TO_BEAT, np.inf
                if self._prunes:
                    arrays, per_card = pruned(start, origin, arrays, self._unsplit[0])
                    if origin == parts[-1][0]:  # only the last part knows how much the split still needs
                        to_beat = passive[rows] - total
                total += weighted_hands(position, arrays, cards, np.array(weights), to_beat, per_card, self._split)
            values[rows, SPLIT] = total
        return dealt

    def values(self) -> Floats:
        """By the dealer's hand, the first cards, and the move."""
        surrender = arrays_for(self._deals.rules, DEAL).payoffs[0, SURRENDERED_ROW]
        self._values[..., SURRENDER] = mean_of(surrender, self._deals.blackjack)
        return self._values


@lru_cache(maxsize=256)
def _grouped(rules: Rules, cards: tuple[int, ...]) -> list[tuple[Parts, Integers, Integers]]:
    """Each way of splitting, with the cards whose pairs split that way, and those pairs' indexes."""
    alike: defaultdict[Parts, list[int]] = defaultdict(list)
    for card in cards:
        alike[parts_of(rules, DEAL, card + 1, rules.max_hands - 2)].append(card)
    return [(parts, np.array(pairs), PAIRS[pairs]) for parts, pairs in alike.items()]


def _with_pair(start: Situation, value: int) -> Situation:
    pair = value, value
    return start._replace(moves=("stay", "split"), hand=pair, unseen=without(start.unseen, count_values(pair)))
