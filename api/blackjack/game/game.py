"""A game: a series of rounds from one shoe, for one or more seats. Each action returns a new `Game`."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from blackjack.game import dealer
from blackjack.game.actions import Action, Move, passive_move
from blackjack.game.bets import MAX_BOXES_PER_SEAT, ONE_BOX, Bet, boxes_for, new_seat
from blackjack.game.box import Box, stake_of
from blackjack.game.cards import Card, Copies, count_copies
from blackjack.game.events import Cleared, Event, Shuffled
from blackjack.game.money import Money
from blackjack.game.round import Round, RoundPhase
from blackjack.game.rules import Rules
from blackjack.game.seat import NO_SEAT, Seat
from blackjack.game.shoe import Shoe
from blackjack.game.shuffle import next_secret

Phase = Literal["ready", "waiting", RoundPhase]
"""`waiting` occurs only at a shared table."""


class ActionNotAllowed(Exception):
    def __init__(self, action: Action, allowed: tuple[Action, ...], cause: str | None = None) -> None:
        choices = f"Choose one of: {', '.join(allowed)}." if allowed else "No action is allowed at the moment."
        super().__init__(f"{action} is not allowed now{f': {cause}' if cause else ''}. {choices}")
        self.allowed = allowed


class Game(NamedTuple):
    rules: Rules
    shoe: Shoe
    seats: tuple[Seat, ...]
    top_cards: tuple[Card, ...] = ()
    """The cards put on top of the first shoe, kept for a restart."""
    restarted: bool = False
    """Whether the game was restarted, in which case the player may have seen these cards before."""
    version: int = 0
    round_number: int = 0
    rounds_before: int = 0
    """How many rounds had been dealt at the last `new` or `restart`."""
    round: Round | None = None
    last_action: tuple[int, Action] | None = None
    """The seat and the action that produced this version. None if no player's action did."""
    events: tuple[Event, ...] = ()
    """The events since the previous version."""
    shared: bool = False
    """True in a room. There `deal` only places a bet, and `shuffle`, `new` and `restart` are not allowed."""
    closed: bool = False
    """True while a room takes no bets, as before and after a tournament."""

    @classmethod
    def start(
        cls, rules: Rules, secret: bytes, top_cards: tuple[Card, ...] = (), bankroll: int | None = None
    ) -> "Game":
        rules.pack.check_cards(top_cards)
        return cls(rules, Shoe.first(rules.pack, secret, top_cards), (new_seat(rules, bankroll),), top_cards)

    def shared_by(self, seats: int) -> "Game":
        if not 1 <= seats <= self.rules.max_table_boxes:
            raise ValueError(f"a shoe of this size allows 1 to {self.rules.max_table_boxes} seats")
        return self._replace(seats=self.seats * seats, shared=True)

    @property
    def open_round(self) -> Round | None:
        """The round in progress, if any."""
        return None if not self.round or self.round.finished else self.round

    @property
    def max_boxes(self) -> int:
        """The most boxes that one seat may play."""
        return 1 if self.shared else min(MAX_BOXES_PER_SEAT, self.rules.max_table_boxes)

    def shoe_for_deal(self) -> Copies:
        """The cards that the open round was dealt from or, between rounds, that the next will be dealt from."""
        if round_ := self.open_round:
            # Cut off at the size of the original shoe: any cards beyond that came from a refill.
            cards = bytes(card.number for card in round_.drawn) + self.shoe.cards
            return count_copies(cards[: sum(round_.shoe_at_deal)])
        if self.shoe.shuffle_due(self.rules.penetration):
            return self.rules.pack.copies
        return count_copies(self.shoe.cards)

    def boxes_of(self, seat: int) -> list[Box]:
        """The boxes in the latest round that belong to the seat's player."""
        return self.round.boxes_of(seat) if self.round and not self.seats[seat].joined_mid_round else []

    def bankroll_of(self, seat: int) -> Money | None:
        """The seat's chips that are not at stake. None if its chips are unlimited."""
        if (chips := self.seats[seat].chips) is None:
            return None
        in_play = self.boxes_of(seat) if self.open_round else ()
        return chips - stake_of((*in_play, *self.seats[seat].bets))

    def phase_of(self, seat: int) -> Phase:
        round_, own = self.round, self.seats[seat]
        if round_ and not round_.finished:
            if round_.active_box.seat == seat:
                return round_.phase
            return "waiting" if own.bets or round_.boxes_of(seat) else "ready"
        if own.bets:
            return "waiting"
        return "finished" if self.boxes_of(seat) else "waiting" if self.closed else "ready"

    def allowed_actions(self, seat: int) -> tuple[Action, ...]:
        phase = self.phase_of(seat)
        if phase == "waiting" or self.closed:
            return ()
        if phase in ("ready", "finished"):
            deal: tuple[Action, ...] = ("deal",) if self.seats[seat].can_pay(self.rules.min_stake) else ()
            return deal if self.shared else (*deal, "shuffle", "new", "restart")
        assert self.round
        moves = self.round.allowed_moves(self.rules)
        return moves if self.shared else (*moves, "new", "restart")

    def act(self, seat: int, action: Action, bets: Sequence[Bet] = ONE_BOX, *, automatic: bool = False) -> "Game":
        """Apply a seat's action. `bets`, one for each box, is used only by `deal`."""
        if action not in (allowed := self.allowed_actions(seat)):
            raise ActionNotAllowed(action, allowed, self._refusal_cause(seat, action))
        game = self._replace(version=self.version + 1, last_action=(seat, action), events=())
        match action:
            case "deal":
                return game.with_bets(seat, bets) if self.shared else game.with_bets(seat, bets).dealt()
            case "shuffle":
                return game._with_new_shoe(self.shoe.shuffled())
            case "new":
                return game._reset_to(Game.start(self.rules, next_secret(self.shoe.secret)))
            case "restart":
                return game._reset_to(Game.start(self.rules, self.shoe.secret, self.top_cards), restarted=True)
            case _:
                return game.moved(action, automatic=automatic)

    def walk_away(self) -> "Game":
        """Finish the open round by declining and staying, all in one new version."""
        game = self.next_version()
        while round_ := game.open_round:
            game = game.moved(passive_move(round_.phase), automatic=True)
        return game

    def next_version(self) -> "Game":
        """Start a version for a change that is not a player's action. The methods below leave the version as it is."""
        return self._replace(version=self.version + 1, last_action=None, events=())

    def with_seat(self, number: int, seat: Seat) -> "Game":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def with_new_player(self, number: int, bankroll: int | None) -> "Game":
        """Seat a new player. Any boxes that the previous player left on the table no longer belong to the seat."""
        game = self.with_seat(number, new_seat(self.rules, bankroll))
        if not (self.round and self.round.boxes_of(number)):
            return game
        if self.open_round:  # the boxes stay at the seat, to be played out
            return game.with_seat(number, game.seats[number]._replace(joined_mid_round=True))
        boxes = tuple([box._replace(seat=NO_SEAT) if box.seat == number else box for box in self.round.boxes])
        return game._replace(round=self.round._replace(boxes=boxes))

    def reopened(self, bankroll: int) -> "Game":
        """Clear a closed table, and give every seat a fresh bankroll."""
        seats = (new_seat(self.rules, bankroll),) * len(self.seats)
        return self._cleared()._replace(seats=seats, rounds_before=self.round_number, closed=False)

    def with_bets(self, number: int, bets: Sequence[Bet] = ONE_BOX) -> "Game":
        seat = self.seats[number]
        boxes = boxes_for(self.rules, number, seat, bets, self.max_boxes)
        return self.with_seat(number, seat._replace(next_bet=boxes[0].bet, bets=boxes))

    def dealt(self, first_seat: int = 0) -> "Game":
        """Deal a round to the seats that have placed bets, going round the table from `first_seat`."""
        boxes = [box for seat in self.seats[first_seat:] + self.seats[:first_seat] for box in seat.bets]
        shuffle_due = self.shoe.shuffle_due(self.rules.penetration)
        game = self._with_new_shoe(self.shoe.shuffled()) if shuffle_due else self._cleared()
        seats = tuple([seat._replace(bets=(), joined_mid_round=False) for seat in self.seats])
        game = game._replace(seats=seats, round_number=self.round_number + 1)
        return game._after_step(dealer.deal(self.rules, game.shoe, boxes, tuple([seat.chips for seat in seats])))

    def moved(self, move: Move, *, automatic: bool = False) -> "Game":
        """Make a move for the box whose turn it is. The caller has checked that it is allowed."""
        round_ = self.round
        assert round_
        if automatic:
            round_ = round_._replace(automatic=(*round_.automatic, len(round_.moves)))
        return self._after_step(dealer.play(self.rules, self.shoe, round_, move))

    def _refusal_cause(self, seat: int, action: Action) -> str | None:
        """Why the action is refused, if the cause is waiting for other seats or too few chips."""
        phase, left = self.phase_of(seat), self.bankroll_of(seat)
        if self.closed:
            return "no bets are taken until the host starts a tournament"
        if phase == "waiting":
            return "this seat is waiting for others"
        if phase in ("ready", "finished"):
            cost = self.rules.min_stake if action == "deal" else None
        else:
            assert self.round
            costs = self.round.costs(self.rules, self.round.moves_ignoring_cost(self.rules))
            cost = next((cost for move, cost in costs.items() if move == action), None)
        return f"it costs {cost.chips}, and the bankroll has {left.chips} left" if cost and left is not None else None

    def _after_step(self, step: dealer.Step) -> "Game":
        seats = self.seats
        if step.round.finished:
            min_bet = self.rules.min_stake
            seats = tuple(
                [
                    seat if seat.joined_mid_round else seat.after_round(step.round.boxes_of(number), min_bet)
                    for number, seat in enumerate(seats)
                ]
            )
        return self._replace(round=step.round, shoe=step.shoe, seats=seats, events=self.events + step.events)

    def _reset_to(self, fresh: "Game", *, restarted: bool = False) -> "Game":
        seats = tuple([Seat(self.rules.min_stake, buy_in=seat.buy_in) for seat in self.seats])
        game = self._with_new_shoe(fresh.shoe)._replace(seats=seats, top_cards=fresh.top_cards, restarted=restarted)
        return game._replace(rounds_before=self.round_number)

    def _cleared(self) -> "Game":
        return self._replace(round=None, events=(Cleared(),)) if self.round else self

    def _with_new_shoe(self, shuffled: Shoe) -> "Game":
        game = self._cleared()
        return game._replace(shoe=shuffled, events=(*game.events, Shuffled()))
