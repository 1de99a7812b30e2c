"""A tournament's rules."""

import pytest

from blackjack.game.game import ActionNotAllowed
from blackjack.game.money import Money
from blackjack.sessions.common import NotNow
from blackjack.sessions.seating import SeatTaken
from blackjack.sessions.timeouts import after_timeouts, due
from blackjack.sessions.tournament import Entrant, Tournament
from tests.notation import rules_of
from tests.sessions.driver import Driver, passive

RULES = rules_of("vegas-strip", decks=8, min_bet=5, max_bet=500)


def cards(*rounds):
    """Stack rounds such as `"WLP"`: what each seat gets by staying, in the order of play. The dealer has 19."""
    second, dealt = {"W": "K", "P": "9", "L": "7"}, []
    for results in rounds:
        dealt += ["Q"] * len(results) + ["J"] + [second[result] for result in results] + ["9"]
    return " ".join(rank + "SHDC"[index % 4] for index, rank in enumerate(dealt))


def gathered(people, *results, rounds=20, **room):
    return Driver(people, cards(*results), rules=RULES, tournament=Tournament(rounds, 100), **{"seats": 4} | room)


def play_round(driver, bets):
    driver.play(bets)
    while round_ := driver.room.game.open_round:
        driver.play(f"{round_.active_box.seat}:stay")
    return driver


def standings(driver):
    return [(place, one.seat, one.chips.chips) for place, one in driver.room.tournament.standings()]


def test_no_one_bets_until_the_host_starts_it_with_two_seats_and_then_no_one_sits_down():
    driver = gathered(1, bankroll=5000)
    assert (driver.phases, driver.room.game.bankroll_of(0).chips, driver.seconds_left) == ("waiting", 100, None)
    with pytest.raises(ActionNotAllowed, match="host starts"):
        driver.play("0:deal")
    with pytest.raises(NotNow, match="two seats"):
        driver.start()
    assert (driver.change(bots=1).start().phases, driver.seconds_left) == ("ready", 20)
    for step, error in [(driver.sit, SeatTaken), (driver.start, NotNow), (lambda: driver.change(bots=2), NotNow)]:
        with pytest.raises(error):
            step()


def test_those_who_wait_for_the_start_keep_their_seats_until_the_whole_room_is_idle():
    driver = gathered(1, seats=2).wait(1700)
    driver.sit()
    with pytest.raises(SeatTaken):
        driver.wait(1799).sit()
    assert (driver.phases, driver.wait(1).phases) == ("waiting, waiting", "")


def test_the_first_seat_moves_on_each_round_past_empty_seats_and_those_who_are_out():
    driver = gathered(0, "PPP", "PLP", "PP", "PP")
    for seat in (1, 2, 3):
        driver.sit(seat)
    driver.start()
    bets = ["1:5 2:5 3:5", "1:5 2:5 3:100", "1:5 2:5", "1:5 2:5"]
    orders = [[seat for seat, _ in play_round(driver, one).bets] for one in bets]
    assert orders == [[1, 2, 3], [2, 3, 1], [1, 2], [2, 1]]


def test_a_seat_that_does_not_bet_in_time_bets_the_minimum_and_may_still_play():
    driver = play_round(gathered(2, "PP", "PP").start(), "0:50 1:50")
    driver.wait(10).play("0:20")
    assert driver.wait(12.9).phases == "waiting, finished"
    assert (driver.wait(0.2).bets, driver.phases) == ([(1, 5), (0, 20)], "waiting, playing")


def test_a_seat_that_is_away_holds_no_one_up_for_long_and_comes_back_by_betting():
    driver = gathered(2, "PP", "PP", "PP").start().play("0:10").skip(1).play("0:stay")
    assert (driver.bets, driver.play("0:10").seconds_left) == ([(0, 10), (1, 5)], 8)
    assert driver.wait(8).phases == "playing, waiting away"
    assert driver.play("0:stay 0:10").wait(7).play("1:30").phases == "playing, waiting"


