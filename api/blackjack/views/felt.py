"""The cards and chips on the table, as they appear in replies."""

from blackjack.contract import games as reply
from blackjack.game.box import SideWager, Wager
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.round import Turn
from blackjack.game.rules import Rules
from blackjack.game.settle import is_blackjack
from blackjack.game.side_bets import SIDE_BETS
from blackjack.game.view import RoundView
from blackjack.views.cards import Faces


def dealer(round_: RoundView | None, faces: Faces) -> reply.Dealer:
    if not round_:
        return reply.Dealer([], 0, False)
    cards = [faces[card] for card in round_.dealer.cards]
    if round_.face_down:
        cards.append(faces[None])
    return reply.Dealer(cards, round_.dealer.total, round_.dealer.soft)


def hands(round_: RoundView, rules: Rules, faces: Faces) -> list[reply.Hand]:
    return [
        reply.Hand(
            cards=[faces[card] for card in hand.cards],
            total=hand.total,
            soft=hand.soft,
            status=_status(round_, Turn(number, hand_index), hand),
            bet=int(hand.stake.chips),
            doubled=hand.doubles > 0,
            outcome=hand.result.outcome if hand.result else None,
            reason=hand.result.reason if hand.result else None,
            net=hand.result.net.chips if hand.result else None,
            box=index,
            blackjack=is_blackjack(rules, hand),
            free_bet=int(hand.free_stake.chips),
            doubles=hand.doubles,
            bonus=hand.result.bonus if hand.result else None,
        )
        for index, (number, box) in enumerate(round_.boxes.items())
        for hand_index, hand in enumerate(box.hands)
    ]


def boxes(round_: RoundView) -> list[reply.Box]:
    return [
        reply.Box(
            bet=int(box.bet.chips),
            insurance=box.insurance and _insurance(round_, [box.insurance]),
            side_bets=[_side_bet(bet) for bet in box.side_bets],
            net=box.net.chips if round_.phase == "finished" else None,
        )
        for box in round_.boxes.values()
    ]


def insurance(round_: RoundView) -> reply.Insurance | None:
    wagers = [box.insurance for box in round_.boxes.values() if box.insurance]
    return _insurance(round_, wagers) if wagers else None


def _insurance(round_: RoundView, wagers: list[Wager]) -> reply.Insurance:
    stake = sum((wager.stake for wager in wagers), NOTHING)
    net = sum((wager.net or NOTHING for wager in wagers), NOTHING) if round_.phase == "finished" else None
    # A dealer who finds a blackjack in the hole ends the round, so if play goes on the insurance has lost.
    lost = round_.face_down and round_.phase == "playing"
    return reply.Insurance(stake.chips, chips(net), chips(-stake if lost else net))


def _side_bet(bet: SideWager) -> reply.SideBet:
    known_net = bet.stake.times(SIDE_BETS[bet.name].pays(bet.result)) if bet.result else None
    return reply.SideBet(bet.name, int(bet.stake.chips), bet.result, chips(bet.net), chips(known_net))


def chips(money: Money | None) -> int | float | None:
    return None if money is None else money.chips


def _status(round_: RoundView, turn: Turn, hand: Hand) -> str:
    if hand.surrendered:
        return "surrendered"
    if round_.phase in ("surrender", "insurance") or turn > round_.turn:
        return "waiting"
    if turn == round_.turn:
        return "playing"
    return "bust" if hand.bust else "done"
