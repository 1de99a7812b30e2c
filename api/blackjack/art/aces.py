"""The aces: one large pip, with the traditional ornament on the ace of spades."""

from blackjack.art.palette import GOLD, PAPER
from blackjack.art.suits import OUTLINES, suit_mark
from blackjack.art.svg import MID_X, MID_Y, at, disc, dots, line, mirrored, rosette, shape

_SPADE_BODY = (
    "M0-41C11-25 38-9 38 11C38 22 30 27 23 27C13 27 6 20 0 8C-6 20-13 27-23 27C-30 27-38 22-38 11C-38-9-11-25 0-41"
)
_VINE = "M0 2C6-4 15-6 23-1C33 5 32 20 23 20C15 20 14 9 21 8C25 8 26 13 23 14M9-3C17-9 16-16 11-16C8-15 9-11 11-12"
_VINE_LEAVES = "M8-1Q14 3 11 10Q6 6 8-1M16-4Q20-11 25-6Q21-3 16-4M0-32Q6-23 0-14Z"
_FLOURISH = "M0 62C14 62 22 55 32 55C44 55 45 68 37 68C32 68 32 61 37 62M22 57Q24 50 32 47"
_FLOURISH_LEAVES = "M26 51Q29 42 40 42Q37 51 26 51M8 64Q19 61 26 68Q15 72 8 64M0 57L4 63L0 73Z"


def ace(suit: str, colour: str, pip_height: float) -> str:
    if suit == "spades":
        return _ornate_spade(colour, 3.1 * pip_height)
    return suit_mark(suit, MID_X, MID_Y, 2.1 * pip_height, colour)


def _ornate_spade(colour: str, height: float) -> str:
    return at(
        MID_X,
        MID_Y - 12,
        shape(OUTLINES["spades"], colour),
        line(_SPADE_BODY, GOLD, 1),
        mirrored(
            "scrolls",
            line(_VINE, PAPER, 1.3),
            shape(_VINE_LEAVES, PAPER),
            line(_FLOURISH, colour, 1.3),
            shape(_FLOURISH_LEAVES, colour),
        ),
        at(0, -5, rosette("flower", 8, shape("M0 0Q3-4 0-8Q-3-4 0 0", GOLD)), disc(0, 0, 1.5, PAPER)),
        dots("M0 29V45", GOLD, 2, 5),
        scale=height / 100,
    )
