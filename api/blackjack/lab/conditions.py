"""The conditions of index plays, so that a person who reads one makes the move that the coach and the simulator make.

A play replaces one move of basic strategy, and which move that is depends on the moves allowed.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from blackjack.game.actions import Move
from blackjack.lab.plays import IndexPlay
from blackjack.odds.chart import Sheet

_OPTIONAL: tuple[Move, ...] = ("surrender", "split", "double")
"""The moves that one hand of a cell may have, and another may not."""


def with_conditions(plays: Sequence[IndexPlay], sheet: Sheet) -> tuple[IndexPlay, ...]:
    """`sheet` is basic strategy's last. Any number of the first plays can be used without the rest."""
    return tuple(_with_conditions(play, plays[:at], plays[at + 1 :], sheet) for at, play in enumerate(plays))


def _with_conditions(
    play: IndexPlay, earlier: Sequence[IndexPlay], later: Sequence[IndexPlay], sheet: Sheet
) -> IndexPlay:
    if "decline" in (play.move, play.instead_of):
        return play  # an offer always has the same two answers
    moves = sheet.moves_in(play.cell) or []
    preferred = list(takewhile(lambda move: move != play.instead_of, moves))
    fallbacks = moves[len(preferred) + 1 :]
    preferred += [other.move for other in earlier if _overrides(other, play)]
    # If the play's move is the fallback anyway, it does not matter whether the replaced move is allowed.
    is_fallback = fallbacks[:1] == [play.move] and not any(
        other.cell == play.cell and other.instead_of == play.move and _overlap(other, play)
        for other in (*earlier, *later)
    )
    return replace(
        play,
        if_allowed=(play.instead_of,) if play.instead_of in _OPTIONAL and not is_fallback else (),
        unless_allowed=tuple(move for move in _OPTIONAL if move in preferred and move != play.move),
    )


def _overrides(earlier: IndexPlay, play: IndexPlay) -> bool:
    """Whether the earlier play replaces the same move, at every count at which `play` does."""
    same = (earlier.cell, earlier.instead_of, earlier.when) == (play.cell, play.instead_of, play.when)
    return same and earlier.is_active_at(_first_count(play))


def _overlap(one: IndexPlay, other: IndexPlay) -> bool:
    return one.is_active_at(_first_count(other)) or other.is_active_at(_first_count(one))


def _first_count(play: IndexPlay) -> int:
    """The count nearest to the index at which the play is made."""
    return play.index if play.when == "from" else play.index - 1
