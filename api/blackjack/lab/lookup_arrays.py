"""The compiled rules and the strategy as arrays for the simulator."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from blackjack.game.box import insurance_on
from blackjack.game.cards import ACE, SUITS, TEN, VALUES
from blackjack.game.counting import DeckEstimate, System
from blackjack.game.money import ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.settle import insurance_net
from blackjack.game.shoe import shuffle_due
from blackjack.lab.decisions import DECLINE, decisions
from blackjack.lab.plays import IndexPlay
from blackjack.lab.states import State, state_machine
from blackjack.odds import BasicStrategy, basic_strategy
from blackjack.odds.chart import dealer_hands
from blackjack.odds.classes import CLASS_AFTER
from blackjack.odds.endings import endings_for
from blackjack.odds.hands import Floats, Integers, hand_of
from blackjack.odds.suits import suited_extras

ROW = 16
"""The length of a row indexed by card or by ending. It is a power of two so that multiplying is fast."""
SURRENDERED, LEFT_HAND, RIGHT_HAND, UNSPLITTABLE = range(len(VALUES), len(VALUES) + 4)
"""After its cards, a row of `after` has these `Links`."""
FRACTION_BITS = 40
"""The precision of the fixed-point numbers in `scale`."""

Numbers = NDArray[np.uint32]


class LookupArrays(NamedTuple):
    """A card is its value minus one. A state stands for all the hands that the rules and the strategy treat alike."""

    after: Numbers
    """`[state * ROW + card]`: the state after drawing that card. State 0 has no cards."""
    after_double: Numbers
    columns: Numbers
    """`[upcard * ROW + second card]`: an offset into `moves`. The second card matters only if it is exposed."""
    moves: NDArray[np.uint8]
    """`[level + column + state]`. The last level is basic strategy, for the other players."""
    answers: NDArray[np.uint8]
    """Like `moves`, for the offers before the peek: `SURRENDER`, `INSURE` or `DECLINE`."""
    has_offer: NDArray[np.uint8]
    """By upcard: whether `answers` has anything other than `DECLINE`."""
    levels: Numbers
    """By count, from the lowest possible: an offset into `moves`. The counts between two indices share a level."""
    basic: int
    """The offset of the last level."""
    pays: NDArray[np.int16]
    """`[state * ROW + ending]`: the result in tenths of a bet, in mixed suits."""
    needs_dealer: NDArray[np.uint8]
    """By state: whether the dealer must draw to settle it."""
    suited_chances: Floats
    """`[state, suit]`: the probability that the hand is a bonus in that suit. Empty for rules without bonuses."""
    suited_extras: NDArray[np.int16]
    """`[state, suit, ending]`: what it then pays beyond `pays`."""
    dealer_after: Numbers
    """Like `after`, for the dealer. The first `ROW` states are for the endings, and the next is the empty hand."""
    blackjack: int
    """The ending that is a blackjack. Without one, it is a number that no state has."""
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
    """1 if the dealer takes a second card at the deal, or else 0."""
    face_down: int
    """1 if that card is face down."""
    max_hands: int
    max_table_hands: int
    insurance_won: int
    insurance_lost: int
    unused_plays: Integers
    """The indexes of the plays that no entry of `moves` or `answers` came from."""


@lru_cache(maxsize=8)
def lookup_arrays_for(
    rules: Rules, system: System, estimate: DeckEstimate, plays: tuple[IndexPlay, ...], own: BasicStrategy | None = None
) -> LookupArrays:
    """`own` is the counter's chart, if it is not basic strategy."""
    machine, endings, pack = state_machine(rules), endings_for(rules), rules.pack
    states, indices = list(machine), sorted({play.index for play in plays})
    counts = [min(indices, default=0) - 1, *indices]
    moves, answers, made = decisions(rules, states, own or basic_strategy(rules), plays, counts)
    pays = _rows([state.layer_in(rules).pays[state.row] for state in states], np.int16)
    waits = np.array([state.layer_in(rules).waits[state.row] for state in states], np.uint8)
    suited_chances, extras = _suited_bonuses(rules, states)

    numbers = {state: number for number, state in enumerate(states)}
    links = np.array([[numbers[linked] for linked in machine[state].flat()] for state in states])
    kept, links = _merged(links, [moves.T, answers.T, pays, waits, suited_chances, extras])
    after, after_double, others = np.split(links, [len(VALUES), 2 * len(VALUES)], axis=1)
    moves, answers = moves[..., kept], answers[..., kept]

    max_count, insurance, columns = _highest_count(rules, system), insurance_on(ONE_CHIP), _columns(rules)
    levels = np.searchsorted(indices, np.arange(-max_count, max_count + 1), side="right")
    scales = [int(system.scale(pack, unseen, estimate) * 2**FRACTION_BITS) for unseen in range(pack.size + 1)]
    return LookupArrays(
        after=_rows(np.hstack([after, others]), np.uint32).ravel(),
        after_double=_rows(after_double, np.uint32).ravel(),
        columns=_rows(columns * len(kept), np.uint32).ravel(),
        moves=moves.ravel(),
        answers=answers.ravel(),
        has_offer=(answers != DECLINE).any(axis=(0, 2))[columns[:, 0]].astype(np.uint8),
        levels=(levels * moves[0].size).astype(np.uint32),
        basic=moves[:-1].size,
        pays=pays[kept].ravel(),
        needs_dealer=waits[kept],
        suited_chances=suited_chances[kept if suited_chances.any() else []],
        suited_extras=extras[kept],
        dealer_after=_rows(_dealer_states(rules), np.uint32).ravel(),
        blackjack=-1 if endings.blackjack is None else endings.blackjack,
        tags=np.array(system.halves, np.int32),
        scale=np.array(scales, np.int64),
        shoe=np.repeat(np.arange(len(VALUES), dtype=np.uint8), pack.counts),
        start=system.start(pack),
        cut=next(dealt for dealt in range(pack.size + 1) if shuffle_due(dealt, pack.size, rules.penetration)),
        hole=int(rules.hole_card),
        face_down=int(rules.hides_hole_card),
        max_hands=rules.max_hands,
        max_table_hands=rules.max_table_hands,
        insurance_won=insurance_net(insurance, hand_of(ACE, TEN)).tenths,
        insurance_lost=insurance_net(insurance, hand_of(ACE, ACE)).tenths,
        unused_plays=np.flatnonzero([play not in made for play in plays]),
    )


