"""The odds of a round that is not yet dealt: every two cards against every upcard."""

from itertools import combinations_with_replacement
from math import perm

from blackjack.game.actions import Move, moves_for
from blackjack.game.cards import ACE, TEN, VALUES, Counts, count_values, without
from blackjack.game.rules import CHIP, Rules
from blackjack.game.settle import settle
from blackjack.odds.answers import Opening, ShoeOdds
from blackjack.odds.book import STAY, book_for
from blackjack.odds.chart import chart_of
from blackjack.odds.hands import HELD, NUMBER, hand_of
from blackjack.odds.moves import by_move
from blackjack.odds.player import blank_values, play_out
from blackjack.odds.position import NO_CARD, position_of
from blackjack.odds.split import split_value

_HANDS = {cards: hand_of(*cards) for cards in combinations_with_replacement(VALUES, 2)}


def analyse_round(rules: Rules, shoe: Counts) -> ShoeOdds:
    moves = {cards: moves_for(rules, hand, hands=1) for cards, hand in _HANDS.items()}
    peeked = {cards: settle(rules, hand, _HANDS[ACE, TEN]).pays / CHIP for cards, hand in _HANDS.items()}
    ev, size = 0.0, sum(shoe)
    openings: dict[Opening, dict[Move, float]] = {}
    played: dict[Opening, float] = {}
    for upcard in (value for value in VALUES if shoe[value - 1]):
        unseen = without(shoe, count_values([upcard]))
        # No refill is counted on. A round so long that it uses up these cards goes on with more of the same.
        position = position_of(rules, (), upcard, unseen, shoe)
        values = blank_values()
        play_out(position, book_for(rules, "deal"), values)
        barred = position.barred
        for cards in _HANDS:
            low, high = cards
            ways = perm(unseen[low - 1], 2) if low == high else 2 * unseen[low - 1] * unseen[high - 1]
            if not ways:
                continue
            dealt = shoe[upcard - 1] * ways / perm(size, 3)
            past_peek = 1.0 if barred == NO_CARD else 1 - (unseen[barred] - cards.count(barred + 1)) / (size - 3)
            ev += dealt * (1 - past_peek) * peeked[cards]
            plays: list[float] = values[NUMBER[cards]].tolist()
            if not moves[cards] or not past_peek:
                ev += dealt * plays[STAY]
                continue
            split = 0.0
            if "split" in moves[cards]:
                split = split_value(rules, position._replace(unseen=position.unseen - HELD[NUMBER[cards]]), low, 1)
            openings[low, high, upcard] = by_move(moves[cards], plays, split, past_peek)
            played[low, high, upcard] = dealt * past_peek
            ev += dealt * past_peek * max(openings[low, high, upcard].values())
    return ShoeOdds(ev, chart_of(openings, played), openings)
