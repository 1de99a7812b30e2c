"""The odds of one decision."""

from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.settle import DEALER_ENDINGS
from blackjack.game.situation import Situation
from blackjack.odds.answers import Odds, best_of
from blackjack.odds.dealer import endings_card_by_card
from blackjack.odds.endings import endings_for
from blackjack.odds.hands import NUMBER
from blackjack.odds.insurance import insurance_value
from blackjack.odds.moves import after_offers, early_surrender_values, move_values
from blackjack.odds.position import chance_past_peek, position_in
from blackjack.odds.run_out import is_estimate


def analyse_decision(situation: Situation) -> Odds:
    if situation.moves == INSURANCE_MOVES:
        insure, estimated = insurance_value(situation)
        ev: dict[Move, float] = {"insure": insure, "decline": 0.0}
    elif situation.moves == SURRENDER_MOVES:
        later = after_offers(situation)
        past_peek = move_values(later) if chance_past_peek(later) else {}
        ev, estimated = early_surrender_values(situation, past_peek), is_estimate(later)
    else:
        ev, estimated = move_values(situation), is_estimate(situation)
    return Odds(best_of(ev), ev, dealer_probabilities(situation), estimated)


def dealer_probabilities(situation: Situation) -> dict[str, float]:
    by_name = dict.fromkeys(DEALER_ENDINGS, 0.0)
    for name, chance in zip(endings_for(situation.rules).names, ending_chances(situation), strict=True):
        by_name[name] += chance
    return by_name


def ending_chances(situation: Situation) -> list[float]:
    """The probability of each of the dealer's endings, if the hand takes no more cards. It may be bust."""
    position = position_in(situation._replace(hand=(), waiting=0))
    chances = endings_card_by_card(position, position.cards, NUMBER[()])
    blackjack = endings_for(situation.rules).blackjack
    if situation.rules.hole_card and not situation.before_peek and blackjack is not None:
        chances[blackjack] = 0
    scaled: list[float] = (chances / chances.sum()).tolist()
    return scaled
