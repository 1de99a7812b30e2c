"""Coaching: the cost of each decision, the card count, and practice hands."""

from typing import Literal

Standard = Literal["perfect", "basic", "counting"]
"""Which move is accepted besides the best: none, the basic strategy move, or basic strategy with index plays."""
PracticeKind = Literal["any", "hard", "soft", "pairs", "close", "exceptions", "indices"]

TAUGHT_PLAYS = 22
"""The number of index plays that the `counting` standard uses: as many as the Illustrious 18 plus the Fab 4."""
