"""What one viewer may see of a game. A view has only public facts: never the shoe's order or the hole card."""

from typing import NamedTuple

from blackjack.game.actions import STAKING_MOVES, Action, Move, free_moves
from blackjack.game.box import Box
from blackjack.game.events import BoxEvent, Event
from blackjack.game.game import Game, Phase
from blackjack.game.hand import Hand
from blackjack.game.money import NOTHING, Money
from blackjack.game.round import Round, RoundPhase, Turn
from blackjack.game.rules import Rules
from blackjack.game.seat import Seat


class RoundView(NamedTuple):
    phase: RoundPhase
    dealer: Hand
    face_down: bool
    """Whether the dealer has a card that is not shown."""
    boxes: dict[int, Box]
    """Keyed by the box's index in the round."""
    turn: Turn
    moves: list[Move]
    automatic: list[int]
    """The indexes in `moves` of the moves made automatically."""

    @property
    def net(self) -> Money:
        return sum([box.net for box in self.boxes.values()], NOTHING)


class View(NamedTuple):
    rules: Rules
    version: int
    round_number: int
    phase: Phase
    allowed_actions: tuple[Action, ...]
    costs: dict[Move, Money]
    """The extra stake for each allowed double, split or insurance."""
    free_moves: list[Move]
    bankroll: Money | None
    max_boxes: int
    seats: tuple[Seat, ...]
    round: RoundView | None
    cards_left: int
    shuffle_due: bool
    last_action: Action | None
    events: list[Event]


def view(game: Game, seat: int | None) -> View:
    """A seat's view has its own boxes, events and actions. A spectator's has everyone's boxes and events."""
    round_ = game.round and round_view(game.round, seat)
    if round_ and seat is not None and game.seats[seat].joined_mid_round:
        round_ = round_._replace(boxes={}, moves=[], automatic=[])
    boxes = round_.boxes if round_ else {}
    allowed = () if seat is None else game.allowed_actions(seat)
    staking = [move for move in STAKING_MOVES if move in allowed]
    return View(
        rules=game.rules,
        version=game.version,
        round_number=game.round_number,
        phase=(round_.phase if round_ else "ready") if seat is None else game.phase_of(seat),
        allowed_actions=allowed,
        costs=game.round.costs(game.rules, staking) if game.round and staking else {},
        free_moves=free_moves(game.rules, game.round.active_hand, staking) if game.round and staking else [],
        bankroll=None if seat is None else game.bankroll_of(seat),
        max_boxes=game.max_boxes,
        seats=game.seats,
        round=round_,
        cards_left=len(game.shoe.cards),
        shuffle_due=game.shoe.shuffle_due(game.rules.penetration),
        last_action=game.last_action[1] if game.last_action and game.last_action[0] == seat else None,
        events=[event for event in game.events if not isinstance(event, BoxEvent) or event.box in boxes],
    )


def round_view(round_: Round, seat: int | None) -> RoundView:
    boxes = {number: box for number, box in enumerate(round_.boxes) if seat in (None, box.seat)}
    own = [index for index, (box, _) in enumerate(round_.moves) if box in boxes]
    moves = [round_.moves[index][1] for index in own]
    automatic = [own.index(index) for index in round_.automatic if index in own]
    return RoundView(round_.phase, round_.dealer, round_.hole is not None, boxes, round_.turn, moves, automatic)
