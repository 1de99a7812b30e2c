"""A room as JSON. It is built from a spectator's view, and from no person's game id or owner."""

from dataclasses import replace

from cachetools import LRUCache

from blackjack.contract import games as reply
from blackjack.game.events import BoxEvent, Event
from blackjack.game.view import View, round_view, view
from blackjack.room import Room
from blackjack.views.cards import Faces
from blackjack.views.events import Places, event
from blackjack.views.felt import boxes, chips, dealer, hands

_shown: LRUCache[str, tuple[Room, Faces, reply.Room]] = LRUCache(256)
"""Each version goes to every seat and spectator, and is made once for them all."""


def room(shared: Room, faces: Faces, now: float) -> reply.Room:
    made = _shown.get(shared.id)
    if not (made and made[0] is shared and made[1] is faces):
        made = _shown[shared.id] = shared, faces, _room(shared, faces)
    deadline = shared.deadline
    return made[2] if deadline is None else replace(made[2], seconds_left=round(max(deadline - now, 0.0), 2))


def _room(shared: Room, faces: Faces) -> reply.Room:
    seen, open_round = view(shared.game, None), shared.game.open_round
    return reply.Room(
        id=shared.id,
        version=seen.version,
        table=shared.table,
        rules=seen.rules,
        stacked=shared.stacked,
        listed=shared.listed,
        turn_seconds=shared.turn_seconds,
        phase="playing" if open_round else "betting",
        round=seen.round_number,
        dealer=dealer(seen.round, faces),
        deck=reply.Deck(seen.cards_left, seen.rules.shoe_size, seen.shuffle_due),
        seats=[_seat(shared, number, faces) for number in range(len(seen.seats))],
        turn=open_round.active_box.seat if open_round else None,
        seconds_left=None,
        events=[_event(step, seen, faces) for step in seen.events],
    )


def _seat(shared: Room, number: int, faces: Faces) -> reply.Seat:
    game, person = shared.game, shared.people.get(number)
    seat, taken = game.seats[number], bool(person) or number < shared.bots
    own = game.round and round_view(game.round, number)
    staked = seat.bets or (tuple(own.boxes.values()) if own and game.open_round else ())
    return reply.Seat(
        seat=number,
        taken=taken,
        bot=number < shared.bots,
        player=person and person.name,
        away=bool(person and person.away),
        bet=int(staked[0].bet.chips) if staked else None,
        side_bets={wager.name: int(wager.stake.chips) for box in staked for wager in box.side_bets},
        hands=hands(own, faces) if own else [],
        boxes=boxes(own) if own else [],
        net=own.net.chips if own and own.boxes and not game.open_round else None,
        balance=seat.purse.chips if taken else 0,
        bankroll=chips(game.bankroll_of(number)) if taken else None,
    )


def _event(step: Event, seen: View, faces: Faces) -> reply.Event:
    if not (isinstance(step, BoxEvent) and seen.round):
        return event(step, Places({}, {}), faces)
    box = seen.round.boxes[step.box]
    return event(step, Places.of({step.box: box}), faces) | {"seat": box.seat}
