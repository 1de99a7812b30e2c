"""Stored rooms: records, histories, players who leave, and timeouts."""

import pytest
from sqlalchemy import update

from blackjack.casino.host import Host
from blackjack.casino.play import Precondition
from blackjack.game.bets import Bet
from blackjack.inputs.card_text import parse_cards
from blackjack.inputs.rooms import HostRequest
from blackjack.sessions.seating import SeatTaken
from blackjack.sessions.set_up import RoomOptions, SetUp
from blackjack.sessions.tournament import Tournament
from blackjack.storage.schema import rooms
from blackjack.use_cases.errors import NotFound, RateLimited, ServerBusy, VersionMismatch
from tests.casino.house import House, at_once, count_of
from tests.notation import rules_of
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio

TWO = "10S 6S 6H 10D 5D KH 9C"
"""A 20 and an 11, against a dealer who busts if both stay."""


class Lucky(SetUp):
    """A ranked shoe whose shuffle happened to put these cards on top."""

    kind = "standard"


async def opened(house, cards=TWO, seats=3, bots=0):
    set_up = Lucky("vegas-strip", rules_of("vegas-strip"), cards=tuple(parse_cards(cards)))
    return (await house.rooms.open(set_up, RoomOptions(seats, bots, 20), "key")).id


async def dealt(house, *players, **room):
    room_id = await opened(house, **room)
    seats = [(await house.rooms.sit(player, room_id)).id for player in players]
    for player, seat in zip(players, seats, strict=True):
        await house.play.act(player, seat, "deal", [Bet(10)])
    return room_id, *seats


async def test_moves_made_on_a_timeout_count_and_are_automatic_and_are_not_mistakes(house, ada, bo):
    _, first, second = await dealt(house, ada, bo)
    await house.play.act(ada, first, "stay")
    await house.serve_for(20)
    assert (await house.score(ada), await house.score(bo)) == ((1, 0, 0), (1, 0, 0))
    [[late], [own]] = [(await house.graded(player))[0].verdicts for player in (bo, ada)]
    assert (late.decision.action, late.decision.best, late.decision.automatic, late.mistake) == (
        "stay",
        "double",
        True,
        False,
    )
    assert not own.decision.automatic
    assert await house.game_ids(bo) == [second]


async def test_only_one_of_many_servers_handles_a_timeout(house, ada, bo, database):
    room_id, *_ = await dealt(house, ada, bo)
    await house.serve_for(19)
    servers = [House(database) for _ in range(5)]
    for server in servers:
        server.now = house.now + 1
    assert await at_once(server.rooms.handle_timeout(room_id) for server in servers) == [None] * 5
    room = await house.rooms.get(room_id)
    assert (room.version, room.game.round.moves) == (5, ((0, "stay"),))


async def test_if_match_holds_until_this_seat_acts_or_times_out(house, ada, bo):
    room_id = await opened(house)
    first, second = await house.rooms.sit(ada, room_id), await house.rooms.sit(bo, room_id)
    tries = await at_once(
        house.play.act(ada, first.id, "deal", precondition=Precondition([first.game.version])) for _ in range(4)
    )
    assert count_of(VersionMismatch, tries) == 3
    with pytest.raises(VersionMismatch):
        await house.play.act(bo, second.id, "deal", precondition=Precondition([99]))
    waiting = await house.play.act(bo, second.id, "deal", precondition=Precondition([second.game.version]))
    await house.serve_for(20)
    await house.play.act(bo, second.id, "stay", precondition=Precondition([waiting.game.version]))
    with pytest.raises(VersionMismatch):
        await house.play.act(ada, first.id, "deal", precondition=Precondition([waiting.game.version]))


