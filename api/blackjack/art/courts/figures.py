"""The twelve courts: what makes each one a different person."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack.art.courts import regalia
from blackjack.art.courts.cloth import Livery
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
    holds: Callable[[Livery], str]
    hair: Callable[[str], str]
    hair_colour: str
    whiskers: str = ""
    in_profile: bool = False
    looks_right: bool = False


# As in the English pattern, three men show one eye, and the king of hearts alone has no moustache.
FIGURES = {
    "KS": Figure(regalia.sword, flowing, STEEL, forked_beard(STEEL) + moustache(STEEL), looks_right=True),
    "KH": Figure(regalia.raised_sword, flowing, _FAIR, curled_beard(_FAIR)),
    "KD": Figure(regalia.axe, swept_back, _AUBURN, profile_beard(_AUBURN), in_profile=True, looks_right=True),
    "KC": Figure(regalia.orb, flowing, PAPER, pointed_beard(PAPER) + moustache(PAPER)),
    "QS": Figure(regalia.sceptre, parted, _DARK, looks_right=True),
    "QH": Figure(regalia.rose, parted, _FAIR),
    "QD": Figure(regalia.tulip, plaited, _AUBURN),
    "QC": Figure(regalia.daisy, plaited, _FAIR, looks_right=True),
    "JS": Figure(regalia.pike, swept_back, _FAIR, in_profile=True, looks_right=True),
    "JH": Figure(regalia.leaf, swept_back, _AUBURN, in_profile=True),
    "JD": Figure(regalia.halberd, bobbed, _FAIR),
    "JC": Figure(regalia.arrow, bobbed, _AUBURN, thin_moustache(), looks_right=True),
}
