"""A room as a reply. It is built from a spectator's view, and never includes anyone's game id or player id."""

from dataclasses import replace
from functools import cache

from cachetools import LRUCache

from blackjack.contract import games as reply
from blackjack.contract.rooms import Notice, Reaction
from blackjack.game.events import BoxEvent, Event
from blackjack.game.view import View, round_view, view
from blackjack.sessions import notices
from blackjack.sessions.room import Room
from blackjack.views.cards import Faces
from blackjack.views.events import Indexes, event
from blackjack.views.felt import boxes, chips, dealer, hands
from blackjack.views.tournaments import label, tournament

REACTIONS = {name: Reaction(name, *shown) for name, shown in notices.REACTIONS.items()}
_cache: LRUCache[str, tuple[Room, Faces, reply.Room]] = LRUCache(256)
"""Every seat and spectator gets the same reply for a version, so it is built once."""


def room(shared: Room, faces: Faces, now: float, own_seat: int | None = None) -> reply.Room:
    """Only `own_seat` sees its own secret bet."""
    cached = _cache.get(shared.id)
    if not (cached and cached[0] is shared and cached[1] is faces):
        cached = _cache[shared.id] = shared, faces, _room(shared, faces)
    shown, deadline = cached[2], shared.deadline
    if shared.tournament and own_seat is not None and shared.game.seats[own_seat].bets:
        own = _seat(shared, own_seat, faces, secret=False)
        shown = replace(shown, seats=[own if seat.seat == own_seat else seat for seat in shown.seats])
    return shown if deadline is None else replace(shown, seconds_left=round(max(deadline - now, 0.0), 2))


def _room(shared: Room, faces: Faces) -> reply.Room:
    visible, open_round = view(shared.game, None), shared.game.open_round
    return reply.Room(
        id=shared.id,
        version=visible.version,
        table=shared.table,
        rules=visible.rules,
        stacked=shared.set_up == "stacked",
        listed=shared.listed,
        turn_seconds=shared.turn_seconds,
        phase="playing" if open_round else "betting",
        round=visible.round_number,
        dealer=dealer(visible.round, faces),
        deck=reply.Deck(visible.cards_left, visible.rules.pack.size, visible.shuffle_due),
        seats=[_seat(shared, number, faces, secret=bool(shared.tournament)) for number in range(len(visible.seats))],
        turn=open_round.active_box.seat if open_round else None,
        seconds_left=None,
        events=[_event(step, visible, faces) for step in visible.events],
        waiting_for=shared.waiting_for,
        open_seats=0 if shared.running else len(visible.seats) - len(shared.people),
        notices=[_notice(notice) for notice in notices.recent(shared.notices, visible.version)],
        tournament=shared.tournament and tournament(shared, shared.tournament),
    )


def _seat(shared: Room, number: int, faces: Faces, *, secret: bool) -> reply.Seat:
    game, person, is_bot = shared.game, shared.people.get(number), number in shared.bots
    seat, taken = game.seats[number], bool(person) or is_bot
    if not (taken or game.boxes_of(number) or seat.joined_mid_round):
        return _free_seat(number)
    has_next_bet = bool(seat.bets)
    if secret and has_next_bet:  # the rest is built from a game without the bet, so that nothing can reveal it
        seat = seat._replace(bets=())
        game = game.with_seat(number, seat)
    own = game.round and round_view(game.round, number)
    staked = seat.bets or (tuple(own.boxes.values()) if own and game.open_round else ())
    return reply.Seat(
        seat=number,
        taken=taken,
        bot=is_bot,
        player=person and person.name,
        away=bool(person and person.away),
        bet=int(staked[0].bet.chips) if staked else None,
        side_bets={wager.name: int(wager.stake.chips) for box in staked for wager in box.side_bets},
        hands=hands(own, game.rules, faces) if own else [],
        boxes=boxes(own) if own else [],
        net=own.net.chips if own and own.boxes and not game.open_round else None,
        balance=seat.purse.chips if taken else 0,
        bankroll=chips(game.bankroll_of(number)) if taken else None,
        name=label(number, person and person.identity) if taken else "",
        nickname=person and person.nickname,
        has_bet=has_next_bet or bool(staked),
        bot_hands=seat.joined_mid_round,
        left=bool(person and person.gone),
    )


@cache
def _free_seat(number: int) -> reply.Seat:
    return reply.Seat(number, False, False, None, False, None, {}, [], [], None, 0, None)


def _notice(notice: notices.Notice) -> Notice:
    reaction = REACTIONS.get(notice.reaction or "")
    return Notice(notice.version, notice.type, notice.seat, label(notice.seat, notice.who), reaction)


def _event(step: Event, visible: View, faces: Faces) -> reply.Event:
    if not (isinstance(step, BoxEvent) and visible.round):
        return event(step, Indexes({}, {}), faces)
    box = visible.round.boxes[step.box]
    return event(step, Indexes.of({step.box: box}), faces) | {"seat": box.seat}
