"""The odds of one decision."""

import numpy as np

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.situation import Situation
from blackjack.odds.answers import ENDINGS, Odds, best_of
from blackjack.odds.dealer import stay_values
from blackjack.odds.insurance import insurance_value
from blackjack.odds.moves import after_offers, early_surrender_values, hand_values, move_values
from blackjack.odds.position import chance_past_peek, position_in
from blackjack.odds.rule_arrays import BLACKJACK
from blackjack.odds.run_out import is_estimate


def analyse_decision(situation: Situation, basic: Move) -> Odds:
    if situation.moves == INSURANCE_MOVES:
        insure, estimated = insurance_value(situation)
        ev: dict[Move, float] = {"insure": insure, "decline": 0.0}
    elif situation.moves == SURRENDER_MOVES:
        later = after_offers(situation)
        past_peek = move_values(later, hand_values(later)) if chance_past_peek(later) else {}
        ev, estimated = early_surrender_values(situation, past_peek), is_estimate(later)
    else:
        ev, estimated = move_values(situation, hand_values(situation)), is_estimate(situation)
    return Odds(best_of(ev), ev, dealer_probabilities(situation), estimated, basic)


def dealer_probabilities(situation: Situation) -> dict[str, float]:
    """The probability of an outcome is the value of a bet that pays 1 on that outcome and 0 on the others."""
    position, bets = position_in(situation._replace(waiting=0)), np.eye(len(ENDINGS))
    if situation.rules.hole_card and not situation.before_peek:
        bets[BLACKJACK] = 0
    hands, kinds = np.full(len(bets), position.hand, np.uint16), np.arange(len(bets), dtype=np.uint16)
    chances: list[float] = stay_values(position, hands, kinds, bets).tolist()
    past_peek = sum(chances)
    return {ending: chance / past_peek + 0.0 for ending, chance in zip(ENDINGS, chances, strict=True)}
