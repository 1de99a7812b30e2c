"""A room: who sits at a shared game, whose turn it is, and when their time runs out.

Like a game, a room is immutable, and each step returns a new one. The caller passes in the time and the bots' strategy.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from blackjack.game.actions import Action, passive_move
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.sessions.common import Person, SetUpKind, Strategy, round_ended

# All in seconds.
RESULTS_PAUSE = 3
"""A bet placed during a round counts only this long after the round, so that everyone sees the results."""
MAX_TURN_SECONDS = 600
SHORTEST_OUTAGE = 2.0
"""Servers cannot tell a shorter outage from a busy moment."""
IDLE_BEFORE_REPLACED = 2 * 60
IDLE_BEFORE_REMOVED = 30 * 60
EMPTY_BEFORE_DELETED = 24 * 3600


class SeatTaken(Exception):
    pass


class Room(NamedTuple):
    id: str
    table: str
    set_up: SetUpKind
    listed: bool
    turn_seconds: int
    bots: int
    """Bots take the first seats."""
    game: Game
    people: dict[int, Person]
    """By seat."""
    since: float
    """When the current turn began, or its clock last started or stopped. If the room is empty, when it emptied."""
    time_used: float = 0
    """The seconds that the turn's clock had already run at `since`."""
    hurried: bool = False
    """The clock runs even for a lone player, because they are about to lose the seat."""

    @property
    def version(self) -> int:
        return self.game.version

    @property
    def present(self) -> dict[int, Person]:
        return {seat: person for seat, person in self.people.items() if not person.gone}

    @property
    def deadline(self) -> float | None:
        """When the current turn times out or, between rounds, when the cards are dealt."""
        people = self.present.values()
        if self.game.open_round:
            return self.since + self.turn_seconds - self.time_used if len(people) > 1 or self.hurried else None
        if not (bets := [person.bet_at for person in people if person.bet_at is not None]):
            return None
        waiting_for_bets = any(person.bet_at is None and not person.away for person in people)
        return max(*bets, min(bets) + (self.turn_seconds if waiting_for_bets else 0))

    @property
    def due(self) -> float:
        """When the next timeout is due, unless someone acts first."""
        if not self.people:
            return self.since + EMPTY_BEFORE_DELETED
        # A player who has left needs an automatic move or their seat freed now, unless the round waits for another.
        round_ = self.game.open_round
        waiting = {box.seat for box in round_.boxes} - {round_.active_box.seat} if round_ else ()
        if any(person.gone and seat not in waiting for seat, person in self.people.items()):
            return self.since
        times = [self.deadline, *(active_at + IDLE_BEFORE_REMOVED for active_at, _ in self._idle())]
        return min((time for time in times if time is not None), default=self.since)

    def seat_for(self, wanted: int | None, newcomer: Person, now: float) -> int:
        """The newcomer's seat. If it is occupied, its player has been idle long enough to be replaced."""
        self._refuse_second_seat(newcomer.owner)
        if any(person.game_id == newcomer.game_id for person in self.people.values()):
            raise SeatTaken("The seat that this idempotency_key took is no longer yours. Send a new key to sit down.")
        free = [seat for seat in range(self.bots, len(self.game.seats)) if seat not in self.people]
        idle = [seat for active_at, seat in sorted(self._idle()) if active_at + IDLE_BEFORE_REPLACED <= now]
        for seat in free or idle:
            if wanted in (None, seat):
                return seat
        if free:
            raise SeatTaken(f"Seat {wanted} is taken. These are free: {', '.join(map(str, free))}.")
        raise SeatTaken("Every seat in this room is taken. Watch until one is free, or make another room.")

    def with_new_player(self, seat: int, person: Person, bankroll: int | None, now: float) -> "Room":
        game = self.game.next_version().with_new_player(seat, bankroll)
        person = person._replace(active_at=now, away=game.round_number > 0, acted_in=game.version)
        return self._replace(game=game, people=self.people | {seat: person})._with_clock_from(self, now)

    def claimed(self, seat: int, owner: str, name: str) -> "Room":
        self._refuse_second_seat(owner)
        return self._next_version()._with_person(seat, owner=owner, name=name, guest_rounds=self.game.round_number)

    def hurry(self, now: float) -> "Room":
        """Start a full clock for a lone player, who has had no time limit so far."""
        return self._next_version()._with_full_clock(now)._replace(hurried=True)

    def after_outage(self, ended: float) -> "Room":
        """Restart every clock that was running before the outage."""
        began, room = ended - SHORTEST_OUTAGE, self
        if self.people and self.since < began:
            room = room._replace(since=ended, time_used=0)
        for seat, person in self.people.items():
            if person.active_at < began:
                room = room._with_person(seat, active_at=ended)
            if person.bet_at is not None and person.bet_at < began:
                room = room._with_person(seat, bet_at=ended)
        return room

    def act(
        self, seat: int, action: Action, bets: Sequence[Bet], now: float, strategy: Strategy, *, automatic: bool = False
    ) -> "Room":
        game = self.game.act(seat, action, bets, automatic=automatic)
        room = self._replace(game=game)._record_action(seat, action)._with_person(seat, active_at=now)
        room = room._with_person(seat, bet_at=now, away=False) if action == "deal" else room._with_full_clock(now)
        return room._advance(self, now, strategy)

    def leave(self, seat: int, now: float, strategy: Strategy) -> "Room":
        return self._next_version()._mark_gone(seat, now)._advance(self, now, strategy)

    def without_player(self, owner: str, now: float) -> "Room":
        """Remove a deleted player's id and name. The room is then due at once, so that play continues without them."""
        room = self._next_version()
        for seat in self._seats_of(owner):
            room = room._mark_gone(seat, now)._with_person(seat, owner=None, name=None)
        return room

    def with_player_renamed(self, owner: str, name: str) -> "Room":
        room = self._next_version()
        for seat in self._seats_of(owner):
            room = room._with_person(seat, name=name)
        return room

    def after_timeouts(self, now: float, outage_ended: float, strategy: Strategy) -> "Room":
        """Apply every timeout that is due. The version advances only if the change is visible to players."""
        room = self.after_outage(outage_ended)
        if room.deadline is not None and room.deadline < now - SHORTEST_OUTAGE:  # no server handled it in time
            room = room.after_outage(now)
        same_version, room = room, room._next_version()
        for active_at, seat in same_version._idle():
            if active_at + IDLE_BEFORE_REMOVED > now:
                continue
            if room.has_live_hand(seat):
                return same_version.hurry(now)
            room = room._mark_gone(seat, now)
        if (round_ := room.game.open_round) and room.deadline is not None and room.deadline <= now:
            room = room._with_person(round_.active_box.seat, away=True)
        room = room._advance(same_version, now, strategy)
        frees_a_seat = room.without_leavers(now).people.keys() != self.people.keys()
        changed = frees_a_seat or room.game.round != self.game.round or room.deadline != self.deadline
        return room if changed else same_version

    def without_leavers(self, now: float) -> "Room":
        """Free the seats of players who have left, once their round is over."""
        round_, room = self.game.open_round, self
        for seat, person in self.people.items():
            if person.gone and not (round_ and round_.boxes_of(seat)):
                people = {other: stays for other, stays in room.people.items() if other != seat}
                room = room._replace(people=people, since=room.since if people else now)
        return room

    def has_live_hand(self, seat: int) -> bool:
        return bool(seat in self.present and (round_ := self.game.open_round) and round_.boxes_of(seat))

    def _refuse_second_seat(self, owner: str | None) -> None:
        if owner and any(person.owner == owner for person in self.present.values()):
            raise SeatTaken("You already have a seat in this room. GET /games lists it.")

    def _seats_of(self, owner: str) -> list[int]:
        return [seat for seat, person in self.people.items() if person.owner == owner]

    def _next_version(self) -> "Room":
        return self._replace(game=self.game.next_version())

    def _with_full_clock(self, now: float) -> "Room":
        return self._replace(since=now, time_used=0, hurried=False)

    def _with_clock_from(self, before: "Room", now: float) -> "Room":
        """The turn's clock pauses while a player is alone and resumes when another joins, so rejoining gains no time.

        After a long pause it restarts, or the player who was alone might find it nearly run out.
        """
        if not self.game.open_round or (before.deadline is None) == (self.deadline is None):
            return self
        if self.deadline is None:
            return self._replace(since=now, time_used=self.time_used + now - self.since)
        return self._with_full_clock(now) if self.since + IDLE_BEFORE_REPLACED <= now else self._replace(since=now)

    def _mark_gone(self, seat: int, now: float) -> "Room":
        """A bet that has not been dealt is returned."""
        game = self.game.with_seat(seat, self.game.seats[seat]._replace(bets=()))
        return (
            self._replace(game=game)._with_person(seat, gone=True, away=True, bet_at=None)._with_clock_from(self, now)
        )

    def _idle(self) -> Iterator[tuple[float, int]]:
        """(last active, seat) for each player who is neither waiting for others nor on the clock."""
        for seat, person in self.present.items():
            phase = self.game.phase_of(seat)
            if phase in ("ready", "finished") or (phase != "waiting" and self.deadline is None):
                yield person.active_at, seat

    def _advance(self, before: "Room", now: float, strategy: Strategy) -> "Room":
        """Deal and make automatic moves, until a player who is present must bet or decide."""
        room = self
        if not (before.game.open_round or self.deadline is None or self.deadline > now):
            room = room._dealt(now)
        while round_ := room.game.open_round:
            seat = round_.active_box.seat
            if seat < room.bots:
                room = room._replace(game=room.game.moved(strategy(room.game.rules, round_)))
            elif room.people[seat].away:
                game = room.game.moved(passive_move(round_.phase), automatic=True)
                room = room._replace(game=game)._with_full_clock(now)._record_action(seat, None)
            else:
                break
        for seat in room.people:
            if before.game.phase_of(seat) == "waiting":
                room = room._with_person(seat, active_at=now)
        return room._between_rounds(now) if round_ended(before.game, room.game) else room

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
                room = room._with_person(seat, bet_at=now + RESULTS_PAUSE)
            elif not self.game.allowed_actions(seat):
                room = room._with_person(seat, away=True)
        return room

    def _record_action(self, seat: int, action: Action | None) -> "Room":
        return self._with_person(
            seat, acted_in=self.version, times_acted=self.people[seat].times_acted + 1, last_action=action
        )

    def _with_person(self, seat: int, **changes: Any) -> "Room":
        return self._replace(people=self.people | {seat: self.people[seat]._replace(**changes)})
