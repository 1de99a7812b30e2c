"""Blackjack with casino rules, exact odds, a trainer and a lab. These names need no server:

>>> import blackjack
>>> game = blackjack.new_game("reno", cards="10S 10H KS 9S")
>>> game.deal(bet=10).phase, game.stay().balance
('playing', 10)
>>> blackjack.analyse_hand("10 6", "K", table="vegas-strip").best
'surrender'

Each matches the method of the same name on `blackjack.sdk.Client`. Nothing is loaded until one is used.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "1.2.0"
__all__ = [
    "ApiError",
    "BlackjackError",
    "analyse_hand",
    "analyse_indices",
    "analyse_removal",
    "analyse_shoe",
    "analyse_side_bets",
    "bonuses",
    "counts",
    "new_game",
    "plan",
    "practice",
    "read_chart",
    "read_games",
    "read_indices",
    "read_rules",
    "rules",
    "side_bets",
    "simulate",
    "tables",
]

if TYPE_CHECKING:
    from blackjack.library import (
        ApiError,
        BlackjackError,
        analyse_hand,
        analyse_indices,
        analyse_removal,
        analyse_shoe,
        analyse_side_bets,
        bonuses,
        counts,
        new_game,
        plan,
        practice,
        read_chart,
        read_games,
        read_indices,
        read_rules,
        rules,
        side_bets,
        simulate,
        tables,
    )
else:

    def __getattr__(name: str) -> object:
        if name in ("env", "sdk"):  # not in `__all__` or `dir`, so that listing the package needs no Gymnasium
            return import_module(f"blackjack.{name}")
        if name not in __all__:
            raise AttributeError(f"module 'blackjack' has no attribute {name!r}")
        return getattr(import_module("blackjack.library"), name)

    def __dir__() -> list[str]:
        return __all__
