"""A hand may take the shoe's last card. The hole card is then known by elimination, and the discards are the shoe."""

import numpy as np

from blackjack.odds.book import Book
from blackjack.odds.hands import AFTER, BUST, Floats
from blackjack.odds.player import blank_values, play_out
from blackjack.odds.position import NO_CARD, Position


def values_past_refill(position: Position, book: Book) -> Floats:
    """The values that `play_out` starts from: those of the hands that have emptied the shoe, if there can be any."""
    values = blank_values()
    for refilled in refills_from(position):
        later = blank_values()
        play_out(refilled, book, later)
        values[refilled.hand] = later[refilled.hand]
    return values


def refills_from(position: Position) -> list[Position]:
    """Each way for the hand to take all of the shoe without going bust: one for each card that may be the hole card."""
    unseen: list[int] = position.unseen.tolist()
    if sum(unseen) > 21:
        return []
    holes = [card for card in range(10) if unseen[card] and card != position.barred]
    refills = []
    for hole in holes if position.face_down else [NO_CARD]:
        hand = position.hand
        for card, copies in enumerate(unseen):
            for _ in range(copies - (card == hole)):
                hand = hand if hand == BUST else int(AFTER[hand, card])
        if hand != BUST:
            dealer = position.dealer if hole == NO_CARD else int(AFTER[position.dealer, hole])
            refills.append(Position(hand, dealer, 0, NO_CARD, position.discards, np.zeros(10, np.int64)))
    return refills
