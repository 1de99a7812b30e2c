"""The odds of a round that is not yet dealt: every two cards against every upcard."""

from itertools import combinations_with_replacement
from math import perm

from blackjack.game.actions import Move, moves_for
from blackjack.game.cards import ACE, TEN, VALUES, Counts, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.settle import settle
from blackjack.game.situation import Situation
from blackjack.odds.answers import Opening, ShoeOdds
from blackjack.odds.chart import chart_of
from blackjack.odds.hands import NUMBER, hand_of
from blackjack.odds.moves import move_values, played_out
from blackjack.odds.position import chance_past_peek
from blackjack.odds.rule_arrays import STAY


def analyse_round(rules: Rules, shoe: Counts) -> ShoeOdds:
    # The discards stay out of it: a round so long that it uses up these cards goes on with more of the same.
    against = {
        upcard: played_out(Situation(rules, (), (), upcard, _less(shoe, upcard), discards=shoe))
        for upcard in VALUES
        if shoe[upcard - 1]
    }
    ev, deals = 0.0, perm(sum(shoe), 3)
    openings: dict[Opening, dict[Move, float]] = {}
    played: dict[Opening, float] = {}
    for cards in combinations_with_replacement(VALUES, 2):
        low, high = cards
        if not (ways := perm(shoe[low - 1], 2) if low == high else 2 * shoe[low - 1] * shoe[high - 1]):
            continue
        hand, left = hand_of(*cards), without(shoe, count_values(cards))
        moves, to_blackjack = moves_for(rules, hand, hands=1), settle(rules, hand, hand_of(ACE, TEN)).net.chips
        for upcard in (upcard for upcard in against if left[upcard - 1]):
            situation = Situation(rules, moves, cards, upcard, _less(left, upcard), discards=shoe)
            dealt, past_peek = ways * left[upcard - 1] / deals, chance_past_peek(situation)
            ev += dealt * (1 - past_peek) * to_blackjack
            if moves and past_peek:
                values = openings[low, high, upcard] = move_values(situation, against[upcard])
                played[low, high, upcard] = dealt * past_peek
                ev += dealt * past_peek * max(values.values())
            else:
                ev += dealt * float(against[upcard][NUMBER[cards], STAY])
    return ShoeOdds(ev, chart_of(openings, played), openings)


def _less(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])
