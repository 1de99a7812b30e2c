"""A court's head, put together from back to front."""

from blackjack.art.courts import features, hair, headwear
from blackjack.art.courts.cloth import Livery
from blackjack.art.courts.figures import Figure
from blackjack.game.cards import Card


def head(card: Card, figure: Figure, colours: Livery) -> str:
    locks = figure.hair(figure.hair_colour)
    if card.rank == "Q":
        crown = headwear.coronet(card.suit, colours)
        return hair.veil(colours) + features.NECK + hair.NECKLACE + features.lady() + locks + crown
    face = features.profile() if figure.in_profile else hair.far_lock(figure.hair_colour) + features.lord()
    if card.rank == "K":
        return features.NECK + face + figure.whiskers + locks + headwear.crown(card.suit, colours)
    cap = headwear.cap(card.suit, colours, figure.looks_right)
    return features.NECK + hair.RUFF + face + figure.whiskers + locks + cap
