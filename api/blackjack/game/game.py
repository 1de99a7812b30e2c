"""A game: round after round from one shoe, for one seat or several. An action returns a new game."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from blackjack.game import dealer
from blackjack.game.actions import Action, passive_move
from blackjack.game.bets import MOST_BOXES_OF_A_SEAT, ONE_BOX, Bet, boxes_for, check_bankroll
from blackjack.game.box import stake_of
from blackjack.game.cards import DECK, Card, Copies, check_copies, count_copies
from blackjack.game.events import Cleared, Event, Shuffled
from blackjack.game.money import Money
from blackjack.game.round import Round, RoundPhase
from blackjack.game.rules import Rules
from blackjack.game.seat import Seat
from blackjack.game.shoe import Shoe
from blackjack.game.shuffle import next_secret

Phase = Literal["ready", "waiting", RoundPhase]
"""Only a seat that shares the table ever waits."""


class ActionNotAllowed(Exception):
    def __init__(self, action: Action, allowed: tuple[Action, ...], cause: str | None = None) -> None:
        super().__init__(
            f"{action} is not allowed now{f': {cause}' if cause else ''}. Choose one of: {', '.join(allowed)}."
        )
        self.allowed = allowed


class Game(NamedTuple):
    rules: Rules
    shoe: Shoe
    seats: tuple[Seat, ...]
    stacked: tuple[Card, ...] = ()
    """The cards put on top of the first shoe, kept for a restart."""
    restarted: bool = False
    """Whether the player may have seen these cards before."""
    version: int = 0
    round_number: int = 0
    round: Round | None = None
    last_action: tuple[int, Action] | None = None
    """The seat and the action that led to this version, if it was an action."""
    events: tuple[Event, ...] = ()
    """What happened on the way to this version."""

    @classmethod
    def start(
        cls, rules: Rules, secret: bytes, stacked: tuple[Card, ...] = (), seats: int = 1, bankroll: int | None = None
    ) -> "Game":
        check_copies(stacked, rules.decks)
        if bankroll is not None:
            check_bankroll(rules, bankroll)
        if not 1 <= seats <= rules.most_boxes:
            raise ValueError(f"this shoe serves 1 to {rules.most_boxes} seats")
        seat = Seat(next_bet=rules.least_stake, buy_in=None if bankroll is None else Money.of(bankroll))
        return cls(rules, Shoe.first(rules.decks, secret, stacked), (seat,) * seats, stacked)

    @property
    def open_round(self) -> Round | None:
        """The round, unless it is finished."""
        return None if not self.round or self.round.finished else self.round

    @property
    def max_boxes(self) -> int:
        """For each seat."""
        return min(MOST_BOXES_OF_A_SEAT, self.rules.most_boxes // len(self.seats))

    def shoe_for_deal(self) -> Copies:
        """The cards that the open round was dealt from, or else those that the next deal will find."""
        if round_ := self.open_round:
            # Any cards past those of the old shoe, in the round or still to come, are of a refill.
            cards = bytes(card.number for card in round_.drawn) + self.shoe.cards
            return count_copies(cards[: sum(round_.shoe_at_deal)])
        if self.shoe.shuffle_due(self.rules.penetration):
            return (self.rules.decks,) * len(DECK)
        return count_copies(self.shoe.cards)

    def bankroll_of(self, seat: int) -> Money | None:
        """Its chips that are not at stake, unless they are unlimited."""
        if (chips := self.seats[seat].chips) is None:
            return None
        return chips - stake_of(round_.boxes_of(seat) if (round_ := self.open_round) else self.seats[seat].bets)

    def phase_of(self, seat: int) -> Phase:
        if round_ := self.open_round:
            return round_.phase if round_.active_box.seat == seat else "waiting"
        if self.seats[seat].bets:
            return "waiting"
        return "finished" if self.round and self.round.boxes_of(seat) else "ready"

    def allowed_actions(self, seat: int) -> tuple[Action, ...]:
        # No one may take the cards away from under others.
        alone = len(self.seats) == 1
        if self.phase_of(seat) == "waiting":
            return ()
        if round_ := self.open_round:
            moves = round_.allowed_moves(self.rules)
            return (*moves, "new", "restart") if alone else moves
        deal: tuple[Action, ...] = ("deal",) if self.seats[seat].can_pay(self.rules.least_stake) else ()
        return (*deal, "shuffle", "new", "restart") if alone else deal

    def act(self, seat: int, action: Action, bets: Sequence[Bet] = ONE_BOX) -> "Game":
        """`bets` are a deal's, one for each box."""
        if action not in (allowed := self.allowed_actions(seat)):
            raise ActionNotAllowed(action, allowed, self._lack_of_chips(seat, action))
        game = self._replace(version=self.version + 1, last_action=(seat, action), events=())
        match action:
            case "deal":
                return game._with_bets(seat, bets)._dealt_if_all_have_bet()
            case "shuffle":
                return game._swept(self.shoe.shuffled())
            case "new":
                return game._started_again(Game.start(self.rules, next_secret(self.shoe.secret)))
            case "restart":
                return game._started_again(Game.start(self.rules, self.shoe.secret, self.stacked), restarted=True)
            case _:
                assert self.round
                return game._after(dealer.play(self.rules, self.shoe, self.round, action))._past_absent_seats()

    def walk_away(self, seat: int) -> "Game":
        """The seat takes back a bet that was not dealt, and declines and stays on one that was. It is one version."""
        game = self._with_seat(seat, self.seats[seat]._replace(bets=(), away=True))
        game = game._replace(version=self.version + 1, last_action=None, events=())
        return game._past_absent_seats() if self.open_round else game._dealt_if_all_have_bet()

    def _lack_of_chips(self, seat: int, action: Action) -> str | None:
        """Says so, if that alone is why the action is not allowed."""
        if (left := self.bankroll_of(seat)) is None or self.phase_of(seat) == "waiting":
            return None
        if round_ := self.open_round:
            costs = round_.costs(round_.moves_by_the_rules(self.rules))
            cost = next((cost for move, cost in costs.items() if move == action), None)
        else:
            cost = self.rules.least_stake if action == "deal" else None
        return f"it takes {cost.chips}, and the bankroll has {left.chips} left" if cost else None

    def _with_seat(self, number: int, seat: Seat) -> "Game":
        return self._replace(seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def _with_bets(self, number: int, bets: Sequence[Bet]) -> "Game":
        seat = self.seats[number]
        boxes = boxes_for(self.rules, number, seat, bets, self.max_boxes)
        return self._with_seat(number, seat._replace(next_bet=boxes[0].bet, bets=boxes, away=False))

    def _dealt_if_all_have_bet(self) -> "Game":
        boxes = [box for seat in self.seats for box in seat.bets]
        awaited = (seat for seat in self.seats if not (seat.bets or seat.away))
        if not boxes or any(seat.can_pay(self.rules.least_stake) for seat in awaited):
            return self
        game = self._swept(self.shoe.shuffled()) if self.shoe.shuffle_due(self.rules.penetration) else self._cleared()
        seats = tuple([seat._replace(bets=()) for seat in self.seats])
        game = game._replace(seats=seats, round_number=self.round_number + 1)
        return game._after(dealer.deal(self.rules, game.shoe, boxes, tuple([seat.chips for seat in seats])))

    def _after(self, step: dealer.Step) -> "Game":
        seats = self.seats
        if step.round.finished:
            least = self.rules.least_stake
            seats = tuple([seat.paid(step.round.boxes_of(number), least) for number, seat in enumerate(seats)])
        return self._replace(round=step.round, shoe=step.shoe, seats=seats, events=self.events + step.events)

    def _past_absent_seats(self) -> "Game":
        game = self
        while (round_ := game.open_round) and game.seats[round_.active_box.seat].away:
            game = game._after(dealer.play(game.rules, game.shoe, round_, passive_move(round_.phase)))
        return game

    def _started_again(self, fresh: "Game", *, restarted: bool = False) -> "Game":
        seats = tuple([Seat(self.rules.least_stake, buy_in=seat.buy_in) for seat in self.seats])
        return self._swept(fresh.shoe)._replace(seats=seats, stacked=fresh.stacked, restarted=restarted)

    def _cleared(self) -> "Game":
        return self._replace(round=None, events=(Cleared(),)) if self.round else self

    def _swept(self, shuffled: Shoe) -> "Game":
        game = self._cleared()
        return game._replace(shoe=shuffled, events=(*game.events, Shuffled()))
