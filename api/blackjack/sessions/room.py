"""A room: a shared game, the people and bots at it, and the flow of its rounds.

Like a game, a room is immutable, and each step returns a new one. The caller passes in the time and the bots' strategy.
`seating`, `timeouts` and `hosting` have the steps that are not play.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from blackjack.game.actions import Action, passive_move
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.sessions.common import LossReason, NotNow, Person, SetUpKind, Strategy, round_ended
from blackjack.sessions.notices import Notice, NoticeType, recent
from blackjack.sessions.tournament import Tournament

# All in seconds.
RESULTS_PAUSE = 3
"""A bet placed during a round counts only this long after the round, so that everyone sees the results."""
MAX_TURN_SECONDS = 600
_LONGEST_CLOCK_PAUSE = 2 * 60

_BOT_ROUNDS_PER_STEP = 20
"""How many rounds one step plays when only bots are left in a tournament. It keeps the write short."""


class Room(NamedTuple):
    id: str
    table: str
    set_up: SetUpKind
    listed: bool
    turn_seconds: int
    bots: tuple[int, ...]
    """Their seats, in order."""
    game: Game
    people: dict[int, Person]
    """By seat."""
    since: float
    """When the current turn, or a tournament's betting, began, or its clock last started or stopped.
    If the room is empty, when it emptied."""
    time_used: float = 0
    """The seconds that the turn's clock had already run at `since`."""
    hurried: bool = False
    """The clock runs even for a lone player, because they are about to lose the seat."""
    host: str | None = None
    """The digest of the host's key. A room from before format 3 has no host."""
    notices: tuple[Notice, ...] = ()
    tournament: Tournament | None = None

    @property
    def version(self) -> int:
        return self.game.version

    @property
    def present(self) -> dict[int, Person]:
        return {seat: person for seat, person in self.people.items() if not person.gone}

    @property
    def running(self) -> Tournament | None:
        """The tournament, if it is being played."""
        return self.tournament if self.tournament and self.tournament.state == "playing" else None

    @property
    def waiting_for(self) -> list[int]:
        """The seat whose turn it is or, between rounds, the people who are expected to bet."""
        if round_ := self.game.open_round:
            return [round_.active_box.seat]
        return [] if self.game.closed else sorted([seat for seat, one in self.people.items() if one.is_awaited])

    @property
    def deadline(self) -> float | None:
        """When the current turn times out or, between rounds, when the cards are dealt."""
        people = self.present.values()
        if self.game.open_round:
            is_timed = len(people) > 1 or self.hurried or self.tournament
            return self.since + self.turn_seconds - self.time_used if is_timed else None
        if tournament := self.running:
            return tournament.deal_time(self.people, self.since, self.turn_seconds)
        if not (bets := [person.bet_at for person in people if person.bet_at is not None]):
            return None
        return max(*bets, min(bets) + (self.turn_seconds if any(person.is_awaited for person in people) else 0))

    def has_live_hand(self, seat: int) -> bool:
        return bool(seat in self.present and self.game.open_round and self.game.boxes_of(seat))

    def act(
        self, seat: int, action: Action, bets: Sequence[Bet], now: float, strategy: Strategy, *, automatic: bool = False
    ) -> "Room":
        game = self.game.act(seat, action, bets, automatic=automatic)
        room = self._replace(game=game)._record_action(seat, action).with_person(seat, active_at=now)
        room = room.with_person(seat, bet_at=now, away=False) if action == "deal" else room.with_full_clock(now)
        return room.advance(self, now, strategy)

    def with_bet_changed(self, seat: int, bets: Sequence[Bet] | None, now: float) -> "Room":
        """Replace a bet that has not been dealt or, with None, take it back. Neither counts as an action."""
        if not self.game.seats[seat].bets:
            raise NotNow(
                "This seat has no bet that is waiting for the deal: none was placed, or the cards have been dealt.",
                self.game.allowed_actions(seat),
            )
        room = self.next_version().with_person(seat, active_at=now, away=False)
        return room._without_bet(seat) if bets is None else room._replace(game=room.game.with_bets(seat, bets))

    def with_reaction(self, seat: int, reaction: str, now: float) -> "Room":
        return self.next_version().with_person(seat, reacted_at=now).with_notice("reaction", seat, reaction)

    def leave(self, seat: int, now: float, strategy: Strategy, lost: LossReason | None = None) -> "Room":
        return self.next_version().with_leaver(seat, now, lost).advance(self, now, strategy)

    def without_leavers(self, now: float) -> "Room":
        """Free the seats of players who have left, once their round is over."""
        room = self
        for seat, person in self.people.items():
            if person.gone and not (self.game.open_round and self.game.boxes_of(seat)):
                people = {other: stays for other, stays in room.people.items() if other != seat}
                room = room._replace(people=people, since=room.since if people else max(room.since, now))
        return room

    # The steps below are parts of a change, and leave the version as it is.

    def advance(self, before: "Room", now: float, strategy: Strategy) -> "Room":
        """Deal and make automatic moves, until a player who is present must bet or decide."""
        room = self
        if not before.game.open_round:
            room = room._finished_if_decided(now)
            if (deadline := room.deadline) is not None and deadline <= now:
                if (tournament := room.running) and not tournament.still_in.keys() & room.people:
                    return room._played_out_by_bots(now, strategy)
                room = room._dealt(now)
        room = room._with_automatic_moves(now, strategy)
        waited = [seat for seat in room.people if before.game.phase_of(seat) == "waiting"]
        room = room._replace(people=room.people | {seat: room.people[seat]._replace(active_at=now) for seat in waited})
        return room._between_rounds(now) if round_ended(before.game, room.game) else room

    def next_version(self) -> "Room":
        return self._replace(game=self.game.next_version())

    def with_person(self, seat: int, **changes: Any) -> "Room":
        return self._replace(people=self.people | {seat: self.people[seat]._replace(**changes)})

    def with_notice(self, kind: NoticeType, seat: int, reaction: str | None = None) -> "Room":
        notice = Notice(self.version, kind, seat, self.people[seat].identity, reaction)
        return self._replace(notices=(*recent(self.notices, self.version), notice))

    def with_leaver(self, seat: int, now: float, lost: LossReason | None = None) -> "Room":
        """A bet that has not been dealt is returned."""
        room = self._without_bet(seat).with_person(seat, gone=True, away=True, lost=lost)
        room = room._replace(tournament=self.tournament and self.tournament.without(seat))
        return room.with_notice(lost or "left", seat).with_clock_from(self, now)

    def with_minimum_bet(self, seat: int, now: float) -> "Room":
        """Place a tournament's minimum for a person who has not bet. It counts as their move, so a late bet fails."""
        game = self.game.with_bets(seat, [Bet(self.game.rules.min_bet)])
        return self._replace(game=game)._record_action(seat, None).with_person(seat, bet_at=now)

    def with_full_clock(self, now: float) -> "Room":
        return self._replace(since=now, time_used=0, hurried=False)

    def with_clock_from(self, before: "Room", now: float) -> "Room":
        """The turn's clock pauses while a player is alone and resumes when another joins, so rejoining gains no time.

        After a long pause it restarts, or the player who was alone might find it nearly run out.
        """
        if not self.game.open_round or (before.deadline is None) == (self.deadline is None):
            return self
        if self.deadline is None:
            return self._replace(since=now, time_used=self.time_used + now - self.since)
        return self.with_full_clock(now) if self.since + _LONGEST_CLOCK_PAUSE <= now else self._replace(since=now)

    def _dealt(self, now: float) -> "Room":
        room, first_seat = self, 0
        if tournament := self.running:
            first_seat = tournament.next_first_seat
            room = room._replace(tournament=tournament._replace(last_first_seat=first_seat))
            for seat in tournament.still_in.keys() & self.people:
                if not self.game.seats[seat].bets:
                    room = room.with_minimum_bet(seat, now)
        game = room.game
        for seat, chips in (tournament.bots_bets(game.rules) if tournament else dict.fromkeys(self.bots)).items():
            game = game.with_bets(seat, [Bet(chips)])
        game = game.dealt(first_seat)
        people = {seat: one._replace(away=one.away or one.is_awaited, bet_at=None) for seat, one in room.people.items()}
        return room._replace(game=game, people=people, notices=recent(room.notices, game.version)).with_full_clock(now)

    def _with_automatic_moves(self, now: float, strategy: Strategy) -> "Room":
        room = self
        while round_ := room.game.open_round:
            seat = round_.active_box.seat
            if seat not in room.people or room.game.seats[seat].joined_mid_round:  # the hand is a bot's
                room = room._replace(game=room.game.moved(strategy(room.game.rules, round_)))
            elif room.people[seat].away:
                game = room.game.moved(passive_move(round_.phase), automatic=True)
                room = room._replace(game=game).with_full_clock(now)._record_action(seat, None)
            else:
                break
        return room

    def _between_rounds(self, now: float) -> "Room":
        room = self
        for seat, person in self.people.items():
            if person.bet_at is not None:
                room = room.with_person(seat, bet_at=now + RESULTS_PAUSE)
            elif not self.game.seats[seat].can_pay(self.game.rules.min_stake):
                room = room.with_person(seat, away=True)
        if not (tournament := self.running):
            return room
        room = room._replace(tournament=tournament.after_round(self.game))
        return room.with_full_clock(now + RESULTS_PAUSE)._finished_if_decided(now)

    def _played_out_by_bots(self, now: float, strategy: Strategy) -> "Room":
        """Once only bots are left in a tournament, play its remaining rounds in batches, without pauses."""
        room = self
        for _ in range(_BOT_ROUNDS_PER_STEP):
            if room.running:
                room = room._dealt(now)._with_automatic_moves(now, strategy)._between_rounds(now)
        return room

    def _finished_if_decided(self, now: float) -> "Room":
        if not ((tournament := self.running) and tournament.is_decided):
            return self
        room = self._replace(tournament=tournament._replace(state="finished"), game=self.game._replace(closed=True))
        for seat in self.people:
            room = room._without_bet(seat).with_person(seat, active_at=now)
        return room.with_full_clock(now)

    def _without_bet(self, seat: int) -> "Room":
        game = self.game.with_seat(seat, self.game.seats[seat]._replace(bets=()))
        return self._replace(game=game).with_person(seat, bet_at=None)

    def _record_action(self, seat: int, action: Action | None) -> "Room":
        return self.with_person(
            seat, acted_in=self.version, times_acted=self.people[seat].times_acted + 1, last_action=action
        )
