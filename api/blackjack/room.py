"""A room: who sits at a shared game, whom it waits for, and until when.

Like a game it is a value, and each step returns a new one. It is told the time, and how a bot would move.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from blackjack.game.actions import Action, Move, passive_move
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.game.round import Round
from blackjack.game.rules import Rules

Strategy = Callable[[Rules, Round], Move]

RESULTS_SEEN = 3
"""Seconds after a round until a bet that was put down during it counts."""
LONGEST_TURN = 600
SHORTEST_OUTAGE = 2.0
"""Seconds. The servers cannot tell a shorter one from a busy moment."""
GIVES_WAY = 2 * 60
LEAVES_ANYWAY = 30 * 60
EMPTY_FOR = 24 * 3600


class SeatTaken(Exception):
    pass


class Person(NamedTuple):
    game: str
    """The id of their seat's game."""
    owner: str | None
    name: str | None
    active_at: float = 0
    """When they sat down, acted, or last had to wait."""
    bet_at: float | None = None
    """When their bet for the next round counts as made."""
    away: bool = False
    """No one waits for them: they decline and stay, and sit rounds out, until they bet again."""
    gone: bool = False
    """They have left. The seat is kept until their round is paid."""
    acted_in: int = 0
    """The last version in which they acted, or were acted for."""
    times_acted: int = 0
    last_action: Action | None = None
    """None where it was done for them."""


