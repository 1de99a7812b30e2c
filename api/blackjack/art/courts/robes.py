"""What the courts wear. Each cut is the upper half of a robe, about the card's centre, with its neck at y = -60."""

from blackjack.art.courts.cloth import BROCADE, Livery, band, barred, braid, brocade, pearls
from blackjack.art.palette import GOLD, INK, PAPER
from blackjack.art.svg import at, disc, group, line, mirrored, rosette, shape

# Halves run a little past y = 0, so that no seam shows where they meet.
_SHOULDERS = "M-105 .5V-14C-100-42-62-52-26-64H26C62-52 100-42 105-14V.5"


def robe(rank: str, colours: Livery, flip: bool) -> str:
    cloth, sash = _CUTS[rank](colours)
    brooch = disc(0, 0, 13, colours.second) + rosette("brooch", 8, shape("M0 0Q6-7 0-12Q-6-7 0 0", GOLD, stroke_width=0.6))
    worn = rosette("cloth", 2, shape(_SHOULDERS, BROCADE), cloth) + rosette("sash", 2, sash)
    return brocade(colours) + at(0, 0, worn, brooch, disc(0, 0, 3.5, PAPER), flip=flip)


def _mantle(colours: Livery) -> tuple[str, str]:
    """A king's: open over a tunic, with ermine down its edges and a chain of office."""
    tails = "".join(f"M{x} {y}q3 5 0 7q-3-2 0-7" for x, y in ((36, -55), (49, -48), (43, -36), (55, -27), (46, -16)))
    side = mirrored(
        "side",
        shape("M105 .5V-14Q102-30 86-39Q76-22 79 .5", colours.second),
        line("M92-31Q86-16 88 0M99-22Q96-12 97 0", GOLD, 1.5),
        barred("M84-42Q74-22 77 .5", 7, GOLD, INK),
        shape("M38 .5C38-26 32-44 20-64L30-66Q46-62 54-55C62-40 63-20 62 .5", PAPER),
        shape(tails, INK, stroke="none"),
        band("M36 .5C36-26 30-44 19-62", 5, GOLD),
    )
    tunic = shape("M-40 .5V-60H40V.5", colours.second) + line("M-40-4H40M-40-12H40M-40-20H40M-40-28H40", GOLD, 1.2)
    return tunic + side, braid("M-29-50C-26-12 26-12 29-50", 10, colours.main)


def _gown(colours: Livery) -> tuple[str, str]:
    """A queen's: a low neck, pleated sleeves, and a stole that sweeps through the waist."""
    side = mirrored(
        "side",
        shape("M105 .5V-14C101-34 82-44 60-52Q52-26 62 .5", PAPER),
        line("M70-47Q62-24 70 0M81-41Q74-22 80 0M91-34Q86-18 90 0M100-23Q98-12 99 0", colours.second, 4),
        band("M58-54Q50-26 60 .5", 9, GOLD, INK),
    )
    yoke = shape("M-32-62C-30-22 30-22 32-62", PAPER) + line("M-21-50V-42M-14-50V-36M-7-50V-33M0-50V-33", INK, 0.5)
    neckline = line("M21-50V-42M14-50V-36M7-50V-33", INK, 0.5) + barred("M-32-62C-30-22 30-22 32-62", 6, GOLD, INK)
    return side + yoke + neckline, braid("M-43-59C-50-26-26-10 0 0", 18, colours.second)


def _doublet(colours: Livery) -> tuple[str, str]:
    """A jack's: slashed sleeves, a striped breast, and a baldric."""
    slashes = "M72-42Q81-32 80-16Q71-27 72-42M85-36Q94-26 92-12Q84-22 85-36M60-45Q69-35 68-19Q59-30 60-45"
    side = mirrored(
        "side",
        shape("M105 .5V-14C104-42 78-56 52-55Q48-26 58 .5", colours.second),
        shape(slashes, PAPER),
        barred("M56-9Q82-12 106-2", 7, GOLD, INK),
        band("M52-57Q47-26 57 .5", 7, GOLD),
    )
    breast = shape("M-18 .5V-60H18V.5", GOLD) + line("M-13 0V-60M13 0V-60", INK, 2) + pearls("M0-20V-50", 4.5)
    baldric = "M-50-55L0 0"
    return side + breast, group(band(baldric, 18, PAPER), barred(baldric, 10, colours.second, GOLD))


_CUTS = {"K": _mantle, "Q": _gown, "J": _doublet}
