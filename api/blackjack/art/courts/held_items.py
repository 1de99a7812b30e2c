"""The objects that the court figures hold. Each is drawn with the hand at the origin, and may reach up to y = -120."""

from blackjack.art.courts.cloth import Outfit, band, barred, pearls
from blackjack.art.palette import GOLD, INK, PAPER, RED, SKIN, STEEL
from blackjack.art.svg import at, disc, dots, line, rosette, shape

_LEAF_GREEN = "#4f8768"
_BINDING = barred("M0-40V-20", 6, RED, GOLD)


def _hand() -> str:
    fingers = "H4a2 2 0 0 1 1 4a2 2 0 0 1 0 4a2 2 0 0 1-1 4a1.8 1.8 0 0 1-1 3.6"
    return (
        shape(f"M-19 3Q-13-2-10-7Q-7-9-3-7{fingers}H-4Q-9 9-12 13Z", SKIN)
        + line("M5-3H-2M5 1H-3M4 5H-2", INK, 0.6)
        + shape("M-11-5Q-8-13 1-12Q4-10 1-8Q-4-8-5-4", SKIN, stroke_width=0.9)
    )


def _gripped(colours: Outfit, *held: str) -> str:
    forearm = shape("M20 1Q27 3 32 9V46C18 42 10 30 9 15Z", colours.main)
    folds = line("M20 9Q27 14 30 22M15 14Q18 28 30 34", GOLD, 1.2)
    return "".join(held) + forearm + folds + at(0, 0, _hand(), flip=True) + _cuff("M22-1L8 16")


def _cuff(path: str) -> str:
    return line(path, INK, 7.5) + line(path, PAPER, 5.5) + dots(path, INK, 1.3, 3.6)


def _staff(top: int) -> str:
    return band(f"M0 26V{top}", 4, GOLD) + disc(0, 27, 3.5, GOLD)


def _blade(length: int) -> str:
    return (
        shape(f"M-6-16V{14 - length}L0-{length}L6 {14 - length}V-16Z", PAPER)
        + shape(f"M0-16V-{length}L6 {14 - length}V-16Z", STEEL, stroke_width=0.6)
        + band("M0-14V14", 5, RED)
        + shape("M-18-19Q0-13 18-19V-14Q0-8-18-14Z", GOLD)
        + "".join(disc(x, y, radius, GOLD) for x, y, radius in ((-18, -17, 3.5), (18, -17, 3.5), (0, 16, 5)))
        + disc(0, -14, 3, RED)
    )


def sword(colours: Outfit) -> str:
    return _gripped(colours, _blade(119))


def raised_sword(colours: Outfit) -> str:
    """The king of hearts holds his sword behind his head."""
    arm = shape("M0-50C1-34-4-24-16-17Q-20 8 4 20Q22 24 32 14V-8Q28-34 19-52Z", colours.main)
    folds = line("M6-44Q7-20-8-9M11-44Q17-16 2 4M16-42Q27-14 17 10", GOLD, 1.2)
    fist = at(4, -71, _hand(), turn=-90)
    seam = barred("M-16-19Q-20 8 4 20Q22 24 32 14", 5, GOLD, INK)
    return at(4, -71, _blade(138), turn=-90) + arm + folds + seam + fist + _cuff("M0-51L19-53")


def axe(colours: Outfit) -> str:
    return _gripped(
        colours,
        shape("M0-98Q10-98 17-110C29-98 29-80 17-68Q10-82 0-82L-7-84L-17-90L-7-96Z", STEEL),
        line("M16-103C23-95 23-83 16-75", INK, 0.6),
        _staff(-106),
        shape("M0-119L4-108L0-103L-4-108Z", STEEL),
        barred("M0-100V-80", 7, GOLD, RED),
        _BINDING,
    )


def orb(colours: Outfit) -> str:
    """An orb with a cross, on a long sceptre."""
    return _gripped(
        colours,
        _staff(-70),
        shape("M-4-118H4L2-109L10-112V-103L2-106L4-96H-4L-2-106L-10-103V-112L-2-109Z", GOLD),
        disc(0, -83, 15, RED),
        band("M-15-84Q0-78 15-84M0-81V-98", 4, GOLD),
        shape("M-8-69H8L3-60H-3Z", GOLD),
        pearls("M0-56V-20", 6, GOLD),
    )


