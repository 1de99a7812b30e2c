"""Index plays as counters name them: by a published list, or by only a hand, a move and an index."""

from collections.abc import Callable, Sequence
from typing import Literal

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import VALUES, value_name
from blackjack.game.rules import Rules
from blackjack.lab.plays import IndexPlay, StatedPlay
from blackjack.odds.chart import INSURANCE, Cell, Sheet

_Choice = tuple[Cell, frozenset[Move]]
_Computed = Callable[[], Sequence[IndexPlay]]
"""Gives all of the table's own plays, which take a while to compute."""


def _choices(group: str, moves: tuple[Move, Move], hands: str) -> set[_Choice]:
    cells = (hand.partition("v") for hand in hands.split())
    return {((group, row, upcard), frozenset(moves)) for row, _, upcard in cells}


_ILLUSTRIOUS_18 = {
    (INSURANCE, frozenset(INSURANCE_MOVES)),
    *_choices("hard", ("hit", "stay"), "16v10 15v10 16v9 13v2 13v3 12v2 12v3 12v4 12v5 12v6"),
    *_choices("hard", ("hit", "double"), "11vA 10v10 10vA 9v2 9v7"),
    *_choices("pairs", ("stay", "split"), "10v5 10v6"),
}
_FAB_4 = {
    *_choices("hard", ("surrender", "hit"), "14v10 15v9 15v10 15vA"),
    *_choices("hard", ("surrender", "decline"), "14v10 15v10 15vA"),
}
LISTS = {"illustrious-18": _ILLUSTRIOUS_18, "fab-4": _FAB_4, "illustrious-18+fab-4": _ILLUSTRIOUS_18 | _FAB_4}
"""Don Schlesinger's lists. Which of its two moves is the deviation depends on the rules."""

_OPPOSITE: dict[str, Literal["from", "below"]] = {"from": "below", "below": "from"}
_BY_BOLDNESS: tuple[Move, ...] = ("decline", "hit", "stay", "split", "double", "surrender", "insure")
"""A higher count usually favours the later move."""


def listed_plays(name: str, plays: Sequence[IndexPlay]) -> tuple[IndexPlay, ...]:
    return tuple(play for play in plays if (play.cell, frozenset((play.move, play.instead_of))) in LISTS[name])


def completed(play: StatedPlay, rules: Rules, sheet: Sheet, computed: _Computed) -> IndexPlay:
    """A published table names either of a play's two moves: "12 against 4: stand, 0" means "hit below 0"."""
    move, instead_of, when = play.move, play.instead_of, play.when
    if instead_of is None:
        instead_of, *fallbacks = _usual_moves(play, rules, sheet)
        if move == instead_of:
            move, when = fallbacks[0] if fallbacks else _best_other(play, computed()), _OPPOSITE.get(when or "")
    when = when or _direction(play.cell, move, instead_of, computed())
    return IndexPlay(play.cell, move, instead_of, when, play.index, play.gain)


def _usual_moves(play: StatedPlay, rules: Rules, sheet: Sheet) -> list[Move]:
    """What the chart does with the decision that the play is about, best first."""
    if play.cell == INSURANCE:
        return ["decline", "insure"]
    moves = sheet.moves_in(play.cell) or ["stay"]
    if play.move not in SURRENDER_MOVES:
        return [move for move in moves if move != "surrender"]
    if any(rules.asks_surrender(upcard) for upcard in VALUES if value_name(upcard) == play.cell[2]):
        return ["surrender", "decline"] if "surrender" in moves else ["decline", "surrender"]
    return moves


def _best_other(play: StatedPlay, plays: Sequence[IndexPlay]) -> Move:
    others = (other.move for other in plays if (other.cell, other.instead_of) == (play.cell, play.move))
    return next((move for move in others if move != "surrender"), "stay" if play.move == "hit" else "hit")


def _direction(cell: Cell, move: Move, instead_of: Move, plays: Sequence[IndexPlay]) -> Literal["from", "below"]:
    for play in plays:
        if play.cell == cell and {play.move, play.instead_of} == {move, instead_of}:
            return play.when if play.move == move else _OPPOSITE[play.when]
    return "from" if _BY_BOLDNESS.index(move) > _BY_BOLDNESS.index(instead_of) else "below"
