"""A play's index as people write it: `+3`, `−1`, `>=3`, `3+` or `<0`."""

import math
import re
from typing import Any

from blackjack.inputs.files.text import located, quoted
from blackjack.inputs.numbers import plain, read_number

MAX_INDEX = 10_000

_COMPARISONS = {
    # The key is what to add to the number, and the direction.
    (0, "from"): ">=|≥|=>|from|at least|at or above|\\+|(?:or|and) (?:more|higher|above|over|up|greater)",
    (1, "from"): ">|above|over",
    (0, "below"): "<|below|under",
    (1, "below"): "<=|≤|=<|at most|at or below|-|(?:or|and) (?:less|lower|below|under|down)",
}
_INDEX = re.compile(r"(?:[tr]c ?)?(?P<before>[^\d.,+-]*)(?P<number>[+-]? ?[\d.,]+(?:e[+-]?\d+)?) ?(?P<after>\D*)")


def read_index(typed: str, direction: str) -> dict[str, Any]:
    """The index, and `when` if the cell itself or the `direction` beside it says so."""
    if not typed:
        raise ValueError("there is no index")
    if not (found := _INDEX.fullmatch(plain(typed))):
        raise ValueError(f"{quoted(typed)} is not an index: write a whole number, as in +3, -1, >=3 or <0")
    with located("the index"):
        number = read_number(found["number"].replace(" ", ""))
    if not isinstance(number, int):
        raise ValueError(
            f"the index {quoted(typed)} is not a whole number. The count is rounded down to one, "
            f"so write {math.floor(number)} or {math.ceil(number)}"
        )
    if abs(number) > MAX_INDEX:
        raise ValueError(f"the index must be from -{MAX_INDEX} to {MAX_INDEX}")
    if (number, found["after"]) == (0, "-"):
        raise ValueError(f"the index {quoted(typed)} could be <0 or <=0: write one of those")
    words = (found["before"].strip(), found["after"], plain(direction))
    comparisons = {_comparison(word) for word in words if word}
    if len(comparisons) > 1:
        raise ValueError(f"the index {quoted(typed)} is given two directions: keep one of them")
    return next(({"when": when, "index": number + more} for more, when in comparisons), {"index": number})


def _comparison(word: str) -> tuple[int, str]:
    for comparison, pattern in _COMPARISONS.items():
        if re.fullmatch(pattern, word):
            return comparison
    raise ValueError(f"{quoted(word)} does not say when the play applies: write from, below, >=, >, <= or <")
