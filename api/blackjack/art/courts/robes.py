"""The court figures' robes. Each design is the upper half, drawn around the card's centre, with the neck at y = -60.

The cloth extends to y = 1, and ribbons run the full height, so that no seam shows where the halves meet.
"""

from blackjack.art.courts.cloth import BROCADE, Outfit, band, barred, braid, brocade, pearls
from blackjack.art.palette import GOLD, INK, PAPER
from blackjack.art.svg import at, disc, dots, group, line, mirrored, rosette, shape, tag

_BODY = "M-105-18C-100-46-62-52-26-64H26C62-52 100-46 105-18V18C100 46 62 52 26 64H-26C-62 52-100 46-105 18Z"


def robe(rank: str, colours: Outfit, flip: bool) -> str:
    cloth, sash = _DESIGNS[rank](colours)
    return at(
        0,
        0,
        tag("clipPath", shape(_BODY, INK), id="body"),
        brocade(colours),
        shape(_BODY, BROCADE),
        group(rosette("cloth", 2, cloth), rosette("sash", 2, sash), clip_path="url(#body)"),
        shape(_BODY, "none"),
        disc(0, 0, 13, colours.second),
        rosette("brooch", 8, shape("M0 0Q6-7 0-12Q-6-7 0 0", GOLD, stroke_width=0.6)),
        disc(0, 0, 3.5, PAPER),
        flip=flip,
    )


def _king_robe(colours: Outfit) -> tuple[str, str]:
    """A king's robe: open over a tunic, with ermine edges and a chain of office."""
    positions = ((33, -57), (43, -49), (39, -36), (49, -28), (43, -17), (50, -11))
    tails = "".join(f"M{x} {y}q3 5 0 7q-3-2 0-7" for x, y in positions)
    side = mirrored(
        "side",
        shape("M106 1V-50H96Q88-24 88 1", colours.second),
        barred("M96-50Q88-24 88 1", 7, GOLD, INK),
        shape("M34 1C34-26 30-44 18-66H42C56-46 57-20 57 1", PAPER, stroke="none"),
        shape(tails, INK, stroke="none"),
        band("M17-66C29-44 33-26 33 0S29 44 17 66M44-66C58-46 59-20 59 0S58 46 44 66", 4, GOLD),
    )
    tunic = shape("M-40 1V-66H40V1", colours.second) + line("M-40-4H40M-40-12H40M-40-20H40M-40-28H40", GOLD, 1.2)
    return tunic + side, braid("M-28-66C-34-7 34-7 28-66", 10, colours.main)


def _queen_robe(colours: Outfit) -> tuple[str, str]:
    """A queen's gown: a low neck, pleated sleeves, and a sash across the waist."""
    side = mirrored(
        "side",
        shape("M106 1V-60H70Q60-26 60 1", colours.second),
        line("M81-56Q72-24 72 1M91-50Q83-22 83 1M101-46Q94-20 94 1", PAPER, 2.5),
        dots("M77.5 0Q77.5-24 86-53M88.5 0Q88.5-22 96-48", GOLD, 2.5, 6),
        band("M70-60Q60-26 60 0T70 60", 9, GOLD, INK),
    )
    neckline = "M-33-66C-32-18 32-18 33-66"
    gathers = line("M-21-50V-40M-14-50V-34M-7-50V-31M0-50V-31M7-50V-31M14-50V-34M21-50V-40", INK, 0.5)
    yoke = shape(neckline, PAPER) + gathers + barred(neckline, 6, GOLD, INK)
    return side + yoke, braid("M0 0C-26-10-52-26-46-66", 18, colours.second)


def _jack_robe(colours: Outfit) -> tuple[str, str]:
    """A jack's jacket: slashed sleeves, a buttoned front, and a shoulder belt."""
    slashes = "M66-46Q75-34 72-16Q64-30 66-46M78-43Q87-32 84-16Q76-28 78-43M90-37Q98-28 96-16Q88-26 90-37"
    side = mirrored(
        "side",
        shape("M106 1V-62H50Q58-26 58 1", colours.second),
        shape(slashes, PAPER),
        barred("M63-8H106", 6, GOLD, INK),
        band("M50-62Q58-26 58 0T50 62", 7, GOLD),
    )
    breast = shape("M-18 1V-66H18V1", GOLD) + line("M-13 1V-60M13 1V-60", INK, 2) + pearls("M0-20V-50", 4.5)
    belt = "M0 0L-60-66"
    return side + breast, band(belt, 18, PAPER) + barred(belt, 10, colours.second, GOLD)


_DESIGNS = {"K": _king_robe, "Q": _queen_robe, "J": _jack_robe}
