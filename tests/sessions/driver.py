"""Drives a room as the server does, with a clock that the test advances."""

from blackjack.game.actions import passive_move
from blackjack.game.bets import Bet
from blackjack.inputs.card_text import parse_card
from blackjack.sessions import hosting, seating, timeouts
from blackjack.sessions.common import Person
from blackjack.sessions.set_up import RoomOptions, SetUp
from tests.notation import rules_of

TEN_CHIPS = (Bet(10),)
TWO = "10S 9S 6H 10D 9D KH 9C"
"""Two seats stay on 20 and 18, and the dealer busts."""


def passive(rules, round_):
    return passive_move(round_.phase)


class Driver:
    def __init__(
        self,
        people,
        cards="",
        seats=3,
        bots=0,
        rules=None,
        turn_seconds=20,
        bankroll=None,
        tournament=None,
        strategy=passive,
    ):
        set_up = SetUp("table", rules or rules_of("vegas-strip"), "secret", tuple(map(parse_card, cards.split())))
        self.now, self.strategy = 1000.0, strategy
        self.room = set_up.room(RoomOptions(seats, bots, turn_seconds, tournament=tournament), "host", self.now)
        for _ in range(people):
            self.sit(bankroll=bankroll)

    def sit(self, wanted=None, owner=None, bankroll=None):
        person = Person(f"game {self.room.version}", owner, owner)
        seat = seating.seat_for(self.room, wanted, person, self.now)
        if self.room.has_live_hand(seat):
            self.room = timeouts.hurried(self.room, self.now)
            raise seating.SeatTaken
        if seat in self.room.people:
            self.leave(seat)
        self.room = seating.with_new_player(self.room, seat, person, bankroll, self.now)
        return seat

    def play(self, moves, bets=TEN_CHIPS):
        """`"0:deal 1:25 0:hit"`, where a number is a deal with that bet."""
        for move in moves.split():
            seat, action = move.split(":")
            step = ("deal", [Bet(int(action))]) if action.isdecimal() else (action, bets)
            self._store(self.room.act(int(seat), *step, self.now, self.strategy))
        return self

    def change_bet(self, seat, bets):
        return self._store(self.room.with_bet_changed(seat, bets, self.now))

    def leave(self, seat):
        return self._store(self.room.leave(seat, self.now, self.strategy))

    def change(self, bots=None, turn_seconds=None):
        return self._store(hosting.changed(self.room, bots, turn_seconds, self.now))

    def skip(self, seat):
        return self._store(hosting.skipped(self.room, seat, self.now, self.strategy))

    def remove(self, seat):
        return self._store(hosting.removed(self.room, seat, self.now, self.strategy))

    def start(self):
        return self._store(hosting.started(self.room, self.now))

    def wait(self, seconds):
        end = self.now + seconds
        while not timeouts.is_deserted(self.room) and (due := timeouts.due(self.room)) <= end:
            self.now, version = max(self.now, due), self.room.version
            self._store(timeouts.after_timeouts(self.room, self.now, 0, self.strategy))
            assert self.room.version == version + 1
        self.now = end
        return self

    def _store(self, room):
        self.room = room.without_leavers(self.now)
        return self

    @property
    def phases(self):
        people = sorted(self.room.people.items())
        return ", ".join(self.room.game.phase_of(seat) + " away" * person.away for seat, person in people)

    @property
    def seconds_left(self):
        return self.room.deadline and self.room.deadline - self.now

    @property
    def bets(self):
        """(seat, chips) of the boxes on the table, in the order of play."""
        return [(box.seat, box.bet.chips) for box in self.room.game.round.boxes]