def sceptre(colours: Outfit) -> str:
    lily = "M0-116Q10-102 3-88C8-102 21-98 16-87Q12-92 5-82H-5Q-12-92-16-87C-21-98-8-102-3-88Q-10-102 0-116Z"
    return _gripped(colours, _staff(-80), shape(lily, GOLD), disc(0, -73, 6, RED), pearls("M-6-81H7", 3), _BINDING)


def _stem(top: int) -> str:
    leaves = "M1-24Q4-44 20-46Q18-28 1-24L13-39M0-38Q-16-40-18-58Q-2-55 0-38L-12-52"
    return band(f"M0 18C-2-10 4-40 0 {top}", 2, _LEAF_GREEN) + shape(leaves, _LEAF_GREEN, stroke_width=0.8)


def rose(colours: Outfit) -> str:
    petal = "M0 0L-10-12Q-9-22 0-18Q9-22 10-12Z"
    outer = rosette("rose", 5, shape("M-4-16L0-24L4-16", _LEAF_GREEN, transform="rotate(36)"), shape(petal, RED))
    inner = at(0, 0, rosette("heart", 5, shape(petal, PAPER)), scale=0.58, turn=36)
    return _gripped(colours, _stem(-70), at(1, -84, outer, inner, disc(0, 0, 4.5, GOLD)))


def tulip(colours: Outfit) -> str:
    return _gripped(
        colours,
        _stem(-70),
        shape("M0-110Q16-94 0-70Q-16-94 0-110Z", GOLD),
        shape("M0-68C-22-70-10-92-18-104C-2-98 2-84 0-68C22-70 10-92 18-104C2-98-2-84 0-68Z", RED),
        line("M-4-73Q-10-82-10-93M4-73Q10-82 10-93", GOLD, 1),
    )


def daisy(colours: Outfit) -> str:
    petals = rosette("daisy", 12, shape("M0 0C-8-24 8-24 0 0", PAPER, stroke_width=0.8))
    return _gripped(colours, _stem(-70), at(1, -84, petals, disc(0, 0, 5.5, GOLD), scale=1.2))


def pike(colours: Outfit) -> str:
    return _gripped(
        colours,
        _staff(-80),
        shape("M0-120Q3-104 9-92L3-80H-3L-9-92Q-3-104 0-120V-80", STEEL),
        shape("M-3-76Q-10-66-9-54Q0-50 9-54Q10-66 3-76Z", RED),
        line("M-2-70L-4-55M2-70L4-55", GOLD, 1),
        disc(0, -77, 4.5, GOLD),
    )


def leaf(colours: Outfit) -> str:
    return _gripped(
        colours,
        shape("M0-26C-24-44-14-80 8-104C8-82 28-48 0-26Z", _LEAF_GREEN),
        line("M0-26Q-2-64 6-94M0-36L-9-50M0-50L-9-64M1-64L-5-76M0-36L10-49M0-50L11-63M1-64L9-75", GOLD, 1),
        band("M0 18V-27", 2, _LEAF_GREEN),
    )


def halberd(colours: Outfit) -> str:
    return _gripped(
        colours,
        shape("M0-120L5-98L3-88Q14-86 22-98Q16-78 23-60Q14-72 0-70Q-10-76-18-68Q-16-84-3-86L-5-98Z", STEEL),
        _staff(-88),
        disc(11, -79, 2.5, RED),
        _BINDING,
    )


def arrow(colours: Outfit) -> str:
    return _gripped(
        colours,
        shape("M0-26L10-18V-42L0-54L-10-42V-18Z", RED),
        line("M-9-27L0-36L9-27M-9-35L0-44L9-35", PAPER, 1.2),
        _staff(-98),
        shape("M0-119Q9-104 12-88L0-97L-12-88Q-9-104 0-119V-97", STEEL),
    )