class Room(NamedTuple):
    id: str
    table: str
    arranged: bool
    """It was made with a seed, stacked cards or rules of its own."""
    stacked: bool
    """Its maker knows the shoe."""
    listed: bool
    turn_seconds: int
    bots: int
    """They have the first seats."""
    game: Game
    people: dict[int, Person]
    """By seat."""
    since: float
    """When the decision at hand was asked for, or its clock last started or stopped. In a room without people, when
    the last one left."""
    time_used: float = 0
    """The seconds for which that clock had run by then."""
    hurried: bool = False
    """That clock runs even for someone who is alone, since they are about to lose the seat."""

    @property
    def version(self) -> int:
        return self.game.version

    @property
    def present(self) -> dict[int, Person]:
        return {seat: person for seat, person in self.people.items() if not person.gone}

    @property
    def deadline(self) -> float | None:
        """When the decision at hand is made for its seat, or else when the cards come."""
        people = self.present.values()
        if self.game.open_round:
            return self.since + self.turn_seconds - self.time_used if len(people) > 1 or self.hurried else None
        if not (bets := [person.bet_at for person in people if person.bet_at is not None]):
            return None
        awaited = any(person.bet_at is None and not person.away for person in people)
        return max(*bets, min(bets) + (self.turn_seconds if awaited else 0))

    @property
    def due(self) -> float:
        """When something next happens, unless someone acts first."""
        if not self.people:
            return self.since + EMPTY_FOR
        # A leaver has to be passed by, or freed, unless their round goes on without them.
        round_ = self.game.open_round
        later = {box.seat for box in round_.boxes} - {round_.active_box.seat} if round_ else ()
        if any(person.gone and seat not in later for seat, person in self.people.items()):
            return self.since
        times = [self.deadline, *(active_at + LEAVES_ANYWAY for active_at, _ in self._idle())]
        return min((time for time in times if time is not None), default=self.since)

    def seat_for(self, wanted: int | None, newcomer: Person, now: float) -> int:
        """Where a newcomer sits. If someone is still there, they have been idle so long that they give way."""
        if newcomer.owner and any(person.owner == newcomer.owner for person in self.present.values()):
            raise SeatTaken("You have a seat in this room already. GET /games lists it.")
        if any(person.game == newcomer.game for person in self.people.values()):
            raise SeatTaken("You have left the seat that this idempotency_key took. Send a new one to sit down again.")
        free = [seat for seat in range(self.bots, len(self.game.seats)) if seat not in self.people]
        idle = [seat for active_at, seat in sorted(self._idle()) if active_at + GIVES_WAY <= now]
        for seat in free or idle:
            if wanted in (None, seat):
                return seat
        if free:
            raise SeatTaken(f"Seat {wanted} is taken. These are free: {', '.join(map(str, free))}.")
        raise SeatTaken("Every seat in this room is taken. Watch until one is free, or make another room.")

    def with_newcomer(self, seat: int, person: Person, bankroll: int | None, now: float) -> "Room":
        game = self.game.next_version().with_newcomer(seat, bankroll)
        person = person._replace(active_at=now, away=game.round_number > 0, acted_in=game.version)
        return self._replace(game=game, people=self.people | {seat: person})._clock_carried_over(self, now)

    def hurrying(self, now: float) -> "Room":
        """With a full clock for the decision at hand, whose player has had none."""
        return self._next_version()._with_full_clock(now)._replace(hurried=True)

    def after_outage(self, ended: float) -> "Room":
        """All that was being timed before it gets its full time again."""
        began, room = ended - SHORTEST_OUTAGE, self
        if self.people and self.since < began:
            room = room._replace(since=ended, time_used=0)
        for seat, person in self.people.items():
            if person.active_at < began:
                room = room._with(seat, active_at=ended)
            if person.bet_at is not None and person.bet_at < began:
                room = room._with(seat, bet_at=ended)
        return room

    def act(
        self, seat: int, action: Action, bets: Sequence[Bet], now: float, strategy: Strategy, *, automatic: bool = False
    ) -> "Room":
        game = self.game.act(seat, action, bets, automatic=automatic)
        room = self._replace(game=game)._noting(seat, action)._with(seat, active_at=now)
        room = room._with(seat, bet_at=now, away=False) if action == "deal" else room._with_full_clock(now)
        return room._carried_on(self, now, strategy)

    def leave(self, seat: int, now: float, strategy: Strategy) -> "Room":
        return self._next_version()._deserted_by(seat, now)._carried_on(self, now, strategy)

    def forgetting(self, owner: str, now: float) -> "Room":
        """A deleted player leaves, and nothing of theirs is kept. It is then due at once, to play on without them."""
        room = self._next_version()
        for seat in self._seats_of(owner):
            room = room._deserted_by(seat, now)._with(seat, owner=None, name=None)
        return room

    def renaming(self, owner: str, name: str) -> "Room":
        room = self._next_version()
        for seat in self._seats_of(owner):
            room = room._with(seat, name=name)
        return room

    def at(self, now: float, ended_outage: float, strategy: Strategy) -> "Room":
        """With all that is due by now. It is the next version only if anyone could see a difference."""
        room = self.after_outage(ended_outage)
        if room.deadline is not None and room.deadline < now - SHORTEST_OUTAGE:  # no server could see to it in time
            room = room.after_outage(now)
        unseen, room = room, room._next_version()
        for active_at, seat in unseen._idle():
            if active_at + LEAVES_ANYWAY > now:
                continue
            if room.has_live_hand(seat):
                return unseen.hurrying(now)
            room = room._deserted_by(seat, now)
        if (round_ := room.game.open_round) and room.deadline is not None and room.deadline <= now:
            room = room._with(round_.active_box.seat, away=True)
        room = room._carried_on(unseen, now, strategy)
        frees_a_seat = room.without_leavers(now).people.keys() != self.people.keys()
        changed = frees_a_seat or room.game.round != self.game.round or room.deadline != self.deadline
        return room if changed else unseen

    def without_leavers(self, now: float) -> "Room":
        """Frees their seats, once any round of theirs is over."""
        round_, room = self.game.open_round, self
        for seat, person in self.people.items():
            if person.gone and not (round_ and round_.boxes_of(seat)):
                people = {other: stays for other, stays in room.people.items() if other != seat}
                room = room._replace(people=people, since=room.since if people else now)
        return room

    def ended_round_since(self, before: "Room") -> bool:
        was_on = before.game.open_round or self.game.round_number > before.game.round_number
        return bool(was_on and not self.game.open_round)

    def has_live_hand(self, seat: int) -> bool:
        return bool(seat in self.present and (round_ := self.game.open_round) and round_.boxes_of(seat))

    def _seats_of(self, owner: str) -> list[int]:
        return [seat for seat, person in self.people.items() if person.owner == owner]

    def _next_version(self) -> "Room":
        return self._replace(game=self.game.next_version())

    def _with_full_clock(self, now: float) -> "Room":
        return self._replace(since=now, time_used=0, hurried=False)

    def _clock_carried_over(self, before: "Room", now: float) -> "Room":
        """The turn's clock stops as company goes and goes on as it comes, so leaving and sitting down gains no time.

        Only after a long stop does it start full, or a player who was alone might find it nearly run out.
        """
        if not self.game.open_round or (before.deadline is None) == (self.deadline is None):
            return self
        if self.deadline is None:
            return self._replace(since=now, time_used=self.time_used + now - self.since)
        return self._with_full_clock(now) if self.since + GIVES_WAY <= now else self._replace(since=now)

    def _deserted_by(self, seat: int, now: float) -> "Room":
        """They take back a bet that was not dealt."""
        game = self.game.with_seat(seat, self.game.seats[seat]._replace(bets=()))
        return self._replace(game=game)._with(seat, gone=True, away=True, bet_at=None)._clock_carried_over(self, now)

    def _idle(self) -> Iterator[tuple[float, int]]:
        """The seats that wait for no one and that no clock runs for, each with the time since when."""
        for seat, person in self.present.items():
            phase = self.game.phase_of(seat)
            if phase in ("ready", "finished") or (phase != "waiting" and self.deadline is None):
                yield person.active_at, seat

    def _carried_on(self, before: "Room", now: float, strategy: Strategy) -> "Room":
        """Up to the next bet or decision of a person who is there."""
        room = self
        if not (before.game.open_round or self.deadline is None or self.deadline > now):
            room = room._dealt(now)
        while round_ := room.game.open_round:
            seat = round_.active_box.seat
            if seat < room.bots:
                room = room._replace(game=room.game.moved(strategy(room.game.rules, round_)))
            elif room.people[seat].away:
                game = room.game.moved(passive_move(round_.phase), automatic=True)
                room = room._replace(game=game)._with_full_clock(now)._noting(seat, None)
            else:
                break
        for seat in room.people:
            if before.game.phase_of(seat) == "waiting":
                room = room._with(seat, active_at=now)
        return room._between_rounds(now) if room.ended_round_since(before) else room

    def _dealt(self, now: float) -> "Room":
        game = self.game
        for seat in range(self.bots):
            game = game.with_bets(seat)
        people = {seat: one._replace(away=one.bet_at is None, bet_at=None) for seat, one in self.people.items()}
        return self._replace(game=game.dealt(), people=people)._with_full_clock(now)

    def _between_rounds(self, now: float) -> "Room":
        room = self
        for seat, person in self.people.items():
            if person.bet_at is not None:
                room = room._with(seat, bet_at=now + RESULTS_SEEN)
            elif not self.game.allowed_actions(seat):
                room = room._with(seat, away=True)
        return room

    def _noting(self, seat: int, action: Action | None) -> "Room":
        return self._with(
            seat, acted_in=self.version, times_acted=self.people[seat].times_acted + 1, last_action=action
        )

    def _with(self, seat: int, **changes: Any) -> "Room":
        return self._replace(people=self.people | {seat: self.people[seat]._replace(**changes)})
