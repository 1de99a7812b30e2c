"""A room's turns, timeouts and seats."""

import pytest

from blackjack.game.bets import Bet, BetError
from blackjack.sessions.common import NotNow
from blackjack.sessions.seating import SeatTaken, without_player
from blackjack.sessions.timeouts import after_timeouts, due
from tests.sessions.driver import TWO, Driver, passive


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
    late = after_timeouts(driver.room, driver.now + 21, 0, passive)
    assert (late.game.round.moves, late.deadline) == (((0, "stay"),), driver.now + 41)
    assert after_timeouts(late, driver.now + 21, 0, passive) is late


@pytest.mark.parametrize("moves", ["0:deal", "0:deal 1:deal"])
@pytest.mark.parametrize(("now", "outage_ended", "deadline"), [(1010, 1009, 1029), (1021, 1021, 1041), (9000, 0, 9020)])
def test_after_an_outage_or_an_unhandled_deadline_the_clock_restarts(moves, now, outage_ended, deadline):
    before = Driver(2, TWO).play(moves).room
    room = after_timeouts(before, now, outage_ended, passive)
    assert (room.version, room.game.round, room.deadline) == (before.version + 1, before.game.round, deadline)
    assert after_timeouts(room, now, outage_ended, passive) is room


@pytest.mark.parametrize("by_deleting_the_account", [False, True])
def test_leaving_and_sitting_down_again_gains_no_time(by_deleting_the_account):
    driver = Driver(1, "10S 6H 6D KH 9C").play("0:deal")
    for seconds_left in (20, 14, 8, 2):
        seat = driver.sit(owner="friend")
        assert driver.seconds_left == seconds_left
        driver.wait(6)
        if by_deleting_the_account:
            driver.room = without_player(driver.room, "friend", driver.now)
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
    assert (driver.phases, driver.seconds_left) == ("playing, ready", 20)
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
    assert (driver.phases, game.round.boxes_of(1), game.bankroll_of(1).chips) == ("finished, ready", [], 50)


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
    assert driver.phases == "playing, ready, waiting"
    driver.play("1:deal").wait(300).play("0:stay 2:stay").wait(119)
    with pytest.raises(SeatTaken):
        driver.sit()
    assert driver.wait(1).sit(2) == 2


def test_an_idle_player_is_removed_after_a_last_turn_and_an_empty_room_is_due_a_day_later():
    driver = Driver(1, "10S 6H 10D KH 9C").play("0:deal")
    assert (driver.wait(30 * 60).phases, driver.seconds_left) == ("playing", 20)
    assert (driver.wait(20).phases, driver.room.game.round.boxes[0].net.chips) == ("", 10)
    assert due(driver.room) == driver.now + 24 * 3600


@pytest.mark.parametrize("before_sitting", ["0:deal", "0:deal 0:stay"])
def test_someone_who_sits_down_late_is_waited_for_like_the_others(before_sitting):
    driver = Driver(1, "10S 6H 10D KH 9C").play(before_sitting)
    driver.sit()
    driver.play("0:deal" if "stay" in before_sitting else "0:stay 0:deal")
    assert (driver.phases, driver.room.waiting_for, driver.seconds_left) == ("waiting, ready", [1], 20)


def test_a_bet_is_changed_or_taken_back_until_the_deal_and_neither_is_an_action():
    driver = Driver(2, TWO, bankroll=100).play("0:deal").wait(5)
    acted = driver.room.people[0].times_acted, driver.room.people[0].acted_in
    with pytest.raises(BetError):
        driver.change_bet(0, [Bet(101)])
    game = driver.change_bet(0, [Bet(100)]).room.game
    assert (game.bankroll_of(0).chips, game.last_action, driver.phases, driver.seconds_left) == (
        0,
        None,
        "waiting, ready",
        15,
    )
    game = driver.change_bet(0, None).room.game
    assert (game.bankroll_of(0).chips, driver.phases, driver.seconds_left) == (100, "ready, ready", None)
    assert (driver.room.people[0].times_acted, driver.room.people[0].acted_in) == acted
    driver.play("1:deal").change_bet(1, [Bet(30)]).play("0:deal")
    assert [box.bet.chips for box in driver.room.game.round.boxes] == [10, 30]
    for bets in ([Bet(5)], None):
        with pytest.raises(NotNow, match="dealt"):
            driver.change_bet(1, bets)


def test_in_a_full_room_a_person_takes_a_bots_seat_before_an_idle_persons():
    driver = Driver(1, seats=4, bots=3).wait(600)
    with pytest.raises(SeatTaken, match="one of these: 0, 1, 2"):
        driver.sit(owner="late", wanted=4)
    assert (driver.sit(0), driver.sit(), driver.room.bots) == (0, 2, (1,))


def test_a_bot_that_gives_up_its_seat_plays_its_hand_out_and_the_result_is_not_the_persons():
    driver = Driver(2, "10S 6S 9S 6H 10D 5D 9D KH 2C 9C", seats=3, bots=1, strategy=lambda *_: "double")
    driver.room = driver.room._replace(bots=(1,), people={0: driver.room.people[1], 2: driver.room.people[2]})
    assert driver.play("0:deal 2:deal").sit(bankroll=50) == 1
    assert (driver.phases, driver.room.game.allowed_actions(1)) == ("playing, waiting, waiting", ())
    game = driver.play("0:stay 2:stay").room.game
    assert (game.round.moves[1], game.round.boxes[1].net.chips, game.boxes_of(1)) == ((1, "double"), 2, [])
    assert (driver.phases, game.bankroll_of(1).chips, any(game.seats[1].scores)) == (
        "finished, ready, finished",
        50,
        False,
    )
    assert driver.play("0:deal 1:deal 2:deal").room.game.boxes_of(1)


def test_notices_tell_who_came_and_went_and_do_not_pile_up():
    driver = Driver(2)
    driver.leave(1)
    assert [(one.type, one.seat) for one in driver.room.notices] == [("sat_down", 0), ("sat_down", 1), ("left", 1)]
    for _ in range(50):
        driver.room = driver.room.with_reaction(0, "wow", driver.now)
    assert len(driver.room.notices) == 20
    assert driver.wait(30 * 60).room.notices[-1].type == "idle"
