"""What the simulated players do in each state: basic strategy, and the counter's own chart and plays."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move, moves_for
from blackjack.game.cards import ACE
from blackjack.game.rules import Rules
from blackjack.game.situation import NO_CARDS, Situation
from blackjack.lab.plays import IndexPlay, counted_play
from blackjack.lab.states import State
from blackjack.odds import BasicStrategy, basic_strategy
from blackjack.odds.chart import Cell, dealer_hands
from blackjack.odds.layers import DEAL
from blackjack.odds.rule_arrays import HIT, MOVES, STAY, SURRENDER

CHOICES: tuple[Move, ...] = (*MOVES, "insure", "decline")
INSURE, DECLINE = CHOICES.index("insure"), CHOICES.index("decline")


def decisions(
    rules: Rules, states: Sequence[State], own: BasicStrategy, plays: Sequence[IndexPlay], counts: Sequence[int]
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], set[IndexPlay]]:
    """The moves, and the answers to the offers before the peek, by count, dealer's hand and state; and the plays made.

    After the counter's, for the `counts`, comes basic strategy.
    """
    strategy, dealers, made = basic_strategy(rules), dealer_hands(rules), set[IndexPlay]()
    shape = (len(counts) + 1, len(dealers), len(states))
    moves, answers = np.full(shape, STAY, np.uint8), np.full(shape, DECLINE, np.uint8)
    by_cell: defaultdict[Cell | None, list[IndexPlay]] = defaultdict(list)
    for play in plays:
        by_cell[play.cell].append(play)

    def by_count(situation: Situation, allowed: tuple[Move, ...]) -> list[int] | int:
        basic = strategy.look_up(situation := situation._replace(moves=allowed))
        usual = basic if own is strategy else own.look_up(situation)
        if not (matching := by_cell.get(usual.cell, ())) and usual.move == basic.move:
            return CHOICES.index(basic.move)
        chosen = [counted_play(matching, allowed, usual, count) for count in counts]
        made.update(filter(None, chosen))
        return [*(CHOICES.index((play or usual).move) for play in chosen), CHOICES.index(basic.move)]

    for number, state in enumerate(states):
        if not (hand := state.hand):
            continue
        staked, allowed, values = state.layer_in(rules).staked, state.moves(rules), hand.values
        against_nothing = Situation(rules, (), values, (), NO_CARDS, NO_CARDS, doubles=staked.doubles, free=staked.free)
        as_dealt = len(values) == 2 and state.origin == DEAL
        for column, dealer in enumerate(dealers):
            at = slice(None), column, number
            situation = against_nothing._replace(dealer=dealer)
            if as_dealt:
                allowed = moves_for(rules, hand, dealer[0], may_split=state.may_split)
            if len(values) < 2:
                moves[at] = HIT
            elif allowed:
                moves[at] = by_count(situation, allowed)
            if as_dealt and rules.insurance and dealer == (ACE,):
                answers[at] = by_count(situation, INSURANCE_MOVES)
            if as_dealt and allowed and rules.asks_surrender(dealer[0]):
                surrenders = np.equal(by_count(situation, SURRENDER_MOVES), SURRENDER)
                answers[at] = np.where(surrenders, SURRENDER, answers[at])
    return moves, answers, made
