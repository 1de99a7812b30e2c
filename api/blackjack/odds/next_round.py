"""The odds of a round that is not yet dealt: every two cards against every upcard."""

from itertools import combinations_with_replacement
from math import perm

from blackjack.game.actions import Move, moves_for
from blackjack.game.cards import VALUES, Counts, count_values, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import Opening, ShoeOdds
from blackjack.odds.chart import chart_of
from blackjack.odds.hands import NUMBER, hand_of
from blackjack.odds.moves import early_surrender_values, move_values, played_out
from blackjack.odds.position import chance_past_peek
from blackjack.odds.rule_arrays import STAY, against_blackjack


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
    gains: dict[Opening, float] = {}
    for cards in combinations_with_replacement(VALUES, 2):
        low, high = cards
        if not (ways := perm(shoe[low - 1], 2) if low == high else 2 * shoe[low - 1] * shoe[high - 1]):
            continue
        hand, left = hand_of(*cards), without(shoe, count_values(cards))
        to_blackjack = against_blackjack(rules, hand)
        for upcard in (upcard for upcard in against if left[upcard - 1]):
            opening, moves = (low, high, upcard), moves_for(rules, hand, 1, upcard)
            situation = Situation(rules, moves, cards, upcard, _less(left, upcard), discards=shoe)
            dealt, past_peek = ways * left[upcard - 1] / deals, chance_past_peek(situation)
            ev += dealt * (1 - past_peek) * to_blackjack
            if moves and past_peek:
                openings[opening], played[opening] = move_values(situation, against[upcard]), dealt * past_peek
                ev += dealt * past_peek * max(openings[opening].values())
            else:
                ev += dealt * float(against[upcard][NUMBER[cards], STAY])
            if moves and rules.asks_surrender(upcard):
                answers = early_surrender_values(situation, openings.get(opening, {}))
                gains[opening] = dealt * (answers["surrender"] - answers["decline"])
                ev += max(gains[opening], 0.0)
    return ShoeOdds(ev, chart_of(openings, played, gains), openings)


def _less(counts: Counts, value: int) -> Counts:
    return (*counts[: value - 1], counts[value - 1] - 1, *counts[value:])
