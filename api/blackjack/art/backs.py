"""The backs: three designs, each the same either way up, inside a white border."""

from blackjack.art.palette import GOLD, INK, IVORY, NAVY, PAPER, PINE, RED
from blackjack.art.suits import suit_mark
from blackjack.art.svg import (
    MID_X,
    MID_Y,
    at,
    both_ways_up,
    card_svg,
    disc,
    dots,
    group,
    line,
    mirrored,
    panel,
    rosette,
    shape,
    tag,
    tile,
)

_BORDER = 12
_PETAL = "M0-15C3-26 11-38 0-51C-11-38-3-26 0-15ZM0-26Q-5-38 0-44Q5-38 0-26Z"
_CRIMSON = "#a3152a"


def _medallion() -> list[str]:
    """A guilloche pattern on crimson, like a banknote's."""
    rings = (disc(x, y, 10, "none") for x, y in ((0, 0), (20, 0), (0, 20), (20, 20), (10, 10)))
    corner = at(97, -147, disc(0, 0, 9, _CRIMSON, stroke=PAPER, stroke_width=1.5), disc(0, 0, 4, PAPER))
    return [
        tile("lace", 20, 20, group(*rings, stroke=PAPER, stroke_width=0.8, opacity=0.55)),
        panel(_BORDER, 7, _CRIMSON),
        panel(18, 4, "none", stroke=PAPER, stroke_width=1.5),
        panel(25, 0, "url(#lace)", stroke=PAPER),
        both_ways_up(
            "ends", at(MID_X, 69, _wheel("small", 8), scale=0.5), at(MID_X, MID_Y, mirrored("corner", corner))
        ),
        at(MID_X, MID_Y, _wheel("large", 16)),
    ]


def _wheel(name: str, petals: int) -> str:
    stroke_width = 16 / petals
    between = {"stroke": "none", "transform": f"rotate({180 / petals:g})"}
    return group(
        disc(0, 0, 68, _CRIMSON, stroke_width=2 * stroke_width),
        disc(0, 0, 61, "none", stroke_width=4.5, stroke_dasharray="0 10", pathLength=400),
        disc(0, 0, 54, "none"),
        rosette(name, petals, shape(_PETAL, PAPER, stroke="none"), disc(0, -48, 2, GOLD, **between)),
        disc(0, 0, 17, _CRIMSON),
        disc(0, 0, 11, GOLD, stroke="none"),
        stroke=PAPER,
        stroke_width=stroke_width,
    )


def _sunburst() -> list[str]:
    """Gold rays and stepped corners on midnight blue."""
    sky = "M45 25H205V35H215V45H225V305H215V315H205V325H45V315H35V305H25V45H35V35H45Z"
    steps = "M0-155H85V-145H95V-135H105V0"
    return [
        panel(_BORDER, 7, INK),
        tag("clipPath", shape(sky, INK), id="sky"),
        group(
            at(MID_X, MID_Y, rosette("rays", 20, shape("M0 0L-15-190H15Z", NAVY, stroke=GOLD, stroke_width=0.8))),
            clip_path="url(#sky)",
        ),
        both_ways_up("frame", at(MID_X, MID_Y, mirrored("steps", line(steps, GOLD, 2), disc(102, -152, 3, GOLD)))),
        at(
            MID_X,
            MID_Y,
            shape("M0-108L76 0L0 108L-76 0Z", INK, stroke=GOLD, stroke_width=3),
            line("M0-95L67 0L0 95L-67 0Z", GOLD, 1),
            group(_compass_point("short", 40), transform="rotate(45)"),
            _compass_point("long", 56),
        ),
        both_ways_up("beads", dots("M125 97V110", GOLD, 4, 6.4)),
    ]


def _compass_point(name: str, reach: int) -> str:
    return rosette(name, 4, shape(f"M0 0V-{reach}L11-11Z", GOLD), shape(f"M0 0V-{reach}L-11-11Z", IVORY))


def _harlequin() -> list[str]:
    """Ivory and green diamonds around an oval with pips."""
    lozenge = shape("M17 0L34 25L17 50L0 25Z", IVORY) + shape("M17 18L22 25L17 32L12 25Z", RED)
    stitches = line("M0 0L34 50M34 0L0 50", GOLD, 0.8)
    oval = {"cx": MID_X, "cy": MID_Y}
    return [
        tile("lozenges", 34, 50, stitches, lozenge),
        panel(_BORDER, 7, PINE),
        panel(18, 3, "none", stroke=GOLD, stroke_width=1.5),
        shape("M23 25H227V325H23Z", "url(#lozenges)"),
        tag("ellipse", **oval, rx=56, ry=78, fill=PINE),
        tag("ellipse", **oval, rx=48, ry=70, fill=IVORY, stroke=GOLD, stroke_width=3),
        both_ways_up("suits", suit_mark("spades", MID_X, 140, 42, PINE), suit_mark("diamonds", 98, MID_Y, 28, RED)),
        disc(MID_X, MID_Y, 6, GOLD),
    ]


_DESIGNS = {"medallion": _medallion, "sunburst": _sunburst, "harlequin": _harlequin}
BACKS = tuple(_DESIGNS)


def back_svg(style: str) -> str:
    return card_svg("face-down card", *_DESIGNS[style]())
