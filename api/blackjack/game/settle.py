"""Settlement: who wins each bet, why, and how much."""

from collections.abc import Sequence

from blackjack.game.box import Box, SideWager, Wager
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.results import Result
from blackjack.game.rules import Rules
from blackjack.game.side_bets import NO_WIN, SIDE_BETS


def is_blackjack(rules: Rules, hand: Hand) -> bool:
    return rules.blackjack_pays is not None and hand.natural


def wins_by_charlie(rules: Rules, hand: Hand) -> bool:
    return rules.five_card_win != "none" and hand.is_charlie(rules.charlie_cards)


def dealer_wins_by_charlie(rules: Rules, dealer: Hand) -> bool:
    return rules.five_card_win == "both" and dealer.is_charlie(rules.charlie_cards)


def waits_for_dealer(rules: Rules, hand: Hand) -> bool:
    """Whether the dealer's further cards can still decide this hand."""
    return not (hand.bust or hand.surrendered or is_blackjack(rules, hand) or wins_by_charlie(rules, hand))


def side_bet_result(rules: Rules, name: str, pair: Sequence[Card], dealer: Hand) -> str | None:
    """A side bet's result, from the box's first two cards and the dealer's face-up cards. None while undecided."""
    bet, upcard = SIDE_BETS[name], dealer.cards[0]
    blackjack_possible = len(dealer.cards) == 1 and rules.may_have_blackjack(upcard.value)
    line = bet.winning_line(
        bet.cards_of(pair, upcard), dealer_blackjack=blackjack_possible or is_blackjack(rules, dealer)
    )
    if not line:
        return NO_WIN
    return None if blackjack_possible and line.needs_blackjack else line.result


def settle_box(rules: Rules, box: Box, dealer: Hand) -> Box:
    hands = [hand._replace(result=settle(rules, hand, dealer, first=not index)) for index, hand in enumerate(box.hands)]
    insurance = box.insurance and box.insurance._replace(net=insurance_net(box.insurance, dealer))
    return Box(box.seat, box.bet, tuple(hands), insurance, tuple(map(_settle_side_bet, box.side_bets)))


def insurance_net(insurance: Wager, dealer: Hand) -> Money:
    return insurance.stake.times(2) if dealer.natural else -insurance.stake


def settle(rules: Rules, hand: Hand, dealer: Hand, *, first: bool = True) -> Result:
    """The hand's result against the dealer's. `first` marks a box's first hand, which carries the opening bet."""
    stake, dealer_blackjack = hand.stake, is_blackjack(rules, dealer)
    if hand.surrendered and not (dealer_blackjack and rules.surrenders_late):
        return Result("loss", "surrender", -stake.times(1, 2))
    if rules.blackjack_pays and hand.natural:
        won, to = map(int, rules.blackjack_pays.split(":"))
        return _tie(rules, stake) if dealer_blackjack else Result("win", "blackjack", stake.times(won, to))
    if dealer_blackjack and rules.original_bets_only:
        opening_bet = stake.times(1, 2) if hand.doubled else stake
        return (
            Result("loss", "dealer_blackjack", -opening_bet) if first else Result("push", "dealer_blackjack", NOTHING)
        )
    if hand.bust:
        return Result("loss", "bust", -stake)
    if wins_by_charlie(rules, hand):
        return Result("win", "five_cards", stake)
    if dealer_blackjack:
        return Result("loss", "dealer_blackjack", -stake)
    if dealer.bust:
        return Result("win", "dealer_bust", stake)
    if dealer_wins_by_charlie(rules, dealer):
        return Result("loss", "dealer_five_cards", -stake)
    if hand.total == dealer.total:
        return _tie(rules, stake)
    return Result("win", "higher", stake) if hand.total > dealer.total else Result("loss", "lower", -stake)


def _settle_side_bet(side_bet: SideWager) -> SideWager:
    assert side_bet.result
    return side_bet._replace(net=side_bet.stake.times(SIDE_BETS[side_bet.name].pays(side_bet.result)))


def _tie(rules: Rules, stake: Money) -> Result:
    return Result("push", "tie", NOTHING) if rules.ties == "push" else Result("loss", "tie", -stake)
