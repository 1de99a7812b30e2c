"""The value of insurance: the bet that the dealer's second card is a ten."""

from functools import cache

from blackjack.game.box import insurance_on
from blackjack.game.cards import ACE, TEN
from blackjack.game.money import ONE_CHIP
from blackjack.game.settle import insurance_net
from blackjack.game.situation import Situation
from blackjack.odds.answers import best_of
from blackjack.odds.hands import hand_of
from blackjack.odds.moves import after_offers, move_values
from blackjack.odds.next_card import next_cards
from blackjack.odds.position import chance_of_second_card
from blackjack.odds.refill import may_empty_shoe
from blackjack.odds.run_out import is_estimate


def insurance_value(situation: Situation) -> tuple[float, bool]:
    """The value of insuring one bet, and whether that is an estimate."""
    ten, estimated = chance_of_second_card(situation, TEN), False
    # Without a hole card the player draws first and may empty the shoe, so the dealer's card may come from a refill.
    if not situation.rules.hole_card:
        estimated = is_estimate(after_offers(situation))
        if may_empty_shoe(situation):
            ten = _ten_after_best_play(situation)
    return value_with_tens(ten), estimated


def value_with_tens(chance: float) -> float:
    """The value of insuring one bet, given the probability that the dealer's second card is a ten."""
    won, lost = _pays(TEN), _pays(TEN - 1)
    return (won - lost) * chance + lost


def _pays(second_card: int) -> float:
    return insurance_net(insurance_on(ONE_CHIP), hand_of(ACE, second_card)).chips


def _ten_after_best_play(situation: Situation) -> float:
    """The probability that the dealer's second card is a ten, if the player first plays the hand optimally."""

    @cache
    def ten_after(now: Situation) -> float:
        move = best_of(move_values(now)) if now.moves and any(now.unseen) else "stay"
        if move not in ("hit", "double"):
            return chance_of_second_card(now, TEN)
        doubles = now.doubles + (move == "double")
        return sum(
            chance * ten_after(after_offers(after._replace(doubles=doubles))) for chance, _, after in next_cards(now)
        )

    return ten_after(after_offers(situation))
