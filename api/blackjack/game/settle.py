"""Who won a hand, why, and how much."""

from typing import Literal, NamedTuple

from blackjack.game.hand import Hand
from blackjack.game.rules import BLACKJACK_PAYS, CHIP, Rules

Outcome = Literal["win", "loss", "push"]
Reason = Literal[
    "surrender",
    "bust",
    "five_cards",
    "tie",
    "blackjack",
    "dealer_blackjack",
    "dealer_bust",
    "dealer_five_cards",
    "higher",
    "lower",
]


class Result(NamedTuple):
    outcome: Outcome
    reason: Reason
    pays: int
    """Tenths of a chip won, or lost if negative, for each chip of the round's bet."""


def is_blackjack(rules: Rules, hand: Hand) -> bool:
    return rules.blackjack_pays is not None and hand.natural


def waits_for_dealer(rules: Rules, hand: Hand) -> bool:
    """Whether the dealer's further cards can still decide this hand."""
    return not (hand.bust or hand.surrendered or is_blackjack(rules, hand) or _wins_on_five(rules, hand))


def settle(rules: Rules, hand: Hand, dealer: Hand) -> Result:
    stake = 2 * CHIP if hand.doubled else CHIP
    if hand.surrendered:
        return Result("loss", "surrender", -stake // 2)
    if hand.bust:
        return Result("loss", "bust", -stake)
    if _wins_on_five(rules, hand):
        return Result("win", "five_cards", stake)
    if is_blackjack(rules, hand):
        return (
            _tie(rules, stake) if dealer.natural else Result("win", "blackjack", BLACKJACK_PAYS[rules.blackjack_pays])
        )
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


def _tie(rules: Rules, stake: int) -> Result:
    return Result("push", "tie", 0) if rules.ties == "push" else Result("loss", "tie", -stake)
