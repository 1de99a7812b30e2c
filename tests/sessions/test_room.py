"""A room's turns, timeouts and seats."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.game.actions import passive_move
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.inputs.card_text import parse_card
from blackjack.sessions.common import Person
from blackjack.sessions.room import Room, SeatTaken
from blackjack.storage.room_snapshots import dump_room, load_room
from tests.notation import rules_of
from tests.strategies import any_rules, pick, random_bets

TEN_CHIPS = (Bet(10),)
TWO = "10S 9S 6H 10D 9D KH 9C"
"""Two seats stay on 20 and 18, and the dealer busts."""


def passive(rules, round_):
    return passive_move(round_.phase)


class Driver:
    """Drives a room as the server does, with a clock that the test advances."""

    def __init__(self, people, cards="", seats=3, bots=0, rules=None, turn_seconds=20, bankroll=None):
        game = Game.start(rules or rules_of("vegas-strip"), b"secret", tuple(map(parse_card, cards.split())))
        self.now = 1000.0
        self.room = Room("id", "table", "standard", False, turn_seconds, bots, game.shared_by(seats), {}, self.now)
        for _ in range(people):
            self.sit(bankroll=bankroll)

    def sit(self, wanted=None, owner=None, bankroll=None):
        person = Person(f"game {self.room.version}", owner, owner)
        seat = self.room.seat_for(wanted, person, self.now)
        if self.room.has_live_hand(seat):
            self.room = self.room.hurry(self.now)
            raise SeatTaken
        if seat in self.room.people:
            self.leave(seat)
        self.room = self.room.with_new_player(seat, person, bankroll, self.now)
        return seat

    def play(self, moves, bets=TEN_CHIPS):
        """`"0:deal 1:hit"`."""
        for move in moves.split():
            seat, action = move.split(":")
            self._store(self.room.act(int(seat), action, bets, self.now, passive))
        return self

    def leave(self, seat):
        self._store(self.room.leave(seat, self.now, passive))

    def wait(self, seconds):
        end = self.now + seconds
        while self.room.people and self.room.due <= end:
            self.now, version = max(self.now, self.room.due), self.room.version
            self._store(self.room.after_timeouts(self.now, 0, passive))
            assert self.room.version == version + 1
        self.now = end
        return self

    def _store(self, room):
        self.room = room.without_leavers(self.now)

    @property
    def phases(self):
        people = sorted(self.room.people.items())
        return ", ".join(self.room.game.phase_of(seat) + " away" * person.away for seat, person in people)

    @property
    def seconds_left(self):
        return self.room.deadline and self.room.deadline - self.now


def test_the_cards_come_when_all_have_bet_and_bots_act_within_that_step():
    driver = Driver(2, "8S 10S 9S 6H 8D 10D 9D KH", bots=1).play("1:deal")
    assert (driver.phases, driver.seconds_left, driver.room.game.round) == ("waiting, ready", 20, None)
    game = driver.play("2:deal").room.game
    assert (driver.phases, game.version, game.round.moves) == ("playing, waiting", 4, ((0, "stay"),))
    assert [box.bet.chips for box in game.round.boxes] == [1, 10, 10]


def test_whoever_has_not_bet_in_time_sits_the_round_out_and_is_not_waited_for_again():
    driver = Driver(3, TWO).wait(500).play("0:deal").wait(15).play("2:deal")
    assert driver.wait(4.9).phases == "waiting, ready, waiting"
    assert driver.wait(0.1).phases == "playing, ready away, waiting"
    assert driver.play("0:stay 2:stay 0:deal 2:deal").room.game.round_number == 2


def test_each_decision_has_its_time_and_then_the_seat_is_played_out_until_it_bets():
    driver = Driver(2, "8S 9S 6H 8D 9D KH 2S 3S 9C").play("0:deal 1:deal").wait(19).play("0:split")
    assert driver.wait(19).phases == "playing, waiting"
    assert (driver.wait(1).phases, driver.seconds_left) == ("waiting away, playing", 20)
    round_ = driver.play("1:stay").room.game.round
    assert (round_.moves, round_.automatic) == (((0, "split"), (0, "stay"), (0, "stay"), (1, "stay")), (1, 2))
    assert driver.play("0:deal").phases == "waiting, finished"


def test_a_timeout_that_is_handled_a_little_late_is_applied_once():
    driver = Driver(2, TWO).play("0:deal 1:deal")
    late = driver.room.after_timeouts(driver.now + 21, 0, passive)
    assert (late.game.round.moves, late.deadline) == (((0, "stay"),), driver.now + 41)
    assert late.after_timeouts(driver.now + 21, 0, passive) is late


@pytest.mark.parametrize("moves", ["0:deal", "0:deal 1:deal"])
@pytest.mark.parametrize(("now", "outage_ended", "deadline"), [(1010, 1009, 1029), (1021, 1021, 1041), (9000, 0, 9020)])
def test_after_an_outage_or_an_unhandled_deadline_the_clock_restarts(moves, now, outage_ended, deadline):
    before = Driver(2, TWO).play(moves).room
    room = before.after_timeouts(now, outage_ended, passive)
    assert (room.version, room.game.round, room.deadline) == (before.version + 1, before.game.round, deadline)
    assert room.after_timeouts(now, outage_ended, passive) is room


@pytest.mark.parametrize("by_deleting_the_account", [False, True])
def test_leaving_and_sitting_down_again_gains_no_time(by_deleting_the_account):
    driver = Driver(1, "10S 6H 6D KH 9C").play("0:deal")
    for seconds_left in (20, 14, 8, 2):
        seat = driver.sit(owner="friend")
        assert driver.seconds_left == seconds_left
        driver.wait(6)
        if by_deleting_the_account:
            driver.room = driver.room.without_player("friend", driver.now)
        else:
            driver.leave(seat)
        driver.wait(1)
    assert driver.phases == "finished away"


@pytest.mark.parametrize("alone_for", [1, 119, 121])
def test_visitors_cannot_keep_a_hand_open_much_past_the_idle_limit(alone_for):
    driver = Driver(1, "10S 6H 6D KH 9C").play("0:deal")
    while driver.now < 1000 + 30 * 60 + 20:
        driver.leave(driver.sit())
        driver.wait(alone_for)
    assert not driver.room.game.open_round


def test_a_clock_restarts_after_a_long_pause():
    driver = Driver(1, "10S 6H 10D KH").play("0:deal")
    visitor = driver.sit()
    driver.wait(19).leave(visitor)
    driver.wait(120).sit()
    assert driver.seconds_left == 20


def test_a_hurried_player_who_moves_keeps_the_seat_and_the_clock_stops():
    driver = Driver(1, "2S 6H 3D KH 2C", seats=1).play("0:deal").wait(120)
    with pytest.raises(SeatTaken):
        driver.sit()
    assert driver.wait(19).play("0:hit").seconds_left is None
    with pytest.raises(SeatTaken):
        driver.sit()
    assert (driver.phases, driver.seconds_left) == ("playing", None)


def test_the_clock_runs_only_with_other_players_and_starts_when_one_joins():
    driver = Driver(1, "10S 6H 10D KH").play("0:deal").wait(100)
    assert (driver.phases, driver.seconds_left) == ("playing", None)
    driver.sit()
    assert (driver.phases, driver.seconds_left) == ("playing, ready away", 20)
    driver.wait(5).sit()
    assert driver.seconds_left == 15
    driver.leave(1), driver.leave(2)
    assert driver.seconds_left is None


@pytest.mark.parametrize("turn_seconds", [1, 20])
def test_a_bet_placed_during_a_round_counts_three_seconds_after_it(turn_seconds):
    driver = Driver(1, "10S 6H 10D KH", turn_seconds=turn_seconds).play("0:deal")
    driver.sit()
    driver.play("1:deal 0:stay 0:deal")
    assert (driver.wait(2.9).phases, driver.room.game.round_number) == ("waiting, waiting", 1)
    assert [box.seat for box in driver.wait(0.1).room.game.round.boxes] == [0, 1]


def test_a_seat_that_cannot_pay_is_away():
    driver = Driver(2, "10S 10D 10H 8S KD 9H", bankroll=10).play("0:deal 1:deal 0:stay 1:stay")
    assert (driver.phases, driver.room.game.allowed_actions(0)) == ("finished away, finished", ())
    assert [box.seat for box in driver.play("1:deal").room.game.round.boxes] == [1]


def test_a_leaver_takes_back_a_bet_and_is_not_waited_for():
    driver = Driver(3, TWO).play("0:deal 1:deal")
    driver.leave(0)
    assert driver.phases == "waiting, ready"
    driver.leave(2)
    assert [box.seat for box in driver.room.game.round.boxes] == [1]


def test_a_leaver_in_mid_round_stays_and_keeps_the_seat_until_it_is_paid():
    driver = Driver(2, TWO, seats=2).play("0:deal 1:deal")
    driver.leave(1)
    with pytest.raises(SeatTaken):
        driver.sit()
    round_ = driver.play("0:stay").room.game.round
    assert ([box.net.chips for box in round_.boxes], round_.automatic) == ([10, 10], (1,))
    assert driver.sit(bankroll=50) == 1
    game = driver.room.game
    assert (driver.phases, game.round.boxes_of(1), game.bankroll_of(1).chips) == ("finished, ready away", [], 50)


def test_a_seat_is_refused_with_the_cause():
    driver = Driver(0, seats=4, bots=1)
    assert driver.sit(2, owner="one") == 2
    for wanted, owner, cause in [(0, None, "free: 1, 3"), (2, None, "Seat 2 is taken"), (1, "one", "already")]:
        with pytest.raises(SeatTaken, match=cause):
            driver.sit(wanted, owner)


def test_in_a_full_room_the_longest_idle_is_replaced_and_time_spent_waiting_does_not_count():
    driver = Driver(3, TWO, turn_seconds=600).play("0:deal 2:deal").wait(119)
    with pytest.raises(SeatTaken):
        driver.sit()
    assert driver.wait(1).sit() == 1
    assert driver.phases == "playing, ready away, waiting"
    driver.play("1:deal").wait(300).play("0:stay 2:stay").wait(119)
    with pytest.raises(SeatTaken):
        driver.sit()
    assert driver.wait(1).sit(2) == 2


def test_an_idle_player_is_removed_after_a_last_turn_and_an_empty_room_is_due_a_day_later():
    driver = Driver(1, "10S 6H 10D KH 9C").play("0:deal")
    assert (driver.wait(30 * 60).phases, driver.seconds_left) == ("playing", 20)
    assert (driver.wait(20).phases, driver.room.game.round.boxes[0].net.chips) == ("", 10)
    assert driver.room.due == driver.now + 24 * 3600


@given(any_rules, st.integers().map(Random))
def test_no_room_is_ever_stuck_and_each_comes_back_as_it_was_stored(rules, random):
    seats = random.randint(1, rules.max_table_boxes)
    driver = Driver(0, seats=seats, bots=random.randrange(seats), rules=rules, turn_seconds=random.choice([1, 20]))
    for _ in range(60):
        before, chance = driver.room, random.random()
        can_act = [seat for seat in before.present if before.game.allowed_actions(seat)]
        if chance < 0.15 or not before.present:
            with suppress(SeatTaken):
                driver.sit(owner=str(chance), bankroll=2 * rules.max_bet if rules.betting and chance < 0.07 else None)
        elif chance < 0.2:
            driver.leave(random.choice(list(before.present)))
        elif chance < 0.23:
            driver.room = before.without_player(random.choice(list(before.present.values())).owner, driver.now)
            driver.wait(0)
        elif chance < 0.4 or not can_act:
            driver.wait(random.choice([0.5, 3, 20, 200, 2000]))
        else:
            seat = random.choice(can_act)
            action = pick(random, before.game.allowed_actions(seat))
            driver.play(f"{seat}:{action}", random_bets(before.game, seat, random, 1))
        room = driver.room
        assert load_room("id", dump_room(room)) == room
        assert room.due > driver.now
        if round_ := room.game.open_round:
            assert not room.people[round_.active_box.seat].away
        if any(room.game.phase_of(seat) == "waiting" for seat in room.present):
            assert room.deadline is not None
        for seat, person in room.people.items():
            assert bool(room.game.seats[seat].bets) == (person.bet_at is not None)
