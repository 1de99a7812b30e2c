"""The kings, queens and jacks: two-way figures after the English pattern, in a frame that makes way for the indexes."""

from blackjack.art.courts.cloth import livery
from blackjack.art.courts.figures import FIGURES
from blackjack.art.courts.heads import head
from blackjack.art.courts.robes import robe
from blackjack.art.palette import INK, IVORY
from blackjack.art.suits import suit_mark
from blackjack.art.svg import HEIGHT, MID_X, MID_Y, at, group, line, shape, tag, two_way
from blackjack.game.cards import Card


def court(card: Card, colour: str, index_foot: float) -> str:
    figure = FIGURES[card.code]
    colours = livery(card.suit, colour)
    frame = _frame(index_foot + 8)
    picture = group(
        at(MID_X, MID_Y, robe(card.rank, colours, figure.looks_right)),
        two_way(
            "figure",
            suit_mark(card.suit, 77, 39, 30, colour),
            at(199, 140, figure.holds(colours)),
            at(129, 76, head(card, figure, colours), scale=1.12, flip=figure.looks_right),
        ),
        stroke=INK,
        clip_path="url(#frame)",
    )
    return tag("clipPath", shape(frame, IVORY), id="frame") + shape(frame, IVORY) + picture + line(frame, colour, 1.5)


def _frame(notch: float) -> str:
    return (
        f"M65 16H222q7 0 7 7V{HEIGHT - notch - 7:g}q0 7-7 7H199q-7 0-7 7V327q0 7-7 7"
        f"H28q-7 0-7-7V{notch + 7:g}q0-7 7-7H51q7 0 7-7V23q0-7 7-7Z"
    )
