"""What a room's host can do."""

import pytest

from blackjack.sessions.common import NotNow
from tests.sessions.driver import TWO, Driver


def test_bots_come_to_free_seats_and_one_that_goes_plays_its_hand_out():
    driver = Driver(1, "10S 6S 6H 10D 5D KH 2C 9C", seats=4, strategy=lambda *_: "double").change(bots=1).play("0:deal")
    assert (driver.room.bots, driver.bets) == ((1,), [(0, 10), (1, 1)])
    assert driver.change(bots=0).play("0:stay").room.game.round.moves == ((0, "stay"), (1, "double"))
    assert driver.change(bots=3).change(bots=2).room.bots == (1, 2)


@pytest.mark.parametrize("moves", ["0:deal", "0:deal 1:deal"])
def test_a_shorter_time_limit_restarts_the_clock_and_the_same_one_does_not(moves):
    driver = Driver(2, TWO).play(moves).wait(15)
    assert driver.change(turn_seconds=20).seconds_left == 5
    assert driver.change(turn_seconds=10).seconds_left == 10


def test_a_skipped_player_sits_the_round_out_or_has_the_hand_played_for_them():
    driver = Driver(3, TWO).play("0:deal 1:deal")
    with pytest.raises(NotNow, match="not waiting"):
        driver.skip(1)
    assert driver.skip(2).phases == "playing, waiting, ready away"
    with pytest.raises(NotNow, match="not waiting"):
        driver.skip(1)
    assert (driver.skip(0).phases, driver.seconds_left) == ("waiting away, playing, ready away", 20)


def test_a_removed_players_hand_is_played_out_and_the_room_says_why_they_went():
    driver = Driver(2, f"2S 2D {TWO}", bots=1).play("1:deal 2:deal").remove(2)
    assert (driver.room.people[2].lost, driver.room.notices[-1].type) == ("removed", "removed")
    for seat, cause in [(2, "No person"), (0, "lower the room's bots")]:
        with pytest.raises(NotNow, match=cause):
            driver.remove(seat)
    room = driver.play("1:stay").room
    assert (room.game.round.finished, room.game.round.automatic, [*room.people]) == (True, (2,), [1])
