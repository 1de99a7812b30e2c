"""The kings, queens and jacks: double-headed figures in the English pattern, in a frame notched for the indexes."""

from blackjack.art.courts import features, hair, headwear
from blackjack.art.courts.cloth import Outfit, outfit
from blackjack.art.courts.figures import FIGURES, Figure
from blackjack.art.courts.robes import robe
from blackjack.art.palette import INK, IVORY
from blackjack.art.suits import suit_mark
from blackjack.art.svg import HEIGHT, MID_X, MID_Y, at, both_ways_up, group, line, shape, tag
from blackjack.game.cards import Card


def court(card: Card, colour: str, index_bottom: float) -> str:
    figure = FIGURES[card.code]
    colours = outfit(card.suit, colour)
    frame = _frame(index_bottom + 8)
    picture = group(
        at(MID_X, MID_Y, robe(card.rank, colours, figure.looks_right)),
        both_ways_up(
            "figure",
            suit_mark(card.suit, 77, 39, 30, colour),
            at(199, 140, figure.holds(colours)),
            at(129, 76, _head(card, figure, colours), scale=1.12, flip=figure.looks_right),
        ),
        stroke=INK,
        clip_path="url(#frame)",
    )
    return tag("clipPath", shape(frame, IVORY), id="frame") + shape(frame, IVORY) + picture + line(frame, colour, 1.5)


def _head(card: Card, figure: Figure, colours: Outfit) -> str:
    """Assembled from back to front."""
    locks = figure.hair(figure.hair_colour)
    if card.rank == "Q":
        crown = headwear.coronet(card.suit, colours)
        return hair.veil(colours) + features.NECK + hair.NECKLACE + features.woman() + locks + crown
    face = features.profile() if figure.in_profile else hair.far_side(figure.hair_colour) + features.man()
    if card.rank == "K":
        return features.NECK + face + figure.facial_hair + locks + headwear.crown(card.suit, colours)
    cap = headwear.cap(card.suit, colours, figure.looks_right)
    return features.NECK + hair.RUFF + face + figure.facial_hair + locks + cap


def _frame(notch: float) -> str:
    return (
        f"M65 16H222q7 0 7 7V{HEIGHT - notch - 7:g}q0 7-7 7H199q-7 0-7 7V327q0 7-7 7"
        f"H28q-7 0-7-7V{notch + 7:g}q0-7 7-7H51q7 0 7-7V23q0-7 7-7Z"
    )
