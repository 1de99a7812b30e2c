"""A court figure's head, assembled from back to front."""

from blackjack.art.courts import features, hair, headwear
from blackjack.art.courts.cloth import Outfit
from blackjack.art.courts.figures import Figure
from blackjack.game.cards import Card


def head(card: Card, figure: Figure, colours: Outfit) -> str:
    locks = figure.hair(figure.hair_colour)
    if card.rank == "Q":
        crown = headwear.coronet(card.suit, colours)
        return hair.veil(colours) + features.NECK + hair.NECKLACE + features.woman() + locks + crown
    face = features.profile() if figure.in_profile else hair.far_side(figure.hair_colour) + features.man()
    if card.rank == "K":
        return features.NECK + face + figure.facial_hair + locks + headwear.crown(card.suit, colours)
    cap = headwear.cap(card.suit, colours, figure.looks_right)
    return features.NECK + hair.RUFF + face + figure.facial_hair + locks + cap
