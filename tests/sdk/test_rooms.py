import pickle

import pytest

from blackjack.sdk import ApiError, GameChanged, NoReply, SeatLost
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


def then(fault, meanwhile):
    """The fault, and something that happens before the retry."""
    return lambda forward: loses_request([fault(forward), meanwhile()])


@pytest.fixture
def bettor(room):
    """A seat whose bet of 10 waits for the next seat's."""
    seat = room.sit()
    seat.friend = room.sit()
    seat.deal(10)
    return seat


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize("fault", [loses_reply, loses_request])
def test_a_bet_is_changed_and_taken_back_whatever_is_lost(bettor, proxy, fault):
    proxy.inject(fault)
    assert bettor.change_bet(25).room.seats[0].bet == 25
    proxy.inject(fault)
    assert bettor.take_back_bet().phase == "ready"
    proxy.inject(fault)
    with pytest.raises(ApiError, match="no bet"):
        bettor.take_back_bet()


@pytest.mark.usefixtures("pauses")
def test_a_change_that_was_dealt_before_its_retry_succeeds(bettor, direct, proxy):
    proxy.inject(then(loses_reply, direct.game(bettor.friend.id).deal))
    assert bettor.change_bet(25).hands[0].bet == 25


@pytest.mark.usefixtures("pauses")
def test_a_bet_taken_back_stays_so_if_others_are_dealt_before_the_retry(bettor, room, direct, proxy):
    host = direct.room(room.id, host_key=room.host_key)
    proxy.inject(then(loses_reply, lambda: [direct.game(bettor.friend.id).deal(), host.skip(0)]))
    assert (bettor.take_back_bet().round, bettor.state.hands) == (1, [])


@pytest.mark.usefixtures("pauses")
@pytest.mark.parametrize("call", [lambda seat: seat.change_bet(25), lambda seat: seat.take_back_bet()])
def test_a_lost_request_fails_if_the_old_bet_is_dealt_before_its_retry(bettor, direct, proxy, call):
    proxy.inject(then(loses_request, direct.game(bettor.friend.id).deal))
    with pytest.raises(ApiError, match="action_not_allowed"):
        call(bettor)
    assert bettor.refresh().hands[0].bet == 10


def test_what_cannot_be_repeated_is_sent_once(client, proxy, pauses):
    room = client.new_room("reno", bots=1, tournament={})
    seat = room.sit()
    for call in (room.start, lambda: seat.react("wow"), lambda: room.skip(1), lambda: room.remove(1)):
        proxy.inject(loses_reply)
        with pytest.raises(NoReply, match="may have been carried out"):
            call()
        assert len(proxy.requests) == 1
    assert not pauses


def test_a_reaction_that_comes_too_soon_does_not_hold_up_the_seat(room, pauses):
    seat = room.sit()
    seat.react("hello")
    with pytest.raises(ApiError) as refused:
        seat.react("wow")
    assert (refused.value.status, pauses) == (429, [])


def test_only_host_key_shows_the_key(room, direct):
    assert room.host_key not in f"{room!r} {room.state!r} {room.link} {room.invitation()} {room.change(bots=1)}"
    with pytest.raises(ApiError, match="403 forbidden"):
        direct.room(room.id, host_key="x" * 22).change(bots=2)


def test_a_watcher_and_a_waiter_learn_why_the_seat_was_lost(bettor, room):
    watching = bettor.watch()
    next(watching)
    room.remove(0)
    for call in (lambda: next(watching), bettor.wait_for_turn):
        with pytest.raises(SeatLost, match="host removed you") as lost:
            call()
        assert pickle.loads(pickle.dumps(lost.value)).reason == "removed"


@pytest.mark.parametrize("last_seen", ["gathering", "ready", "waiting"])
def test_waiting_ends_with_the_tournament(client, last_seen):
    room = client.new_room("reno", turn_seconds=600, tournament={})
    seat, other = room.sit(), room.sit()
    room.start()
    if last_seen != "gathering":
        seat.wait_for_turn()
    if last_seen == "waiting":
        seat.deal()
    other.quit()
    assert seat.wait_for_turn(timeout=30).room.tournament.state == "finished"
