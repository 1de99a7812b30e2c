"""A cell's mark, such as `Dh` or `S4`, which says what its hands do with each number of cards."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import zip_longest
from typing import NamedTuple

from blackjack.contract import odds as reply
from blackjack.game.actions import Move
from blackjack.odds.chart import LETTERS
from blackjack.plain_text import move_name
from blackjack.views.chart.hands import Size

Moves = tuple[Move, ...]


class Step(NamedTuple):
    cards: int
    """The step applies from this number of cards up to the next step's."""
    moves: Moves


Steps = tuple[Step, ...]
"""Empty if no hand of the cell can be dealt."""
STAY: Steps = (Step(2, ("stay",)),)


@lru_cache(maxsize=4096)
def steps_for(sizes: tuple[Size, ...], cells: tuple[Moves, ...], doubled: bool) -> Steps:
    """The fewest steps that play as the sheets do. `cells` has the sheets' moves for each of the `sizes`."""
    steps: list[Step] = []
    for size, moves in zip(sizes, cells, strict=True):
        tried = _tried(moves, size, doubled)
        if moves and not (steps and _tried(steps[-1].moves, size, doubled) == tried):
            steps.append(Step(size.cards if steps else 2, tried))
    return tuple(steps)


@lru_cache(maxsize=4096)
def covers(general: Steps, steps: Steps, sizes: tuple[Size, ...], doubled: bool) -> bool:
    """Whether hands of these sizes could follow `general` in place of their own `steps`."""
    if not (steps and general):
        return not steps
    return all(_reached(general, size, doubled) == _reached(steps, size, doubled) for size in sizes)


@lru_cache(maxsize=1024)
def up_to_split(pair: Steps, total: Steps) -> Steps:
    """A pair's mark ends at the split if the cell of its total has the rest."""
    moves = pair[0].moves if pair else ()
    if "split" in moves and total and total[0].moves == tuple(move for move in moves if move != "split"):
        return (Step(2, moves[: moves.index("split") + 1]),)
    return pair


def continued(pair: Steps, total: Steps) -> Steps:
    """What someone reads from a mark that ends at the split, and then from the cell of the total."""
    if pair and total and pair[0].moves[-1] == "split":
        return (Step(2, tuple(dict.fromkeys(pair[0].moves + total[0].moves))),)
    return pair


@cache
def mark_of(steps: Steps) -> str:
    """As on printed cards, a number with nothing after it means a hit, and `D5` is short for `Dh5`."""
    mark = ""
    for step in steps:
        letters = "".join(LETTERS[move] for move in step.moves).capitalize()
        mark += f"{step.cards}{letters}" if mark else letters
    return re.sub(r"(?<=D)h(?=\d)|(?<=\d)H$", "", mark) or "-"


def legend(used: Iterable[Steps], doubled: bool) -> dict[str, reply.ChartMark]:
    return {
        mark_of(steps): reply.ChartMark(
            _meaning(steps, doubled), [reply.MarkStep(cards, list(moves)) for cards, moves in steps]
        )
        for steps in sorted(used, key=_legend_order)
    }


def _tried(moves: Moves, size: Size, doubled: bool) -> Moves:
    """The moves that such a hand tries. Nothing follows a rescue, which costs no chips and so is always allowed."""
    allowed = tuple(move for move in moves if move in size.moves)
    if doubled and "surrender" in allowed:
        return allowed[: allowed.index("surrender") + 1]
    return allowed if allowed[-1:] in (("hit",), ("stay",)) else (*allowed, "stay")


def _reached(steps: Steps, size: Size, doubled: bool) -> Moves:
    """The moves of a mark that such a hand may come to make."""
    tried = _tried(next(step.moves for step in reversed(steps) if step.cards <= size.cards), size, doubled)
    return tried[:1] if size.doubles_free and tried[0] == "double" else tried


@cache
def _meaning(steps: Steps, doubled: bool) -> str:
    if not steps:
        return "cannot be dealt"
    changes = [
        f"with {_cards(step.cards, after.cards - 1 if after else None)}, {_in_words(step.moves, doubled)}"
        for step, after in zip_longest(steps[1:], steps[2:])
    ]
    return "; ".join([_in_words(steps[0].moves, doubled), *changes])


def _in_words(moves: Sequence[Move], doubled: bool) -> str:
    words = [move_name(move, doubles=doubled) for move in moves]
    return ", else ".join([*words, "go by your total"] if moves[-1] == "split" else words)


def _cards(fewest: int, most: int | None) -> str:
    if most is None:
        return f"{fewest} or more cards"
    return f"{fewest} cards" if fewest == most else f"{fewest} {'or' if most == fewest + 1 else 'to'} {most} cards"


@cache
def _legend_order(steps: Steps) -> tuple[object, ...]:
    """The plain marks come first, and then those with numbers."""
    order = list(LETTERS)
    return not steps, len(steps), [([order.index(move) for move in moves], cards) for cards, moves in steps]