async def test_a_leavers_result_counts_and_only_their_ranked_history_is_kept(house, ada, database):
    room_id, first, guest = await dealt(house, ada, None)
    await house.play.quit(ada, first)
    with pytest.raises(NotFound):
        await house.play.get(ada, first)
    assert (await house.game_ids(ada), await house.score(ada)) == ([], (0, 0, 0))
    await house.play.quit(None, guest)
    assert (await house.score(ada), (await house.rooms.get(room_id)).people) == ((1, 0, 0), {})
    stored = await contents(database)
    assert (len(stored["rounds"]), len(stored["seats"])) == (1, 0)


@pytest.mark.parametrize("leaves_first", [False, True])
async def test_a_player_deleted_in_mid_round_leaves_no_trace_and_holds_no_one_up(
    house, ada, bo, database, leaves_first
):
    _, first, second = await dealt(house, ada, bo)
    if leaves_first:
        await house.play.quit(ada, first)
    await house.accounts.delete(ada)
    await house.serve_for(0)
    await house.play.act(bo, second, "stay")
    assert await house.score(bo) == (1, 0, 0)
    stored = repr(await contents(database))
    assert not any(trace in stored for trace in (ada.id, '"Ada"', first))


async def test_a_renamed_player_is_renamed_at_the_table(house, ada, database):
    room_id, _ = await dealt(house, ada)
    await Host(database).rename(ada, "Player One")
    assert (await house.rooms.get(room_id)).people[0].name == "Player One"


async def test_a_ranked_deal_elsewhere_neither_settles_a_seat_nor_is_settled_by_one(house, ada, bo):
    alone = await house.ranked(ada, "10S 10H KS 9S", "deal")
    _, first, _ = await dealt(house, ada, bo)
    assert (await house.play.get(ada, alone)).game.open_round
    await house.ranked(ada, "10S 10H KS 9S", "deal")
    assert (await house.play.get(ada, first)).game.phase_of(0) == "playing"


async def test_a_race_for_the_last_seats_fills_each_seat_once(house, ada):
    room_id = await opened(house, bots=1)
    assert count_of(SeatTaken, await at_once(house.rooms.sit(ada, room_id) for _ in range(3))) == 2
    assert count_of(SeatTaken, await at_once(house.rooms.sit(None, room_id) for _ in range(5))) == 3


async def test_a_live_hand_gets_a_clock_before_its_player_is_replaced_and_then_counts(house, ada, bo):
    room_id, seat = await dealt(house, ada, cards="10S 6H 10D KH 9C", seats=1)
    await house.serve_for(120)
    for seconds_left in (20, 1):
        with pytest.raises(SeatTaken):
            await house.rooms.sit(bo, room_id)
        waiting = await house.play.get(ada, seat)
        assert (waiting.game.phase_of(0), waiting.session.deadline - house.now) == ("playing", seconds_left)
        await house.serve_for(19)
    assert (await house.rooms.sit(bo, room_id)).seat == 0
    assert (await house.score(ada), await house.game_ids(ada)) == ((1, 0, 0), [])


async def test_an_outage_is_not_idle_time(house, ada, bo):
    room_id = await opened(house, seats=1)
    await house.rooms.sit(ada, room_id)
    house.wait(days=2)
    with pytest.raises(SeatTaken):
        await house.rooms.sit(bo, room_id)
    await house.serve_for(120)
    assert len(await house.game_ids(ada)) == 1
    assert (await house.rooms.sit(bo, room_id)).seat == 0


async def test_a_bet_that_comes_first_after_an_outage_deals_no_one_out(house, ada, bo):
    room_id = await opened(house)
    first, second, _ = [(await house.rooms.sit(player, room_id)).id for player in (ada, bo, None)]
    await house.play.act(ada, first, "deal")
    await house.serve_for(5)
    house.wait(60)
    assert (await house.rooms.get(room_id)).deadline == house.now + 20
    room = (await house.play.act(bo, second, "deal")).session
    assert (room.game.round, room.deadline) == (None, house.now + 20)


