"""A player's view of a game as JSON. Every move passes through here, so what never changes is made once."""

from functools import lru_cache

from blackjack.contract import games as reply
from blackjack.game.actions import offered_actions
from blackjack.game.rules import Rules
from blackjack.game.view import view
from blackjack.players.player import Player
from blackjack.storage.saved import SavedGame
from blackjack.views import rooms
from blackjack.views.cards import Faces
from blackjack.views.events import Places, event
from blackjack.views.felt import boxes, chips, dealer, hands, insurance


def state(saved: SavedGame, caller: Player | None, faces: Faces, now: float) -> reply.State:
    """Only its owner is ever shown a game that has one."""
    seen = view(saved.game, saved.seat)
    round_, seat = seen.round, seen.seats[saved.seat]
    places = Places.of(round_.boxes if round_ else {})
    deciding = round_ and seen.phase == round_.phase != "finished"
    person = saved.room and saved.room.people[saved.seat]
    return reply.State(
        id=saved.id,
        version=seen.version,
        table=saved.table,
        rules=seen.rules,
        player=person.name if person else caller.name if caller and saved.owner else None,
        ranked=saved.ranked,
        phase=seen.phase,
        round=seen.round_number,
        allowed_actions=list(seen.allowed_actions),
        offered_actions=_offered(seen.rules, saved.game.shared),
        dealer=dealer(round_, faces),
        hands=hands(round_, faces) if round_ else [],
        active_hand=places.hands[round_.turn] if round_ and seen.phase == "playing" else None,
        insurance=insurance(round_) if round_ else None,
        net=round_.net.chips if round_ and round_.boxes and round_.phase == "finished" else None,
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
        bankroll=chips(seen.bankroll),
        buy_in=None if seat.buy_in is None else int(seat.buy_in.chips),
        room=saved.room and rooms.room(saved.room, faces, now),
        seat=saved.seat if person else None,
        acted=person and reply.Acted(person.times_acted, person.last_action),
    )


@lru_cache(256)
def _offered(rules: Rules, shared: bool) -> list[str]:
    return list(offered_actions(rules, shared=shared))
