"""A player's view of a game as JSON. Every move passes through here, so what never changes is made once."""

from functools import cache, lru_cache
from typing import assert_never

from blackjack.contract import games as reply
from blackjack.game.actions import offered_actions
from blackjack.game.cards import DECK, Card
from blackjack.game.events import Cleared, DealerCard, Event, PlayerCard, Revealed, Settled, Shuffled, Split
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING
from blackjack.game.round import Turn
from blackjack.game.rules import Rules
from blackjack.game.seat import SOLO
from blackjack.game.view import RoundView, view
from blackjack.players.player import Player
from blackjack.storage.saved import SavedGame

Faces = dict[Card | None, reply.Card]
"""How each card is shown. `None` is a card face down."""


@cache
def faces_under(root: str) -> Faces:
    faces: Faces = {card: reply.Card(card.code, card.rank, card.suit, f"{root}/cards/{card.code}.svg") for card in DECK}
    return faces | {None: reply.Card(None, None, None, f"{root}/cards/back.svg")}


def state(saved: SavedGame, caller: Player | None, faces: Faces) -> reply.State:
    """Only its owner is ever shown a game that has one."""
    seen = view(saved.game, SOLO)
    round_, seat = seen.round, seen.seats[SOLO]
    places = _places(round_) if round_ else {}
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
        active_hand=places[round_.turn] if round_ and seen.phase == "playing" else None,
        insurance=insurance(round_) if round_ else None,
        net=round_.net.chips if round_ and seen.phase == "finished" else None,
        next_bet=int(seat.next_bet.chips),
        scores=reply.Scores(*seat.scores),
        balance=seat.purse.chips,
        deck=reply.Deck(seen.cards_left, seen.rules.shoe_size, seen.shuffle_due),
        last_action=seen.last_action,
        events=[_event(event, places, faces) for event in seen.events],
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
        )
        for number, box in round_.boxes.items()
        for place, hand in enumerate(box.hands)
    ]


def insurance(round_: RoundView) -> reply.Insurance | None:
    if not (wagers := [box.insurance for box in round_.boxes.values() if box.insurance]):
        return None
    stake = sum((wager.stake for wager in wagers), NOTHING)
    net = sum((wager.net or NOTHING for wager in wagers), NOTHING)
    return reply.Insurance(stake.chips, net.chips if round_.phase == "finished" else None)


def _places(round_: RoundView) -> dict[tuple[int, int], int]:
    """Where each box's hands stand in the reply's one list of hands."""
    turns = [(number, place) for number, box in round_.boxes.items() for place in range(len(box.hands))]
    return {turn: index for index, turn in enumerate(turns)}


def _status(round_: RoundView, turn: Turn, hand: Hand) -> str:
    if round_.phase == "insurance" or turn > round_.turn:
        return "waiting"
    if turn == round_.turn:
        return "playing"
    return "bust" if hand.bust else "surrendered" if hand.surrendered else "done"


def _event(event: Event, places: dict[tuple[int, int], int], faces: Faces) -> reply.Event:
    match event:
        case PlayerCard():
            hand = places[event.box, event.hand]
            return {"type": "card", "to": "player", "hand": hand, "card": faces[event.card], "total": event.total}
        case DealerCard():
            return {"type": "card", "to": "dealer", "card": faces[event.card], "total": event.total}
        case Revealed():
            return {"type": "reveal", "card": faces[event.card], "total": event.total}
        case Settled():
            return {"type": "result", "hand": places[event.box, event.hand]}
        case Split():
            return {"type": "split", "hand": places[event.box, event.hand]}
        case Cleared():
            return {"type": "clear"}
        case Shuffled():
            return {"type": "shuffle"}
        case _:
            assert_never(event)


@lru_cache(256)
def _offered(rules: Rules) -> list[str]:
    return list(offered_actions(rules))
