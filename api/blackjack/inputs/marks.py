"""The marks that people write in a chart's cells, such as `Dh`, `R/S`, `SP` or `Y/N`."""

import re
from typing import Any

from blackjack.inputs.base import truncate
from blackjack.inputs.numbers import plain
from blackjack.odds.chart import LETTERS

SPLIT_WITH_DAS, NO_SPLIT, NO_SURRENDER = "Y/N", "N", "NS"
MOVE_OF = {letter: move for move, letter in LETTERS.items()}
_LETTER_OF: dict[Any, str] = {**LETTERS, "stand": "s", "st": "s", "dd": "d", "db": "d"}
_LETTER_OF |= {"dbl": "d", "sp": "p", "spl": "p", "y": "p", "su": "r", "sr": "r", "sur": "r", "surr": "r"}
_WITH_DAS = ("y/n", "p/h", "p/d", "p/s")


def read_mark(text: str) -> str:
    """The mark as a letter for each move, best first, or else `SPLIT_WITH_DAS`, `NO_SPLIT` or `NO_SURRENDER`."""
    words = re.split(r" ?/ ?| ", plain(text).replace("double down", "double"))
    letters = [_LETTER_OF.get(word, word) for word in words]
    if "/".join(words) in _WITH_DAS:
        return SPLIT_WITH_DAS
    if (mark := "".join(words).upper()) in (NO_SPLIT, NO_SURRENDER):
        return mark
    mark = "".join(letters)
    if re.fullmatch("[dpr]{0,3}[hs]?", mark) and len(set(mark)) == len(mark) > 0:
        return mark.capitalize()
    if re.fullmatch(r"[dprhs]+\d[dprhs\d]*", mark):
        raise ValueError(
            f"{truncate(text)!r} depends on the number of cards: put those hands in a grid of their own, "
            "under a title such as 'With 4 or more cards'"
        )
    raise ValueError(f"{truncate(text)!r} is not a move: write H, S, D, P or R, or two of them, as in Ds or Rh")