def test_equal_chips_share_a_place_and_of_those_who_are_out_the_later_ranks_higher():
    driver = gathered(6, "LPWWPP", "PPPLP", "PPP", rounds=3, seats=6).start()
    play_round(driver, "0:100 1:5 2:90 3:90 4:5 5:5")
    play_round(driver, "1:5 2:5 3:5 4:97 5:5").leave(3)
    play_round(driver, "1:5 2:5 5:5")
    assert standings(driver) == [(1, 2, 190), (2, 1, 100), (2, 5, 100), (4, 3, 190), (5, 4, 3), (6, 0, 0)]
    assert (driver.room.tournament.state, driver.room.game.allowed_actions(2)) == ("finished", ())


def test_those_who_go_out_together_rank_by_their_chips():
    driver = play_round(gathered(3, "LLL").start(), "0:100 1:97 2:100")
    assert (driver.room.tournament.state, standings(driver)) == ("finished", [(1, 1, 3), (2, 0, 0), (2, 2, 0)])


def test_when_the_last_opponent_leaves_the_round_is_paid_first_and_an_undealt_bet_is_returned():
    driver = gathered(2, "LW").start().play("0:10 1:50").leave(1)
    assert driver.room.tournament.state == "playing"
    assert (standings(driver.play("0:stay")), driver.room.running) == ([(1, 0, 90), (2, 1, 150)], None)
    driver.sit()
    driver.start().play("0:40").leave(1)
    assert (driver.room.running, driver.room.game.bankroll_of(0).chips, driver.room.game.round) == (None, 100, None)


def test_the_result_stands_while_people_come_and_go_and_a_rematch_has_fresh_chips():
    driver = play_round(gathered(2, "WL", "PP", rounds=1).start(), "0:10 1:100")
    result = standings(driver)
    driver.leave(0).sit()
    assert (standings(driver), [one.left for one in driver.room.tournament.entrants]) == (result, [True, False])
    assert (standings(driver.start()), driver.phases) == ([(1, 0, 100), (1, 1, 100)], "ready, ready")
    assert (driver.play("0:5 1:100").bets, driver.room.game.round_number) == ([(0, 5), (1, 100)], 2)


def test_it_ends_even_if_no_one_ever_acts():
    driver = gathered(1, "PP", "PP", "PP", rounds=3, bots=1).start().wait(20 + 20 + 2 * 23)
    assert (driver.room.tournament.state, driver.room.tournament.played) == ("finished", 3)


def test_once_no_person_is_in_the_bots_finish_quickly_and_the_room_is_kept_for_a_day():
    driver = Driver(1, bots=2, tournament=Tournament(30, 1000)).start().leave(2)
    assert (driver.room.tournament.played, driver.wait(3).room.tournament.played) == (20, 30)
    assert (driver.room.tournament.state, due(driver.room)) == ("finished", driver.now + 24 * 3600)


def test_an_outage_restarts_the_betting_clock_and_bets_for_no_one():
    before = gathered(2).start().room
    room = after_timeouts(before, 5000, 5000, passive)
    assert (room.game.round, room.deadline) == (None, 5020)


@pytest.mark.parametrize(
    ("played", "own", "leader", "bet"),
    [
        (14, 400, 600, 5),
        (15, 400, 600, 210),
        (19, 600, 400, 5),
        (19, 400, 400, 5),
        (19, 397.5, 400, 12),
        (19, 97.5, 400, 97),
        (19, 900, 9000, 500),
    ],
)
def test_a_bot_bets_the_minimum_until_it_must_catch_up_in_the_last_rounds(played, own, leader, bet):
    entrants = [Entrant(seat, None, Money(int(chips * 10))) for seat, chips in enumerate((own, leader))]
    gone = Entrant(2, None, Money.of(50_000), out=1)
    assert Tournament(20, 400, "playing", (*entrants, gone), played).bot_bet(0, RULES) == bet
