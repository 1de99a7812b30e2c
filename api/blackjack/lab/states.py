"""The simulator's state machine for a player's hand, built from the same compiled rules as the odds."""

from typing import NamedTuple

from blackjack.game.actions import Move
from blackjack.game.cards import VALUES
from blackjack.game.hand import Hand
from blackjack.game.rules import Rules
from blackjack.odds.classes import CLASS, CLASS_AFTER, LIVE_CLASSES
from blackjack.odds.hands import NUMBER
from blackjack.odds.layers import BUST_ROW, DEAL, SURRENDERED_ROW, Layer, Origin, layers_for, origins_after_split


class State(NamedTuple):
    origin: Origin = DEAL
    layer: int = 0
    row: int = 0
    """The hand's row in its layer. The first is the hand without cards."""
    may_split: bool = True

    def layer_in(self, rules: Rules) -> Layer:
        return layers_for(rules, self.origin)[self.layer]

    @property
    def hand(self) -> Hand | None:
        """A member of the hand's class. None once it is bust or surrendered."""
        return LIVE_CLASSES[self.row][0] if self.row < BUST_ROW else None

    def moves(self, rules: Rules) -> tuple[Move, ...]:
        moves = tuple(move for move in self.layer_in(rules).moves[self.row] if self.may_split or move != "split")
        return moves if len(moves) > 1 else ()


class Links(NamedTuple):
    """The states that one state leads to. Where a move is not allowed, it leads back to the state itself."""

    after: list[State]
    """By card."""
    after_double: list[State]
    surrendered: State
    left_hand: State
    right_hand: State
    unsplittable: State
    """The same pair, where there is no room for another hand."""

    def flat(self) -> list[State]:
        return [*self.after, *self.after_double, *self[2:]]


def state_machine(rules: Rules) -> dict[State, Links]:
    """Every state that a hand can reach, starting with the empty hand."""
    states, machine = [State()], {}
    for state in states:
        if state not in machine:
            machine[state] = _links(rules, state)
            states += machine[state].flat()
    return machine


def _links(rules: Rules, state: State) -> Links:
    hand, moves, same = state.hand, state.moves(rules), [state] * len(VALUES)
    if not hand:
        return Links(same, same, state, state, state, state)

    def drawn_to(layer: int) -> list[State]:
        return [State(state.origin, layer, min(row, BUST_ROW)) for row in CLASS_AFTER[state.row].tolist()]

    halves = [state, state]
    if "split" in moves:
        pair = hand.cards[0].value
        alone = int(CLASS[NUMBER[pair,]])
        halves = [State(origin, 0, alone) for origin in origins_after_split(rules, state.origin, pair)]
    return Links(
        after=drawn_to(state.layer) if "hit" in moves or len(hand.cards) < 2 else same,
        after_double=drawn_to(state.layer_in(rules).doubles_to[state.row]) if "double" in moves else same,
        surrendered=State(state.origin, state.layer, SURRENDERED_ROW) if moves else state,
        left_hand=halves[0],
        right_hand=halves[1],
        unsplittable=state._replace(may_split=False) if "split" in moves else state,
    )
