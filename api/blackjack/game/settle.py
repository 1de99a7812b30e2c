"""Who won a wager, why, and how much."""

from blackjack.game.box import Box, Wager
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.results import Result
from blackjack.game.rules import Rules


def is_blackjack(rules: Rules, hand: Hand) -> bool:
    return rules.blackjack_pays is not None and hand.natural


def waits_for_dealer(rules: Rules, hand: Hand) -> bool:
    """Whether the dealer's further cards can still decide this hand."""
    return not (hand.bust or hand.surrendered or is_blackjack(rules, hand) or _wins_on_five(rules, hand))


def settle_box(rules: Rules, box: Box, dealer: Hand) -> Box:
    hands = tuple([hand._replace(result=settle(rules, hand, dealer)) for hand in box.hands])
    insurance = box.insurance and box.insurance._replace(net=insurance_net(box.insurance, dealer))
    return box._replace(hands=hands, insurance=insurance)


def insurance_net(insurance: Wager, dealer: Hand) -> Money:
    return insurance.stake.times(2) if dealer.natural else -insurance.stake


def settle(rules: Rules, hand: Hand, dealer: Hand) -> Result:
    stake = hand.stake
    if hand.surrendered:
        return Result("loss", "surrender", -stake.times(1, 2))
    if hand.bust:
        return Result("loss", "bust", -stake)
    if _wins_on_five(rules, hand):
        return Result("win", "five_cards", stake)
    if rules.blackjack_pays and hand.natural:
        won, to = map(int, rules.blackjack_pays.split(":"))
        return _tie(rules, stake) if dealer.natural else Result("win", "blackjack", stake.times(won, to))
    if is_blackjack(rules, dealer):
        return Result("loss", "dealer_blackjack", -stake)
    if dealer.bust:
        return Result("win", "dealer_bust", stake)
    if rules.five_card_win == "both" and dealer.five_cards:
        return Result("loss", "dealer_five_cards", -stake)
    if hand.total == dealer.total:
        return _tie(rules, stake)
    return Result("win", "higher", stake) if hand.total > dealer.total else Result("loss", "lower", -stake)


def _wins_on_five(rules: Rules, hand: Hand) -> bool:
    return rules.five_card_win != "none" and hand.five_cards


def _tie(rules: Rules, stake: Money) -> Result:
    return Result("push", "tie", NOTHING) if rules.ties == "push" else Result("loss", "tie", -stake)
