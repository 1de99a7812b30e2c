"""The hands that practice asks about, all dealt from a full shoe."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import combinations_with_replacement, product
from random import Random

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, plays_for
from blackjack.game.cards import ACE, DECK, TEN, VALUES, Card, CardError
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, Values, situation_of
from blackjack.lab.plays import IndexPlay
from blackjack.odds import basic_strategy
from blackjack.odds.chart import INSURANCE, USUAL_ROWS, Cell, Sheet, When, cell_of, column_of, dealer_hands, row_of

_MAX_HAND_SIZE = 8
_DOUBLED_SHARE = 0.3
_TRIES = 12
"""How many of a cell's hands to choose among."""


def insurance_hands(rules: Rules) -> list[Situation]:
    hands = _dealt(rules, [(hand, (ACE,)) for hand in _value_sets(2)])
    return [situation._replace(moves=INSURANCE_MOVES) for situation in hands]


def hands_for_play(rules: Rules, play: IndexPlay) -> list[Situation]:
    """The shortest hands that the play covers. If a two-card 16 surrenders, a hit-or-stay play needs three cards."""
    if play.cell == INSURANCE:
        return insurance_hands(rules)
    strategy, early = basic_strategy(rules), "decline" in (play.move, play.instead_of)
    for size in range(2, _MAX_HAND_SIZE + 1):
        dealt = _dealt(rules, _in_cell(rules, play.cell, size))
        hands = [hand._replace(moves=SURRENDER_MOVES) if early else hand for hand in dealt]
        if found := [hand for hand in hands if play.applies_to(hand.moves, strategy.look_up(hand))]:
            return found
    return []


def longer_hands(rules: Rules, cells: Iterable[Cell]) -> list[Situation]:
    """For each cell in a row such as hard 20, which only hands of three or more cards use, the shortest of those."""
    further = [cell for cell in cells if cell != INSURANCE and cell[1] not in USUAL_ROWS[cell[0]]]
    strategy, hands = basic_strategy(rules), []
    for cell in further:
        by_size = (_dealt(rules, _in_cell(rules, cell, size)) for size in range(3, _MAX_HAND_SIZE))
        using = ([hand for hand in dealt if strategy.look_up(hand).cell] for dealt in by_size)
        hands += next(filter(None, using), [])
    return hands


def exception_hands(rules: Rules, covers: Callable[[Cell], bool], random: Random) -> list[Situation]:
    """One hand for each cell in which an earlier sheet departs from the main one, and for some of their neighbours.

    Without the neighbours, the answer would always be the unusual move.
    """
    strategy, unusual, usual = basic_strategy(rules), [], []
    for number, sheet in enumerate(strategy.sheets[:-1]):
        for row in _rows_of(sheet):
            hands = [_hand_for(rules, sheet.when, cell, random) for cell in row if covers(cell)]
            differs = {hand: _is_exception(hand) for hand in hands if hand and strategy.look_up(hand).sheet == number}
            if any(differs.values()):
                unusual += [hand for hand in differs if differs[hand]]
                usual += [hand for hand in differs if not differs[hand]]
    return unusual + random.sample(usual, min(len(usual), len(unusual) // 2))


def _rows_of(sheet: Sheet) -> list[list[Cell]]:
    return [
        [(group, row, name) for name in cells] for group, rows in sheet.chart.items() for row, cells in rows.items()
    ]


def _is_exception(situation: Situation) -> bool:
    """Whether the hand's move differs from the main chart's. After a double, any move but staying does."""
    strategy = basic_strategy(situation.rules)
    usual = "stay" if situation.doubles else strategy.sheets[-1].move_in(cell_of(situation), situation.moves)
    return strategy.move(situation) != usual


def likely_first(situations: Iterable[Situation], random: Random) -> list[Situation]:
    """A random order in which the hands that are dealt more often tend to come first."""
    return sorted(situations, key=lambda situation: random.expovariate(_chance_of(situation)))


def _chance_of(situation: Situation) -> float:
    """The relative probability of being dealt these cards. Each double makes a hand much rarer."""
    left, chance = list(situation.rules.pack.counts), _DOUBLED_SHARE**situation.doubles
    for cards in (situation.hand, situation.dealer):
        for number, value in enumerate(cards, 1):
            chance *= left[value - 1] / sum(left) * number / cards[:number].count(value)
            left[value - 1] -= 1
    return chance


def _hand_for(rules: Rules, when: When, cell: Cell, random: Random) -> Situation | None:
    """A random hand of the cell with just as many cards and doubles as the sheet asks for."""
    deals = _in_cell(rules, cell, max(when.cards, 2 + when.doubles))
    for situation in likely_first(_dealt(rules, random.sample(deals, min(len(deals), _TRIES))), random):
        # A free hand comes from a split, and only some pairs split free and then play on.
        pair = next((value for value in situation.hand if value not in (ACE, TEN)), None) if when.free else None
        cards = [DECK[value - 1] for value in sorted(situation.hand, key=lambda value: value != pair)]
        if bool(pair) == when.free and (moves := _moves_after(rules, cards, when)):
            return situation._replace(moves=moves, doubles=when.doubles, free=when.free, pair=pair, hands=1 + when.free)
    return None


def _moves_after(rules: Rules, cards: list[Card], when: When) -> tuple[Move, ...]:
    """The moves of a hand that took these cards in order, the last by doubling. There are none if it could not have."""
    hand = Hand.of(cards[:2], split=when.free)
    for left, card in zip(range(len(cards) - 2, 0, -1), cards[2:], strict=True):
        doubles = left <= when.doubles
        if ("double" if doubles else "hit") not in plays_for(rules, hand):
            return ()
        hand = hand.with_card(card)._replace(doubles=hand.doubles + doubles)
    return plays_for(rules, hand, may_split=rules.max_hands > 1 + when.free)


def _in_cell(rules: Rules, cell: Cell, size: int) -> list[tuple[Values, Values]]:
    hands = [hand for hand in _value_sets(size) if row_of(hand) == cell[:2]]
    return list(product(hands, [dealer for dealer in dealer_hands(rules) if column_of(dealer) == cell[2]]))


def _dealt(rules: Rules, deals: list[tuple[Values, Values]]) -> Iterator[Situation]:
    """Those of the player's and dealer's hands that the shoe can deal, and that leave a decision to make."""
    for hand, dealer in deals:
        with suppress(CardError):
            yield situation_of(rules, hand, dealer)


@cache
def _value_sets(size: int) -> list[Values]:
    return [values for values in combinations_with_replacement(VALUES, size) if sum(values) <= 21]
