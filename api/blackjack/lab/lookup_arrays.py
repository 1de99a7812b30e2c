"""The rules and the strategy as arrays for the simulator. Each entry comes from running the engine on a sample hand."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, moves_for, plays_for
from blackjack.game.box import insurance_on
from blackjack.game.cards import ACE, DECK, TEN, VALUES, full_shoe
from blackjack.game.counting import DeckEstimate, System
from blackjack.game.hand import Hand
from blackjack.game.money import ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.settle import insurance_net, is_blackjack, settle, waits_for_dealer
from blackjack.game.shoe import shuffle_due
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.lab.plays import CellKey, IndexPlay, cell_of, counted_move
from blackjack.odds import basic_strategy
from blackjack.odds.answers import ENDINGS
from blackjack.odds.draws import ending_of
from blackjack.odds.hands import hand_of
from blackjack.odds.rule_arrays import BLACKJACK, DEALER_HANDS, first_hand_extra

MOVES: tuple[Move, ...] = ("stay", "hit", "double", "split", "surrender", "insure", "decline")
STAY, HIT, DOUBLE, SPLIT, SURRENDER, INSURE, DECLINE = range(len(MOVES))
ROW = 16
"""The length of a row indexed by card or by dealer outcome. It is a power of two so that multiplying is fast."""
FRACTION_BITS = 40
"""The precision of the fixed-point numbers in `scale`."""

Numbers = NDArray[np.uint32]


class LookupArrays(NamedTuple):
    """A card is its value minus one. A state stands for all the hands that the rules and the strategy treat alike."""

    after: Numbers
    """`[state * ROW + card]`: the state after drawing that card. State 0 has no cards."""
    split_hand: Numbers
    """By a pair's state: the state of each hand after splitting it."""
    unsplittable: Numbers
    """By a pair's state: the state of the same hand in a box that may not split again."""
    moves: NDArray[np.uint8]
    """`[level + upcard * states + state]`. The last level is basic strategy, for the other players."""
    answers: NDArray[np.uint8]
    """Like `moves`, for the offers before the peek: `SURRENDER`, `INSURE` or `DECLINE`."""
    has_offer: NDArray[np.uint8]
    """By upcard: whether `answers` has anything other than `DECLINE`."""
    levels: Numbers
    """By count, from the lowest possible: an offset into `moves`. The counts between two indices share a level."""
    pays: NDArray[np.int16]
    """`[end * ROW + ending]`: the result in tenths of a bet. An end is a state, a doubled state, or surrender."""
    needs_dealer: NDArray[np.uint8]
    """By end: whether the dealer must draw to settle it."""
    dealer_after: Numbers
    """Like `after`, for the dealer. The first states are the `ENDINGS`, and the next is the empty hand."""
    tags: NDArray[np.int32]
    """By card: its tag in half points."""
    scale: NDArray[np.int64]
    """By number of unseen cards: the fixed-point factor that turns a running count in half points into the count."""
    shoe: NDArray[np.uint8]
    start: int
    """The running count of a full shoe."""
    cut: int
    """The number of cards dealt at which a shuffle is due."""
    hole: int
    max_hands: int
    insurance_won: int
    insurance_lost: int
    first_hand_extra: int


class _State(NamedTuple):
    hand: Hand
    box_is_full: bool = False


