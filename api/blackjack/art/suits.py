"""The four suits, each about 100 high and centred on the origin."""

from blackjack.art.svg import at, shape

OUTLINES = {
    "spades": (
        "M0-50C10-31 43-12 43 11C43 25 33 32 23 32C14 32 7 27 3 20C4 34 8 44 17 50H-17"
        "C-8 44-4 34-3 20C-7 27-14 32-23 32C-33 32-43 25-43 11C-43-12-10-31 0-50Z"
    ),
    "hearts": "M0 49C-11 27-45 3-45-22C-45-37-35-47-23-47C-11-47-3-39 0-27C3-39 11-47 23-47C35-47 45-37 45-22"
    "C45 3 11 27 0 49Z",
    "diamonds": "M0-52Q17-23 40 0Q17 23 0 52Q-17 23-40 0Q-17-23 0-52Z",
    "clubs": (
        "M0-50C13-50 22-40 22-28C22-19 16-12 9-4C15-9 20-12 27-12C39-12 48-2 48 10C48 23 39 32 27 32C16 32 8 26 3 17"
        "C4 33 8 44 17 50H-17C-8 44-4 33-3 17C-8 26-16 32-27 32C-39 32-48 23-48 10C-48-2-39-12-27-12"
        "C-20-12-15-9-9-4C-16-12-22-19-22-28C-22-40-13-50 0-50Z"
    ),
}


def suit_mark(suit: str, x: float, y: float, height: float, colour: str) -> str:
    return at(x, y, shape(OUTLINES[suit], colour, stroke="none"), scale=height / 100)
