"""Hair, veils and collars, in the same coordinates as the faces."""

from blackjack.art.courts.cloth import Outfit, braid, pearls
from blackjack.art.palette import GOLD, INK, PAPER
from blackjack.art.svg import at, disc, line, shape


def _curl(x: float, y: float, colour: str, flip: bool = False) -> str:
    scroll = line("M-5.5 0C-5-5 3-5 3 0C3 3-2 3-1.5 0", INK, 0.7)
    return at(x, y, disc(0, 0, 5.8, colour), scroll, flip=flip)


def far_side(colour: str) -> str:
    return (
        shape("M-19-20C-28-10-22 6-29 22L-12 30V-20", colour)
        + line("M-22-10Q-22 6-25 20", INK, 0.6)
        + _curl(-25, 25, colour, flip=True)
    )


def flowing(colour: str) -> str:
    """A king's hair, curled at the shoulder."""
    return (
        shape("M14-20C20-8 15 10 19 30L37 27C28 12 34-8 22-20Z", colour)
        + line("M17-17C24-6 18 10 23 28M19-18C28-6 22 10 27 26M22-17C31-4 26 10 32 25", INK, 0.6)
        + _curl(34, 28, colour)
        + _curl(23, 32, colour)
    )


def bobbed(colour: str) -> str:
    """A jack's hair, with two rows of curls."""
    return (
        shape("M11-20C18-10 16 4 17 20H33C32 4 32-10 22-20Z", colour)
        + line("M15-17Q21-4 20 14M19-17Q25-4 24 12M22-17Q28-6 28 10", INK, 0.6)
        + "".join(_curl(x, y, colour) for x, y in ((31, 13), (21, 16), (29, 23), (19, 26)))
    )


def swept_back(colour: str) -> str:
    """Hair for a head in profile, where more of it shows."""
    return (
        shape("M-3-20C7-12 4 6 8 24H32C27 10 32-8 21-20Z", colour)
        + line("M2-18C11-8 8 6 12 22M7-18C15-8 12 6 16 22M12-18C20-8 16 6 21 22M17-18C25-8 21 6 26 22", INK, 0.6)
        + "".join(_curl(x, y, colour) for x, y in ((31, 24), (21, 27), (11, 27)))
    )


def veil(colours: Outfit) -> str:
    left, right = "M-19-22C-34-10-28 14-34 32Q-35 42-22 44", "M20-22C38-10 32 14 38 32Q39 42 26 44"
    cloth = shape(f"{left}H26Q39 42 38 32C32 14 38-10 20-22Z", colours.second)
    return cloth + braid(left + right, 7, colours.main) + disc(-22, 44, 4.5, GOLD) + disc(26, 44, 4.5, GOLD)


def parted(colour: str) -> str:
    """A queen's hair, loose to the shoulder."""
    return (
        shape("M-3-21Q-7-11-19-8C-22 8-17 18-15 26Q-12 36-22 44C-18 34-28 28-25 14C-24 2-28-12-18-22Z", colour)
        + shape("M-3-21Q3-10 17-7C20 6 17 14 15 23C12 36 22 38 19 50C34 42 24 32 28 20C31 6 31-12 19-22Z", colour)
        + line(
            "M3-19Q10-12 20-10C26 6 20 16 19 26S26 38 23 45M11-19Q20-15 23-12C30 6 24 16 23 28"
            "M-9-19Q-14-13-21-11C-24 6-22 18-19 26Q-17 32-19 37",
            INK,
            0.6,
        )
    )


def plaited(colour: str) -> str:
    """A queen's hair, in two plaits."""
    links = "".join(
        shape(f"M{x} {y}q-7 3-4 8q2 3 4 4q2-1 4-4q3-5-4-8", colour, stroke_width=0.8)
        for x in (-22, 22)
        for y in range(37, -6, -7)
    )
    brow = shape("M-3-21Q-7-10-19-7L-22 2Q-30-12-18-22H19Q32-12 23 2L17-7Q3-9-3-21Z", colour)
    return links + brow + line("M3-19Q10-12 20-10L23-4M11-19Q24-15 25-8M-9-19Q-14-12-21-10L-22-4", INK, 0.6)


NECKLACE = pearls("M-9 37Q2 46 14 35", 2.8)
RUFF = shape("M-11 31Q2 38 15 28L25 39Q21 45 16 44Q12 50 6 47Q1 52-4 47Q-10 50-13 44Q-19 45-21 39Z", PAPER) + line(
    "M-8 34L-13 44M-3 35L-4 47M4 35L6 47M10 33L16 44", INK, 0.6
)
