"""The odds of a round that is not yet dealt."""

from blackjack.game.actions import Move
from blackjack.game.cards import Counts
from blackjack.game.rules import Rules
from blackjack.odds.answers import Opening, ShoeOdds
from blackjack.odds.chart import chart_of
from blackjack.odds.hands import NUMBER, Floats
from blackjack.odds.moves import early_surrender_values, hand_values, move_values
from blackjack.odds.openings import before_any_card, openings_from
from blackjack.odds.position import chance_past_peek
from blackjack.odds.pruning import pruning_for
from blackjack.odds.rule_arrays import STAY


def hand_values_by_upcard(rules: Rules, shoe: Counts) -> dict[int, Floats]:
    return {situation.upcard: hand_values(situation) for situation in before_any_card(rules, shoe)}


def analyse_round(rules: Rules, shoe: Counts, by_upcard: dict[int, Floats]) -> ShoeOdds:
    prunings = {upcard: pruning_for(rules, shoe, upcard, values) for upcard, values in by_upcard.items()}
    ev = 0.0
    openings: dict[Opening, dict[Move, float]] = {}
    played: dict[Opening, float] = {}
    gains: dict[Opening, float] = {}
    for situation, dealt, against_blackjack_ev in openings_from(rules, shoe):
        (low, high), upcard, past_peek = situation.hand, situation.upcard, chance_past_peek(situation)
        opening = low, high, upcard
        ev += dealt * (1 - past_peek) * against_blackjack_ev
        if situation.moves and past_peek:
            values = openings[opening] = move_values(situation, by_upcard[upcard], prunings[upcard])
            played[opening] = dealt * past_peek
            ev += dealt * past_peek * max(values.values())
        else:
            ev += dealt * float(by_upcard[upcard][NUMBER[situation.hand], STAY])
        if situation.moves and rules.asks_surrender(upcard):
            answers = early_surrender_values(situation, openings.get(opening, {}))
            gains[opening] = dealt * (answers["surrender"] - answers["decline"])
            ev += max(gains[opening], 0.0)
    return ShoeOdds(ev, chart_of(openings, played, gains), openings)
