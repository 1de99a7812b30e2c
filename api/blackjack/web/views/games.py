"""A player's view of a game as JSON. Every move passes through here, so what never changes is made once."""

from functools import lru_cache

from blackjack.contract import games as reply
from blackjack.game.actions import offered_actions
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.round import Turn
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.game.view import RoundView, view
from blackjack.players.player import Player
from blackjack.storage.saved import SavedGame
from blackjack.web.views.cards import Faces
from blackjack.web.views.events import Places, event


def state(saved: SavedGame, caller: Player | None, faces: Faces) -> reply.State:
    """Only its owner is ever shown a game that has one."""
    seen = view(saved.game, SOLO)
    round_, seat = seen.round, seen.seats[SOLO]
    places = Places.of(round_.boxes if round_ else {})
    deciding = round_ and seen.phase == round_.phase != "finished"
    return reply.State(
        id=saved.id,
        version=seen.version,
        table=saved.table,
        rules=seen.rules,
        player=caller.name if caller and saved.owner else None,
        ranked=saved.ranked,
        phase=seen.phase,
        round=seen.round_number,
        allowed_actions=list(seen.allowed_actions),
        offered_actions=_offered(seen.rules),
        dealer=dealer(round_, faces) if round_ else reply.Dealer([], 0, False),
        hands=hands(round_, faces) if round_ else [],
        active_hand=places.hands[round_.turn] if round_ and seen.phase == "playing" else None,
        insurance=insurance(round_) if round_ else None,
        net=round_.net.chips if round_ and seen.phase == "finished" else None,
        next_bet=int(seat.next_bet.chips),
        scores=reply.Scores(*seat.scores),
        balance=seat.purse.chips,
        deck=reply.Deck(seen.cards_left, seen.rules.shoe_size, seen.shuffle_due),
        last_action=seen.last_action,
        events=[event(step, places, faces) for step in seen.events],
        boxes=boxes(round_) if round_ else [],
        active_box=places.boxes[round_.turn.box] if round_ and deciding else None,
        max_boxes=seen.max_boxes,
        costs={move: cost.chips for move, cost in seen.costs.items()},
        bankroll=_chips(seen.bankroll),
        buy_in=None if seat.buy_in is None else int(seat.buy_in.chips),
    )


def dealer(round_: RoundView, faces: Faces) -> reply.Dealer:
    cards = [faces[card] for card in round_.dealer.cards]
    if round_.face_down:
        cards.append(faces[None])
    return reply.Dealer(cards, round_.dealer.total, round_.dealer.soft)


def hands(round_: RoundView, faces: Faces) -> list[reply.Hand]:
    return [
        reply.Hand(
            cards=[faces[card] for card in hand.cards],
            total=hand.total,
            soft=hand.soft,
            status=_status(round_, Turn(number, place), hand),
            bet=int(hand.stake.chips),
            doubled=hand.doubled,
            outcome=hand.result.outcome if hand.result else None,
            reason=hand.result.reason if hand.result else None,
            net=hand.result.net.chips if hand.result else None,
            box=index,
        )
        for index, (number, box) in enumerate(round_.boxes.items())
        for place, hand in enumerate(box.hands)
    ]


def boxes(round_: RoundView) -> list[reply.Box]:
    return [
        reply.Box(
            bet=int(box.bet.chips),
            insurance=box.insurance and reply.Insurance(box.insurance.stake.chips, _chips(box.insurance.net)),
            side_bets=[
                reply.SideBet(bet.name, int(bet.stake.chips), bet.result, _chips(bet.net)) for bet in box.side_bets
            ],
            net=box.net.chips if round_.phase == "finished" else None,
        )
        for box in round_.boxes.values()
    ]


def insurance(round_: RoundView) -> reply.Insurance | None:
    if not (wagers := [box.insurance for box in round_.boxes.values() if box.insurance]):
        return None
    stake = sum((wager.stake for wager in wagers), NOTHING)
    net = sum((wager.net or NOTHING for wager in wagers), NOTHING)
    return reply.Insurance(stake.chips, net.chips if round_.phase == "finished" else None)


def _chips(money: Money | None) -> int | float | None:
    return None if money is None else money.chips


def _status(round_: RoundView, turn: Turn, hand: Hand) -> str:
    if hand.surrendered:
        return "surrendered"
    if round_.phase in ("surrender", "insurance") or turn > round_.turn:
        return "waiting"
    if turn == round_.turn:
        return "playing"
    return "bust" if hand.bust else "done"


@lru_cache(256)
def _offered(rules: Rules) -> list[str]:
    return list(offered_actions(rules))
