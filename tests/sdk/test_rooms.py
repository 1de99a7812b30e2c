import pytest

from blackjack.sdk import ApiError, GameChanged
from tests.sdk.faulty_proxy import loses_reply, loses_request

CARDS_FOR_TWO_SEATS = "10S 9S 6H 10D 9D KH 9C"


@pytest.fixture
def room(client):
    return client.new_room("vegas-strip", cards=CARDS_FOR_TWO_SEATS, turn_seconds=600)


def test_other_seats_moves_do_not_raise_game_changed(room):
    first, second = room.sit(), room.sit()
    first.deal(10)
    with pytest.raises(TimeoutError):
        first.wait_for_turn(timeout=0.05)
    with pytest.raises(ApiError, match="waiting for others"):
        first.odds()
    second.deal(5)
    assert first.wait_for_turn().phase == "playing"
    room.sit().deal()
    assert first.hint() == "stay"
    room.sit()
    first.stay()
    assert second.wait_for_turn().active_hand == 0
    assert (second.stay().net, first.wait_for_turn().net) == (5, 10)


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize("fault", [loses_reply, loses_request])
def test_a_move_is_made_once_whatever_is_lost_and_whoever_moves_meanwhile(room, direct, proxy, fault):
    ours, theirs = room.sit(), direct.room(room.id).sit()
    for move, meanwhile in (("deal", theirs.deal), ("stay", direct.room(room.id).sit)):
        proxy.inject(lambda forward, meanwhile=meanwhile: loses_request([fault(forward), meanwhile()]))
        ours.act(move)
    assert (ours.state.phase, ours.state.acted.times, ours.state.room.turn) == ("waiting", 2, 1)


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize("fault", [loses_reply, loses_request])
def test_one_seat_is_taken_whatever_is_lost(room, proxy, fault):
    proxy.inject(fault)
    assert room.sit().state.seat == 0
    assert sum(seat.taken for seat in room.refresh().seats) == 1


def test_a_seat_played_from_another_window_raises_game_changed(room, direct):
    seat = room.sit()
    seat.deal()
    direct.game(seat.id).stay()
    with pytest.raises(GameChanged):
        seat.hit()
    assert seat.state.phase == "finished"


def test_a_stale_seat_refreshes_when_it_waits_and_can_still_leave(room, direct):
    seat = room.sit()
    seat.deal()
    stale = direct.game(seat.id)
    direct.game(seat.id).stay()
    assert seat.wait_for_turn().phase == "finished"
    stale.quit()
    assert not room.refresh().seats[0].taken


def test_watch_survives_broken_streams_yields_each_version_once_and_ends_with_the_game(client, direct):
    game = client.new_game()
    watching, elsewhere = game.watch(), direct.game(game.id)
    assert next(watching).version == 0
    assert elsewhere.deal() == next(watching) == game.state
    elsewhere.quit()
    assert list(watching) == []
