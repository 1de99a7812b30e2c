"""The letters and digits of the ranks, drawn as paths so that no font is needed."""

import re

from blackjack.art.svg import line

# Absolute x,y points in a 30 by 44 box. The ten and the serifs of wide letters extend a little outside it.
_BOX_WIDTH, _BOX_HEIGHT = 30, 44
_STROKES = {
    "A": "M2,44 L15,0 L28,44 M7,31 L23,31 M-2,44 L7,44 M23,44 L32,44",
    "2": "M2,11 C2,-4 28,-4 28,11 C28,24 3,28 2,44 L28,44 L28,39",
    "3": "M3,5 L3,0 L27,0 L13,17 C34,15 34,44 14,44 C8,44 3,42 1,37",
    "4": "M22,44 L22,0 L0,31 L31,31 M15,44 L29,44",
    "5": "M26,0 L5,0 L3,20 C14,12 29,16 29,30 C29,46 7,48 1,37",
    "6": "M24,1 C10,-3 1,8 1,27 C1,39 7,44 15,44 C33,44 34,17 16,17 C9,17 3,21 1,28",
    "7": "M2,6 L2,0 L28,0 C19,13 12,27 12,44",
    "8": "M15,20 C-1,20 -1,0 15,0 C31,0 31,20 15,20 C-3,20 -3,44 15,44 C33,44 33,20 15,20",
    "9": "M6,43 C20,47 29,36 29,17 C29,5 23,0 15,0 C-3,0 -4,27 14,27 C21,27 27,23 29,16",
    "10": "M-2,0 L-2,44 M23,0 C15,0 13,8 13,22 C13,36 15,44 23,44 C31,44 33,36 33,22 C33,8 31,0 23,0",
    "J": "M13,0 L30,0 M22,0 L22,31 C22,48 1,48 1,32",
    "Q": "M15,0 C5,0 1,7 1,21 C1,35 5,42 15,42 C25,42 29,35 29,21 C29,7 25,0 15,0 M14,30 C21,33 22,46 32,46",
    "K": "M4,0 L4,44 M26,0 L4,27 M13,17 L27,44 M-1,0 L9,0 M-1,44 L9,44 M21,0 L31,0 M22,44 L32,44",
}


def rank_glyph(rank: str, x: float, top: float, width: float, height: float, stroke_width: float, colour: str) -> str:
    """A rank centred on `x`. The points are scaled rather than the drawing, so that the stroke keeps an even width."""

    def placed(point: re.Match[str]) -> str:
        across, down = int(point[1]) / _BOX_WIDTH - 0.5, int(point[2]) / _BOX_HEIGHT
        return f"{round(x + across * width, 1):g},{round(top + down * height, 1):g}"

    return line(re.sub(r"(-?\d+),(-?\d+)", placed, _STROKES[rank]), colour, stroke_width)