def _highest_count(rules: Rules, system: System) -> int:
    max_tag = max(map(abs, system.halves))
    if system.is_balanced(rules.pack):
        return 39 * max_tag + 1  # a deck estimate may be a third too low
    return (abs(system.start(rules.pack)) + max_tag * rules.pack.size) // 2 + 1


def _merged(links: Integers, by_state: Sequence[NDArray[Any]]) -> tuple[Integers, Integers]:
    """Merge the states that no play can tell apart, so that the arrays fit in the processor's cache.

    Returns one of each group of states, and its links to the groups.
    """

    def numbered(rows: NDArray[Any]) -> Integers:
        numbers: dict[bytes, int] = {}
        return np.array([numbers.setdefault(row.tobytes(), len(numbers)) for row in rows])

    groups = numbered(np.column_stack([numbered(array) for array in by_state]))
    while (finer := numbered(np.column_stack([groups, groups[links]]))).max() > groups.max():
        groups = finer
    _, kept = np.unique(groups, return_index=True)
    return kept, groups[links[kept]]


def _suited_bonuses(rules: Rules, states: Sequence[State]) -> tuple[Floats, NDArray[np.int16]]:
    chances, extras = np.zeros((len(states), len(SUITS))), np.zeros((len(states), len(SUITS), ROW), np.int16)
    for number, state in enumerate(states):
        for suit, (chance, extra) in enumerate(suited_extras(rules, state.origin).get(state.row, ())):
            chances[number, suit], extras[number, suit, : len(extra)] = chance * (state.layer == 0), extra
    return chances, extras


def _columns(rules: Rules) -> Integers:
    """By the dealer's first and second card, the index in `dealer_hands` of what the player sees."""
    hands, shown = dealer_hands(rules), 1 + rules.dealer_cards_exposed
    return np.array([[hands.index(tuple(sorted((first, second)[:shown]))) for second in VALUES] for first in VALUES])


def _dealer_states(rules: Rules) -> list[list[int]]:
    endings = endings_for(rules).of_class
    drawing = [number for number, ending in enumerate(endings) if ending is None]
    states = [ROW + drawing.index(number) if ending is None else ending for number, ending in enumerate(endings)]
    final = [[ending] * len(VALUES) for ending in range(ROW)]
    return final + [[states[after] for after in CLASS_AFTER[number]] for number in drawing]


def _rows(rows: ArrayLike, kind: type[np.generic]) -> NDArray[Any]:
    array = np.array(rows, kind)
    return np.pad(array, ((0, 0), (0, ROW - array.shape[1])))
