"""A player's view of a game as a reply. Every move passes through here, so constant parts are cached."""

from functools import lru_cache

from blackjack.contract import games as reply
from blackjack.game.actions import offered_actions
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.view import View, view
from blackjack.players.player import Player
from blackjack.sessions.room import Room
from blackjack.sessions.saved import SavedGame
from blackjack.views import rooms
from blackjack.views.cards import Faces
from blackjack.views.events import Indexes, event
from blackjack.views.felt import boxes, chips, dealer, hands, insurance


def state(saved: SavedGame, caller: Player | None, faces: Faces, now: float) -> reply.State:
    """`caller` is the game's owner, if it has one: nobody else gets this far."""
    visible = view(saved.game, saved.seat)
    round_, seat = visible.round, visible.seats[saved.seat]
    indexes = Indexes.of(round_.boxes if round_ else {})
    deciding = round_ and visible.phase == round_.phase != "finished"
    person, room = saved.person, saved.session if isinstance(saved.session, Room) else None
    return reply.State(
        id=person.game_id,
        version=visible.version,
        table=saved.session.table,
        rules=visible.rules,
        player=caller.name if caller and person.owner and not room else person.name,
        ranked=saved.ranked,
        phase=visible.phase,
        round=visible.round_number,
        allowed_actions=list(visible.allowed_actions),
        offered_actions=list(_offered(visible.rules, saved.game.shared)),
        dealer=dealer(round_, faces),
        hands=hands(round_, visible.rules, faces) if round_ else [],
        active_hand=indexes.hands[round_.turn] if round_ and visible.phase == "playing" else None,
        insurance=insurance(round_) if round_ else None,
        net=round_.net.chips if round_ and round_.boxes and round_.phase == "finished" else None,
        next_bet=int(seat.next_bet.chips),
        scores=reply.Scores(*seat.scores),
        balance=seat.purse.chips,
        deck=reply.Deck(visible.cards_left, visible.rules.pack.size, visible.shuffle_due),
        last_action=visible.last_action,
        events=[event(step, indexes, faces) for step in visible.events],
        boxes=boxes(round_) if round_ else [],
        active_box=indexes.boxes[round_.turn.box] if round_ and deciding else None,
        max_boxes=visible.max_boxes,
        costs={move: cost.chips for move, cost in visible.costs.items()},
        bankroll=chips(visible.bankroll),
        buy_in=None if seat.buy_in is None else int(seat.buy_in.chips),
        room=room and rooms.room(room, faces, now, saved.seat),
        seat=saved.seat if room else None,
        acted=room and reply.Acted(person.times_acted, person.last_action),
        unaffordable_moves=_unaffordable(saved.game, visible),
        max_seats=visible.rules.max_table_boxes,
        round_ranked=bool(round_ and round_.boxes and saved.ranked_for),
        free_moves=list(visible.free_moves),
    )


def _unaffordable(game: Game, visible: View) -> list[str]:
    if not game.round or visible.phase != "playing" or visible.bankroll is None:
        return []
    return [move for move in game.round.moves_ignoring_cost(game.rules) if move not in visible.allowed_actions]


@lru_cache(256)
def _offered(rules: Rules, shared: bool) -> tuple[str, ...]:
    return tuple(offered_actions(rules, shared=shared))
