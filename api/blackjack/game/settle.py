"""Settlement: who wins each bet, why, and how much."""

from collections.abc import Sequence

from blackjack.game.bonuses import bonus_for
from blackjack.game.box import Box, SideWager, Wager
from blackjack.game.cards import Card
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.results import Reason, Result
from blackjack.game.rules import Rules
from blackjack.game.side_bets import NO_WIN, SIDE_BETS

DEALER_ENDINGS = ("17", "18", "19", "20", "21", "22", "blackjack", "five_cards", "bust")


def is_blackjack(rules: Rules, hand: Hand) -> bool:
    return rules.blackjack_pays is not None and hand.natural


def wins_by_charlie(rules: Rules, hand: Hand) -> bool:
    return rules.five_card_win != "none" and hand.is_charlie(rules.charlie_cards)


def dealer_wins_by_charlie(rules: Rules, dealer: Hand) -> bool:
    return rules.five_card_win == "both" and dealer.is_charlie(rules.charlie_cards)


def dealer_pushes(rules: Rules, dealer: Hand) -> bool:
    return rules.dealer_22_pushes and dealer.total == 22


def dealer_ending(rules: Rules, dealer: Hand) -> str | None:
    """What the odds call the dealer's hand: one of `DEALER_ENDINGS`, or None if the dealer must draw."""
    if dealer.bust:
        return "22" if dealer_pushes(rules, dealer) else "bust"
    if rules.dealer_draws(dealer.total, dealer.soft, len(dealer.cards)):
        return None
    if dealer_wins_by_charlie(rules, dealer):
        return "five_cards"
    return "blackjack" if is_blackjack(rules, dealer) else str(dealer.total)


def waits_for_dealer(rules: Rules, hand: Hand) -> bool:
    """Whether the dealer's further cards can still decide this hand."""
    return not (hand.surrendered or is_blackjack(rules, hand) or _outright(rules, hand))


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
    hands = [hand.with_result(settle(rules, hand, dealer, first=not index)) for index, hand in enumerate(box.hands)]
    insurance = box.insurance and box.insurance._replace(net=insurance_net(box.insurance, dealer))
    return Box(box.seat, box.bet, tuple(hands), insurance, tuple(map(_settle_side_bet, box.side_bets)))


def insurance_net(insurance: Wager, dealer: Hand) -> Money:
    return insurance.stake.times(2) if dealer.natural else -insurance.stake


def settle(rules: Rules, hand: Hand, dealer: Hand, *, first: bool = True) -> Result:
    """The hand's result against the dealer's. `first` marks a box's first hand, which carries the opening bet."""
    dealer_blackjack = is_blackjack(rules, dealer)
    if hand.surrendered and (hand.doubles or not (dealer_blackjack and rules.surrenders_late)):
        return Result("loss", "surrender", -hand.stake.times(1, 2))
    if rules.blackjack_pays and hand.natural:
        if dealer_blackjack and rules.tied_blackjack != "win":
            return _push("tie") if rules.tied_blackjack == "push" else _tie(rules, hand)
        won, to = map(int, rules.blackjack_pays.split(":"))
        return Result("win", "blackjack", hand.stake.times(won, to))
    if dealer_blackjack and rules.original_bets_only:
        opening_bet = hand.stake.times(1, 2**hand.doubles)
        return Result("loss", "dealer_blackjack", -opening_bet) if first else _push("dealer_blackjack")
    if result := _outright(rules, hand):
        return result
    return _loss("dealer_blackjack", hand) if dealer_blackjack else _showdown(rules, hand, dealer)


def _outright(rules: Rules, hand: Hand) -> Result | None:
    """The result of a hand that its own cards decide."""
    if hand.bust:
        return _loss("bust", hand)
    if hand.total == 21 and rules.player_21_wins:
        if rules.bonus_21 and (bonus := bonus_for(hand)):
            return Result("win", "twenty_one", hand.whole_stake.times(*bonus.pays), bonus.name)
        return _win("twenty_one", hand)
    return _win("five_cards", hand) if wins_by_charlie(rules, hand) else None


def _showdown(rules: Rules, hand: Hand, dealer: Hand) -> Result:
    if dealer.bust:
        return _push("dealer_22") if dealer_pushes(rules, dealer) else _win("dealer_bust", hand)
    if dealer_wins_by_charlie(rules, dealer):
        return _loss("dealer_five_cards", hand)
    if hand.total == dealer.total:
        return _tie(rules, hand)
    return _win("higher", hand) if hand.total > dealer.total else _loss("lower", hand)


def _win(reason: Reason, hand: Hand) -> Result:
    return Result("win", reason, hand.whole_stake)


def _loss(reason: Reason, hand: Hand) -> Result:
    return Result("loss", reason, -hand.stake)


def _push(reason: Reason) -> Result:
    return Result("push", reason, NOTHING)


def _tie(rules: Rules, hand: Hand) -> Result:
    return _push("tie") if rules.ties == "push" else _loss("tie", hand)


def _settle_side_bet(side_bet: SideWager) -> SideWager:
    assert side_bet.result
    return side_bet._replace(net=side_bet.stake.times(SIDE_BETS[side_bet.name].pays(side_bet.result)))