@lru_cache(maxsize=8)
def lookup_arrays_for(
    rules: Rules, system: System, estimate: DeckEstimate, plays: tuple[IndexPlay, ...]
) -> LookupArrays:
    states, after, split_hand, unsplittable = _player_states(rules)
    max_count = _highest_count(rules, system)
    indices = sorted({play.index for play in plays})
    moves, answers = _decisions(rules, states, plays, [min(indices, default=0) - 1, *indices])
    hands = [state.hand for state in states]
    ends = [*hands, *map(Hand.doubled_down, hands), hand_of(TEN, 6)._replace(surrendered=True)]
    pays = [[settle(rules, hand, dealer, first=not hand.split).net.tenths for dealer in DEALER_HANDS] for hand in ends]
    size, insurance = rules.shoe_size, insurance_on(ONE_CHIP)
    return LookupArrays(
        after=_rows(after, np.uint32),
        split_hand=np.array(split_hand, np.uint32),
        unsplittable=np.array(unsplittable, np.uint32),
        moves=moves.ravel(),
        answers=answers.ravel(),
        has_offer=(answers != DECLINE).any(axis=(0, 2)).astype(np.uint8),
        levels=(np.searchsorted(indices, np.arange(-max_count, max_count + 1), side="right") * moves[0].size).astype(
            np.uint32
        ),
        pays=_rows(pays, np.int16),
        needs_dealer=np.array([waits_for_dealer(rules, hand) for hand in ends], np.uint8),
        dealer_after=_rows(_dealer_states(rules), np.uint32),
        tags=np.array(system.halves, np.int32),
        scale=np.array(
            [(26 << FRACTION_BITS) // system.divisor(unseen, estimate) for unseen in range(size + 1)], np.int64
        ),
        shoe=np.repeat(np.arange(len(VALUES), dtype=np.uint8), full_shoe(rules.decks)),
        start=system.start(rules.decks),
        cut=next(dealt for dealt in range(size + 1) if shuffle_due(dealt, size, rules.penetration)),
        hole=int(rules.hole_card),
        max_hands=rules.max_hands,
        insurance_won=insurance_net(insurance, DEALER_HANDS[BLACKJACK]).tenths,
        insurance_lost=insurance_net(insurance, DEALER_HANDS[0]).tenths,
        first_hand_extra=round(first_hand_extra(rules) * ONE_CHIP.tenths),
    )


def _highest_count(rules: Rules, system: System) -> int:
    max_tag = max(map(abs, system.halves))
    if system.balanced:
        return 39 * max_tag + 1  # a deck estimate may be a third too low
    return (abs(system.start(rules.decks)) + max_tag * rules.shoe_size) // 2 + 1


def _numbering(states: list[_State], key: Callable[[_State], Hashable]) -> Callable[[_State], int]:
    """Return a function that gives a state's number, and appends the state to `states` if it is new."""
    numbers = {key(state): number for number, state in enumerate(states)}

    def number_of(state: _State) -> int:
        if numbers.setdefault(key(state), len(states)) == len(states):
            states.append(state)
        return numbers[key(state)]

    return number_of


def _player_states(rules: Rules) -> tuple[list[_State], list[list[int]], list[int], list[int]]:
    def key(state: _State) -> Hashable:
        hand, values = state.hand, [card.value for card in state.hand.cards]
        if len(values) <= 2:
            return tuple(values if hand.split else sorted(values)), hand.split, state.box_is_full
        cards_matter = rules.five_card_win != "none" and not hand.bust
        return hand.split, tuple(sorted(values)) if cards_matter else (min(hand.total, 22), hand.soft, "total")

    states = [_State(hand_of())]
    number_of, after, split_hand, unsplittable = _numbering(states, key), [], [], []
    for number, (hand, _) in enumerate(states):
        draws = len(hand.cards) < 2 or "hit" in plays_for(rules, hand, 1)
        after.append([number_of(_State(hand.with_card(DECK[value - 1]))) if draws else number for value in VALUES])
        split_hand.append(number_of(_State(hand.split_in_two()[0])) if hand.pair else number)
        unsplittable.append(number_of(_State(hand, box_is_full=True)) if hand.pair else number)
    return states, after, split_hand, unsplittable


def _dealer_states(rules: Rules) -> list[list[int]]:
    states = [_State(hand_of())]
    number_of = _numbering(states, lambda state: (state.hand.total, state.hand.soft, len(state.hand.cards)))

    def row_of(hand: Hand) -> int:
        ending = ENDINGS.index("bust") if hand.bust else ending_of(rules, hand)
        return len(ENDINGS) + number_of(_State(hand)) if ending is None else ending

    drawing = [[row_of(hand.with_card(DECK[value - 1])) for value in VALUES] for hand, _ in states]
    return [[ending] * len(VALUES) for ending in range(len(ENDINGS))] + drawing


def _decisions(
    rules: Rules, states: list[_State], plays: tuple[IndexPlay, ...], counts: list[int]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The `moves` and `answers` arrays. `counts` has one count from each level."""
    strategy, shape = basic_strategy(rules), (len(counts) + 1, len(VALUES), len(states))
    moves, answers = np.full(shape, STAY, np.uint8), np.full(shape, DECLINE, np.uint8)
    by_cell: defaultdict[CellKey | None, list[IndexPlay]] = defaultdict(list)
    for play in plays:
        by_cell[play.cell].append(play)

    def by_level(allowed: tuple[Move, ...], values: tuple[int, ...], upcard: int) -> list[int] | int:
        situation = Situation(rules, allowed, values, upcard, NO_CARDS, NO_CARDS)
        basic = strategy.move(situation)
        if not (matching := by_cell.get(cell_of(situation))):
            return MOVES.index(basic)
        return [*(MOVES.index(counted_move(matching, situation, basic, count)) for count in counts), MOVES.index(basic)]

    for number, (hand, box_is_full) in enumerate(states):
        values, hands = tuple(sorted(card.value for card in hand.cards)), rules.max_hands if box_is_full else 1
        for upcard in VALUES:
            at = slice(None), upcard - 1, number
            if len(values) < 2:
                moves[at] = HIT
            elif allowed := moves_for(rules, hand, hands, upcard):
                moves[at] = by_level(allowed, values, upcard)
            if len(values) == 2 and not hand.split:
                if rules.insurance and upcard == ACE:
                    answers[at] = by_level(INSURANCE_MOVES, values, upcard)
                if rules.asks_surrender(upcard) and not is_blackjack(rules, hand):
                    surrenders = np.equal(by_level(SURRENDER_MOVES, values, upcard), SURRENDER)
                    answers[at] = np.where(surrenders, SURRENDER, answers[at])
    return moves, answers


def _rows(rows: list[list[int]], kind: type[np.generic]) -> NDArray[Any]:
    return np.pad(np.array(rows, kind), ((0, 0), (0, ROW - len(rows[0])))).ravel()
