"""Whom a room waits for, and until when."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack.game.actions import passive_move
from blackjack.game.bets import Bet
from blackjack.game.game import Game
from blackjack.inputs.card_text import parse_card
from blackjack.room import Person, Room, SeatTaken
from blackjack.storage.room_snapshots import dump_room, load_room
from tests.notation import rules_of
from tests.strategies import any_rules, pick, random_bets

TEN_CHIPS = (Bet(10),)
TWO = "10S 9S 6H 10D 9D KH 9C"
"""Two seats stay on 20 and 18, and the dealer busts."""


def timid(rules, round_):
    return passive_move(round_.phase)


class Evening:
    """A room, stepped as the casino steps it, with a clock that the test moves."""

    def __init__(self, people, cards="", seats=3, bots=0, rules=None, turn_seconds=20, bankroll=None):
        game = Game.start(rules or rules_of("vegas-strip"), b"secret", tuple(map(parse_card, cards.split())))
        self.now = 1000.0
        self.room = Room("id", "table", False, False, False, turn_seconds, bots, game.shared_by(seats), {}, self.now)
        for _ in range(people):
            self.sit(bankroll=bankroll)

    def sit(self, wanted=None, owner=None, bankroll=None):
        person = Person(f"game {self.room.version}", owner, owner)
        seat = self.room.seat_for(wanted, person, self.now)
        if self.room.has_live_hand(seat):
            self.room = self.room.hurrying(self.now)
            raise SeatTaken
        if seat in self.room.people:
            self.leave(seat)
        self.room = self.room.with_newcomer(seat, person, bankroll, self.now)
        return seat

    def play(self, moves, bets=TEN_CHIPS):
        """`"0:deal 1:hit"`."""
        for move in moves.split():
            seat, action = move.split(":")
            self._keep(self.room.act(int(seat), action, bets, self.now, timid))
        return self

    def leave(self, seat):
        self._keep(self.room.leave(seat, self.now, timid))

    def wait(self, seconds):
        end = self.now + seconds
        while self.room.people and self.room.due <= end:
            self.now, version = max(self.now, self.room.due), self.room.version
            self._keep(self.room.at(self.now, 0, timid))
            assert self.room.version == version + 1
        self.now = end
        return self

    def _keep(self, room):
        self.room = room.without_leavers(self.now)

    @property
    def phases(self):
        people = sorted(self.room.people.items())
        return ", ".join(self.room.game.phase_of(seat) + " away" * person.away for seat, person in people)

    @property
    def seconds_left(self):
        return self.room.deadline and self.room.deadline - self.now


def test_the_cards_come_when_all_have_bet_and_bots_act_within_that_step():
    evening = Evening(2, "8S 10S 9S 6H 8D 10D 9D KH", bots=1).play("1:deal")
    assert (evening.phases, evening.seconds_left, evening.room.game.round) == ("waiting, ready", 20, None)
    game = evening.play("2:deal").room.game
    assert (evening.phases, game.version, game.round.moves) == ("playing, waiting", 4, ((0, "stay"),))
    assert [box.bet.chips for box in game.round.boxes] == [1, 10, 10]


def test_whoever_has_not_bet_in_time_sits_the_round_out_and_is_not_waited_for_again():
    evening = Evening(3, TWO).wait(500).play("0:deal").wait(15).play("2:deal")
    assert evening.wait(4.9).phases == "waiting, ready, waiting"
    assert evening.wait(0.1).phases == "playing, ready away, waiting"
    assert evening.play("0:stay 2:stay 0:deal 2:deal").room.game.round_number == 2


def test_each_decision_has_its_time_and_then_the_seat_is_played_out_until_it_bets():
    evening = Evening(2, "8S 9S 6H 8D 9D KH 2S 3S 9C").play("0:deal 1:deal").wait(19).play("0:split")
    assert evening.wait(19).phases == "playing, waiting"
    assert (evening.wait(1).phases, evening.seconds_left) == ("waiting away, playing", 20)
    round_ = evening.play("1:stay").room.game.round
    assert (round_.moves, round_.automatic) == (((0, "split"), (0, "stay"), (0, "stay"), (1, "stay")), (1, 2))
    assert evening.play("0:deal").phases == "waiting, finished"


def test_a_clock_that_strikes_a_little_late_strikes_once():
    evening = Evening(2, TWO).play("0:deal 1:deal")
    late = evening.room.at(evening.now + 21, 0, timid)
    assert (late.game.round.moves, late.deadline) == (((0, "stay"),), evening.now + 41)
    assert late.at(evening.now + 21, 0, timid) is late


@pytest.mark.parametrize("moves", ["0:deal", "0:deal 1:deal"])
@pytest.mark.parametrize(("now", "outage_ended", "deadline"), [(1010, 1009, 1029), (1021, 1021, 1041), (9000, 0, 9020)])
def test_after_an_outage_or_a_deadline_that_no_one_saw_to_the_clock_starts_full(moves, now, outage_ended, deadline):
    before = Evening(2, TWO).play(moves).room
    room = before.at(now, outage_ended, timid)
    assert (room.version, room.game.round, room.deadline) == (before.version + 1, before.game.round, deadline)
    assert room.at(now, outage_ended, timid) is room


@pytest.mark.parametrize("by_deleting_the_account", [False, True])
def test_leaving_and_sitting_down_again_gains_no_time(by_deleting_the_account):
    evening = Evening(1, "10S 6H 6D KH 9C").play("0:deal")
    for seconds_left in (20, 14, 8, 2):
        seat = evening.sit(owner="friend")
        assert evening.seconds_left == seconds_left
        evening.wait(6)
        if by_deleting_the_account:
            evening.room = evening.room.forgetting("friend", evening.now)
        else:
            evening.leave(seat)
        evening.wait(1)
    assert evening.phases == "finished away"


@pytest.mark.parametrize("alone_for", [1, 119, 121])
def test_no_coming_and_going_holds_a_hand_much_past_the_idle_limit(alone_for):
    evening = Evening(1, "10S 6H 6D KH 9C").play("0:deal")
    while evening.now < 1000 + 30 * 60 + 20:
        evening.leave(evening.sit())
        evening.wait(alone_for)
    assert not evening.room.game.open_round


def test_a_clock_that_has_long_stood_starts_full():
    evening = Evening(1, "10S 6H 10D KH").play("0:deal")
    visitor = evening.sit()
    evening.wait(19).leave(visitor)
    evening.wait(120).sit()
    assert evening.seconds_left == 20


def test_a_hurried_player_who_moves_keeps_the_seat_and_is_rid_of_the_clock():
    evening = Evening(1, "2S 6H 3D KH 2C", seats=1).play("0:deal").wait(120)
    with pytest.raises(SeatTaken):
        evening.sit()
    assert evening.wait(19).play("0:hit").seconds_left is None
    with pytest.raises(SeatTaken):
        evening.sit()
    assert (evening.phases, evening.seconds_left) == ("playing", None)


def test_the_clock_runs_only_in_company_and_starts_full_when_that_comes():
    evening = Evening(1, "10S 6H 10D KH").play("0:deal").wait(100)
    assert (evening.phases, evening.seconds_left) == ("playing", None)
    evening.sit()
    assert (evening.phases, evening.seconds_left) == ("playing, ready away", 20)
    evening.wait(5).sit()
    assert evening.seconds_left == 15
    evening.leave(1), evening.leave(2)
    assert evening.seconds_left is None


@pytest.mark.parametrize("turn_seconds", [1, 20])
def test_a_bet_put_down_during_a_round_counts_three_seconds_after_it(turn_seconds):
    evening = Evening(1, "10S 6H 10D KH", turn_seconds=turn_seconds).play("0:deal")
    evening.sit()
    evening.play("1:deal 0:stay 0:deal")
    assert (evening.wait(2.9).phases, evening.room.game.round_number) == ("waiting, waiting", 1)
    assert [box.seat for box in evening.wait(0.1).room.game.round.boxes] == [0, 1]


def test_a_seat_that_cannot_pay_is_away():
    evening = Evening(2, "10S 10D 10H 8S KD 9H", bankroll=10).play("0:deal 1:deal 0:stay 1:stay")
    assert (evening.phases, evening.room.game.allowed_actions(0)) == ("finished away, finished", ())
    assert [box.seat for box in evening.play("1:deal").room.game.round.boxes] == [1]


def test_a_leaver_takes_back_a_bet_and_is_not_waited_for():
    evening = Evening(3, TWO).play("0:deal 1:deal")
    evening.leave(0)
    assert evening.phases == "waiting, ready"
    evening.leave(2)
    assert [box.seat for box in evening.room.game.round.boxes] == [1]


def test_a_leaver_in_mid_round_stays_and_keeps_the_seat_until_it_is_paid():
    evening = Evening(2, TWO, seats=2).play("0:deal 1:deal")
    evening.leave(1)
    with pytest.raises(SeatTaken):
        evening.sit()
    round_ = evening.play("0:stay").room.game.round
    assert ([box.net.chips for box in round_.boxes], round_.automatic) == ([10, 10], (1,))
    assert evening.sit(bankroll=50) == 1
    game = evening.room.game
    assert (evening.phases, game.round.boxes_of(1), game.bankroll_of(1).chips) == ("finished, ready away", [], 50)


def test_a_seat_is_refused_with_the_cause():
    evening = Evening(0, seats=4, bots=1)
    assert evening.sit(2, owner="one") == 2
    for wanted, owner, cause in [(0, None, "free: 1, 3"), (2, None, "Seat 2 is taken"), (1, "one", "already")]:
        with pytest.raises(SeatTaken, match=cause):
            evening.sit(wanted, owner)


def test_in_a_full_room_the_longest_idle_gives_way_and_time_spent_waiting_does_not_count():
    evening = Evening(3, TWO, turn_seconds=600).play("0:deal 2:deal").wait(119)
    with pytest.raises(SeatTaken):
        evening.sit()
    assert evening.wait(1).sit() == 1
    assert evening.phases == "playing, ready away, waiting"
    evening.play("1:deal").wait(300).play("0:stay 2:stay").wait(119)
    with pytest.raises(SeatTaken):
        evening.sit()
    assert evening.wait(1).sit(2) == 2


def test_an_idle_seat_leaves_anyway_after_a_clock_and_an_empty_room_is_due_a_day_later():
    evening = Evening(1, "10S 6H 10D KH 9C").play("0:deal")
    assert (evening.wait(30 * 60).phases, evening.seconds_left) == ("playing", 20)
    assert (evening.wait(20).phases, evening.room.game.round.boxes[0].net.chips) == ("", 10)
    assert evening.room.due == evening.now + 24 * 3600


@given(any_rules, st.integers().map(Random))
def test_no_room_is_ever_stuck_and_each_comes_back_as_it_was_stored(rules, random):
    seats = random.randint(1, rules.most_boxes)
    evening = Evening(0, seats=seats, bots=random.randrange(seats), rules=rules, turn_seconds=random.choice([1, 20]))
    for _ in range(60):
        before, chance = evening.room, random.random()
        able = [seat for seat in before.present if before.game.allowed_actions(seat)]
        if chance < 0.15 or not before.present:
            with suppress(SeatTaken):
                evening.sit(owner=str(chance), bankroll=2 * rules.max_bet if rules.betting and chance < 0.07 else None)
        elif chance < 0.2:
            evening.leave(random.choice(list(before.present)))
        elif chance < 0.23:
            evening.room = before.forgetting(random.choice(list(before.present.values())).owner, evening.now)
            evening.wait(0)
        elif chance < 0.4 or not able:
            evening.wait(random.choice([0.5, 3, 20, 200, 2000]))
        else:
            seat = random.choice(able)
            action = pick(random, before.game.allowed_actions(seat))
            evening.play(f"{seat}:{action}", random_bets(before.game, seat, random, 1))
        room = evening.room
        assert load_room("id", dump_room(room)) == room
        assert room.due > evening.now
        if round_ := room.game.open_round:
            assert not room.people[round_.active_box.seat].away
        if any(room.game.phase_of(seat) == "waiting" for seat in room.present):
            assert room.deadline is not None
        for seat, person in room.people.items():
            assert bool(room.game.seats[seat].bets) == (person.bet_at is not None)
