"""The twelve court figures: what makes each one a different person."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.art.courts import held_items
from blackjack.art.courts.cloth import Outfit
from blackjack.art.courts.features import (
    curled_beard,
    forked_beard,
    moustache,
    pointed_beard,
    profile_beard,
    thin_moustache,
)
from blackjack.art.courts.hair import bobbed, flowing, parted, plaited, swept_back
from blackjack.art.palette import PAPER, STEEL

_FAIR = "#f6d57a"
_AUBURN = "#cf8443"
_DARK = "#77584a"


class Figure(NamedTuple):
    holds: Callable[[Outfit], str]
    hair: Callable[[str], str]
    hair_colour: str
    facial_hair: str = ""
    in_profile: bool = False
    looks_right: bool = False


# As in the English pattern, three men show one eye, and the king of hearts alone has no moustache.
FIGURES = {
    "KS": Figure(held_items.sword, flowing, STEEL, forked_beard(STEEL) + moustache(STEEL), looks_right=True),
    "KH": Figure(held_items.raised_sword, flowing, _FAIR, curled_beard(_FAIR)),
    "KD": Figure(held_items.axe, swept_back, _AUBURN, profile_beard(_AUBURN), in_profile=True, looks_right=True),
    "KC": Figure(held_items.orb, flowing, PAPER, pointed_beard(PAPER) + moustache(PAPER)),
    "QS": Figure(held_items.sceptre, parted, _DARK, looks_right=True),
    "QH": Figure(held_items.rose, parted, _FAIR),
    "QD": Figure(held_items.tulip, plaited, _AUBURN),
    "QC": Figure(held_items.daisy, plaited, _FAIR, looks_right=True),
    "JS": Figure(held_items.pike, swept_back, _FAIR, in_profile=True, looks_right=True),
    "JH": Figure(held_items.leaf, swept_back, _AUBURN, in_profile=True),
    "JD": Figure(held_items.halberd, bobbed, _FAIR),
    "JC": Figure(held_items.arrow, bobbed, _AUBURN, thin_moustache(), looks_right=True),
}