async def test_an_outage_that_is_over_before_the_deadline_gives_the_full_time_in_one_new_version(house, ada, bo):
    room_id, *_ = await dealt(house, ada, bo)
    await house.serve_for(5)
    before = await house.rooms.get(room_id)
    house.wait(10)
    await house.serve_for(0)
    await house.serve_for(19)
    room = await house.rooms.get(room_id)
    assert (room.version, room.game.round, room.deadline) == (before.version + 1, before.game.round, house.now + 1)


async def test_a_server_with_only_empty_rooms_writes_no_heartbeat(house, database):
    await opened(house)
    await house.room_timer.heartbeat()
    assert (await contents(database))["uptime"] == [(0, 0)]


async def test_a_server_that_has_never_seen_the_rules_plays_the_bots(house, ada, database):
    room_id = await opened(house, "6S 10S 6H 5D 10D KH 7C", bots=1)
    seat = await house.rooms.sit(ada, room_id)
    assert (await House(database).play.act(ada, seat.id, "deal")).game.round.moves == ((0, "double"),)


async def test_a_room_that_is_empty_for_a_day_is_deleted_and_frees_its_quota(database):
    house = House(database, max_rooms=1)
    room_id = await opened(house)
    with pytest.raises(ServerBusy):
        await opened(house)
    await house.rooms.sit(None, room_id)
    await house.serve_for(30 * 60)
    await house.serve_for(24 * 3600 - 1)
    assert (await house.rooms.get(room_id)).people == {}
    await house.serve_for(1)
    with pytest.raises(NotFound):
        await house.rooms.get(room_id)
    await opened(house)


async def test_an_unreadable_room_does_not_block_other_rooms_timeouts(house, ada, bo, database, caplog):
    damaged, *_ = await dealt(house, ada, bo)
    intact, *_ = await dealt(house, ada, bo)
    await database.write(lambda tx: tx.execute(update(rooms).where(rooms.c.id == damaged).values(state="{")))
    await house.serve_for(20)
    assert (await house.rooms.get(intact)).people[0].away
    assert "timeout failed" in caplog.text


async def test_a_seat_may_react_every_two_seconds(house, ada, bo):
    _, first, second = await dealt(house, ada, bo)
    await house.play.react(ada, first, "wow")
    house.wait(1.5)
    with pytest.raises(RateLimited):
        await house.play.react(ada, first, "wow")
    await house.play.react(bo, second, "wow")
    house.wait(0.5)
    assert len((await house.play.react(ada, first, "wow")).session.notices) == 5


async def test_an_idle_player_is_told_why_for_a_week_and_only_about_the_seats_last_loss(house):
    room_id = await opened(house, seats=1)

    async def why_gone(seat):
        with pytest.raises(NotFound) as gone:
            await house.play.get(None, seat.id)
        return getattr(gone.value, "reason", None)

    first = await house.rooms.sit(None, room_id, key="key")
    await house.serve_for(120)
    second = await house.rooms.sit(None, room_id)
    await house.serve_for(30 * 60)
    assert (await why_gone(first), await why_gone(second)) == ("idle", "idle")
    await house.play.quit(None, (await house.rooms.sit(None, room_id, key="key")).id)
    assert await why_gone(first) is None
    house.wait(days=7)
    await house.sweeper.sweep()
    assert await why_gone(second) is None


async def test_a_room_that_a_player_has_left_follows_their_rename_and_forgets_them_when_deleted(house, ada, database):
    options = RoomOptions(3, 1, 20, tournament=Tournament(5, 100))
    room = await house.rooms.open(SetUp("american", rules_of("american")), options, "key")
    seat = await house.rooms.sit(ada, room.id)
    await house.room_host.start(room.id, HostRequest(host_key="key"))
    await house.play.quit(ada, seat.id)
    await Host(database).rename(ada, "Renamed")
    room = await house.rooms.get(room.id)
    assert {room.tournament.entrants[1].who.name, *(notice.who.name for notice in room.notices)} == {"Renamed"}
    await house.accounts.delete(ada)
    stored = str(await contents(database))
    assert "Renamed" not in stored and ada.id not in stored
