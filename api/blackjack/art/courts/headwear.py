"""Crowns for kings, coronets for queens and caps for jacks, in the same coordinates as the faces."""

from blackjack.art.courts.cloth import Outfit, barred, pearls
from blackjack.art.palette import GOLD, INK, PAPER, RED
from blackjack.art.svg import at, disc, dots, line, mirrored, shape

# The right half of each crown's points, by suit.
_KINGS_POINTS = {
    "spades": "M0-49L8-33L17-47L20-32L31-44L23-21H-.3",
    "hearts": "M0-49Q8-45 3-39Q10-28 14-39Q10-45 17-48Q23-44 19-38Q23-30 31-44L23-21H-.3",
    "diamonds": "M0-50L6-42L2-35Q10-28 15-36L13-42L19-48L22-41L19-35Q25-32 31-42L23-21H-.3",
    "clubs": "M0-48H5L3-37Q9-31 13-37V-47H21L18-36Q24-32 26-44L32-42L23-21H-.3",
}
_QUEENS_POINTS = {
    "spades": "M0-43Q3-30 7-29Q11-30 13-40Q14-29 17-28Q21-29 24-36L20-20H-.3",
    "hearts": "M0-43Q8-37 6-29Q7-37 13-40Q18-34 15-27Q18-34 24-36L20-20H-.3",
    "diamonds": "M0-43L6-29L13-40L16-28L24-36L20-20H-.3",
    "clubs": "M0-43Q1-34 6-33Q11-32 13-40Q14-32 18-31Q22-31 24-36L20-20H-.3",
}


def crown(suit: str, colours: Outfit) -> str:
    circlet = "M-24-24Q0-29 24-24L23-15Q0-20-23-15Z"
    return at(
        1,
        0,
        shape("M-25-24C-32-50 32-50 25-24", colours.main),
        mirrored("points", shape(_KINGS_POINTS[suit], GOLD), dots("M0-32H18", RED, 3.2, 17)),
        shape(circlet, GOLD),
        shape("M0-25l4 3-4 3-4-3ZM-16-24l3.5 3-3.5 3-3.5-3ZM16-24l3.5 3-3.5 3-3.5-3Z", RED, stroke_width=0.5),
        dots("M-8-21.7H9", INK, 2.5, 16),
    )


def coronet(suit: str, colours: Outfit) -> str:
    tips = (disc(x, y, 2.6, PAPER, stroke_width=0.8) for x, y in ((0, -45), (13, -42), (25, -38)))
    return (
        mirrored("points", shape(_QUEENS_POINTS[suit], GOLD), *tips)
        + shape("M0-35l2.5 4-2.5 4-2.5-4Z", colours.main, stroke="none")
        + pearls("M-20-20Q0-26 22-19.5", 3.6)
    )


_CAPS = {
    "spades": "M-20-18L-29-38Q0-44 30-38L24-18Z",
    "hearts": "M-20-18C-42-24-30-42-4-41C24-42 42-26 24-17Z",
    "diamonds": "M-20-18L-29-36Q-21-43-13-37Q-5-46 3-38Q11-45 18-37Q27-41 31-34L24-18Z",
    "clubs": "M-20-18C-30-22-34-30-26-33C-16-46 18-46 28-30Q34-22 24-17Z",
}


def cap(suit: str, colours: Outfit, looks_right: bool) -> str:
    plume = (
        shape("M10-24C8-44 26-54 44-46Q38-45 39-41Q33-41 33-36Q27-37 26-31Q18-32 10-24Z", PAPER),
        line("M10-24C14-38 24-47 38-47M19-37L18-43M25-42L25-47M19-37L25-35M25-42L31-40", INK, 0.6),
        disc(10, -21, 4.5, GOLD),
        disc(10, -21, 2, colours.second),
    )
    return (
        shape(_CAPS[suit], colours.main)
        + line("M-14-22L-20-34M-5-23L-7-37M5-23L7-37M15-22L21-34", GOLD, 1.2)
        + barred("M-22-16Q0-23 25-16", 6, GOLD, INK)
        # Whichever way he looks, the plume leans away from the pip.
        + at(0, 0, *plume, flip=looks_right)
    )
