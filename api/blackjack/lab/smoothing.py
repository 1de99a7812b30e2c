"""Smooths a simulation's results by count, so that bets fitted to them do not follow noise."""

import numpy as np

from blackjack.lab.ramps import Curve
from blackjack.odds.hands import Floats, Integers

_BEND = 0.15
"""How much the slope of the edge is expected to change from one count to the next, as a share of that slope."""
_MAX_KNOTS = 100
_PRIOR_ROUNDS = 1000
"""A count's mean square is pulled towards that of all counts, as if by this many more rounds."""
_TAIL = 0.001
"""The share of rounds at either end that get no bet of their own."""


def smoothed(counts: Integers, boxes: Floats, rounds: Integers, wins: Floats, squares: Floats) -> Curve:
    """`wins` and `squares` are the sums of each count's results, and of their squares."""
    alike = boxes[:, None] == np.unique(boxes)
    usual_square = alike @ (squares @ alike / (rounds @ alike))
    square = (squares + _PRIOR_ROUNDS * usual_square) / (rounds + _PRIOR_ROUNDS)
    edge = _smooth_edges(counts, wins / rounds / boxes, rounds * boxes**2 / np.maximum(square, 1e-9))

    shares = rounds / rounds.sum()
    first, last = np.searchsorted(np.cumsum(shares), [_TAIL, 1 - _TAIL])
    groups = np.clip(np.arange(len(counts)), first, last) - first
    by_group = (np.bincount(groups, shares * each).astype(float) for each in (edge * boxes, square))
    return Curve(counts[first : last + 1], *by_group)


def _smooth_edges(counts: Integers, edges: Floats, weights: Floats) -> Floats:
    """A penalised spline: a straight line where there are few rounds, and the edges themselves where there are many."""
    if len(counts) < 3:
        return edges
    knots = np.linspace(counts[0], counts[-1], min(counts[-1] - counts[0] + 1, _MAX_KNOTS))
    basis = np.array([np.interp(counts, knots, one) for one in np.eye(len(knots))])
    slope = np.polyfit(counts, edges, 1, w=np.sqrt(weights))[0] * (knots[1] - knots[0])
    bends = np.diff(np.eye(len(knots)), 2, axis=0) / max(_BEND * abs(slope), 1e-6)
    smooth: Floats = np.linalg.solve(basis * weights @ basis.T + bends.T @ bends, basis @ (weights * edges)) @ basis
    return smooth
