"""Faces, beards and moustaches. All look to the left, with the origin between the eyes and the chin at y = 32."""

from blackjack.art.palette import BLUSH, INK, NAVY, PAPER, RED, SKIN
from blackjack.art.svg import at, disc, line, shape

NECK = shape("M-9 24V38Q-12 42-15 44Q1 56 17 43Q13 38 13 16", SKIN)


def _eye(x: float, scale: float, flip: bool = False) -> str:
    return at(
        x,
        0,
        shape("M-6 .5Q-1-5.5 7 0Q1 4-6 .5", PAPER, stroke_width=0.5),
        disc(0.8 if flip else -0.6, -0.3, 2.4, NAVY, stroke="none"),
        line("M-6 .5Q-1-5.5 7.5 0", INK, 1.4),
        line("M-5-3Q0-6.5 6-3", INK, 0.5),
        scale=scale,
        flip=flip,
    )


def _lips(outline: str) -> str:
    return at(-3.5, 20.5, shape(outline, RED, stroke="none"), line("M-6.5-.6Q0 1.5 7-1", INK, 0.8))


def _cheek(x: float) -> str:
    return disc(x, 11, 5, BLUSH, stroke="none", opacity=0.7)


def man() -> str:
    return (
        shape("M-19-20Q-21-8-19.5-1Q-22 12-16 24Q-12 32-4 32C7 32 19 24 20 8V-20", SKIN)
        + _cheek(10)
        + _eye(6, 1)
        + _eye(-12.5, 0.8, flip=True)
        + line("M-7-6C-5-1-7 5-10 11Q-9 14-5 13.5Q-3 12-1 13Q1 12-1 9.5M-7 27Q-4 26-1 27", INK, 0.8)
        + line("M-18-7Q-12-10-7-6.5M0-7Q7-11.5 15-6", INK, 1.5)
        + _lips("M-5 0Q0-1.5 5-.3Q0 4.6-5 0")
    )


def woman() -> str:
    return (
        shape("M-18-20Q-20-8-19-1C-21 12-12 31-3 31C6 31 19 21 20 6V-20", SKIN)
        + _cheek(9)
        + _eye(6.5, 1.05)
        + _eye(-12, 0.85, flip=True)
        + line("M-18-7.5Q-11-12-6.5-6C-4.5-1-6 6-8 11Q-6 13.5-3 12.5L-1 12M1-7.5Q8-12.5 15-7", INK, 0.8)
        + _lips("M-5.5-.3Q-3-3.5-.5-2Q2-3.5 6-.6Q0 6.5-5.5-.3")
    )


def profile() -> str:
    outline = "M-16-20Q-19-9-17.5-3L-25 10Q-24 13-18.5 13.5L-20 18L-18 20.5L-19 23L-17 25Q-20 33-10 32Q12 30 18 12V-20"
    return (
        shape(outline, SKIN)
        + _cheek(-4)
        + _eye(-8.5, 0.85)
        + line("M-16-6.5Q-9-10.5-1-6", INK, 1.5)
        + shape("M-20 18L-13 20.5L-19 23L-18 20.5Z", RED, stroke="none")
        + line("M-20 11.5Q-15 13-16 9M-18 20.5Q-14 21-11.5 19.5", INK, 0.8)
    )


def _beard(outline: str, strands: str, colour: str) -> str:
    return shape(outline, colour) + line(strands, INK, 0.6)


_CHEEKS = "M20 4C16 16 9 19 4 21Q1 26-4 26Q-9 26-11 21Q-17 18-20 10"


def forked_beard(colour: str) -> str:
    return _beard(
        _CHEEKS + "C-24 26-18 38-19 52Q-8 50-3 41Q1 50 12 52C12 38 25 28 20 4Z",
        "M-17 22C-18 32-13 38-15 48M-12 27C-12 34-8 38-11 45M-6 30L-5 39M0 30Q0 40 5 46M6 26C4 36 8 40 8 47"
        "M12 22C12 30 9 34 11 40M17 18Q18 26 14 33",
        colour,
    )


def pointed_beard(colour: str) -> str:
    return _beard(
        _CHEEKS + "C-25 30-10 40-7 56C2 44 26 34 20 4Z",
        "M-17 22C-17 32-10 38-8 48M-11 28Q-8 34-6 42M-4 30Q-2 38-5 48M2 28Q4 36-1 45M8 24Q10 32 4 41M15 19Q17 29 9 37",
        colour,
    )


def curled_beard(colour: str) -> str:
    return _beard(
        _CHEEKS + "Q-23 22-20 30Q-23 40-14 41Q-12 49-4 46Q3 50 8 43Q17 43 16 34Q24 26 20 4Z",
        "M-17 21Q-19 30-15 34q3 3-1 4M-10 28Q-12 36-8 39q2 4-2 4M-3 30Q-4 36 0 40q2 4-2 4M4 27Q3 33 8 36q3 4-1 4"
        "M10 22Q9 28 13 30M16 17Q15 22 18 25",
        colour,
    )


def profile_beard(colour: str) -> str:
    return _beard(
        "M10 2C6 14-2 19-9 22Q-12 26-18 25C-25 32-20 42-25 50C-6 52 18 36 16 6Z",
        "M-17 29C-19 36-15 40-19 47M-11 28C-12 36-9 40-13 46M-5 25C-5 34-3 38-7 43M1 22Q3 32-1 40M7 16Q10 26 5 35",
        colour,
    ) + shape("M-19 14C-11 13-8 22 0 20C-4 28-14 22-20.5 18Z", colour)


def moustache(colour: str) -> str:
    outline = "M-5 15C2 12 5 21 13 16C11 25 0 22-5 18C-9 22-18 24-20 16C-14 20-11 12-5 15Z"
    return shape(outline, colour, stroke_width=0.8)


def thin_moustache() -> str:
    return shape("M-5 15Q0 14 4 17Q8 18 9 14Q9 21 2 18.5L-5 16L-10 18Q-16 20-16 15Q-14 18-11 16Z", INK, stroke="none")
