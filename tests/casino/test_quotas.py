"""Limits on what one address or one player may store."""

import pytest

from blackjack.sessions.seating import SeatTaken
from blackjack.sessions.set_up import RoomOptions, SetUp
from blackjack.storage.schema import games, rooms
from blackjack.use_cases.errors import NotFound, RateLimited, ServerBusy
from tests.casino.house import WIN, House, at_once, calling_from, count_of
from tests.notation import rules_of
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio


async def stored_games(house):
    return {row[0] for row in (await contents(house.database))["games"]}


async def new_room(house, **options):
    return (await house.rooms.open(SetUp("american", rules_of("american")), RoomOptions(7, 0, 20, **options), "key")).id


async def test_a_full_server_evicts_the_longest_idle_guest_game_with_no_round_before_it_refuses(database):
    house = House(database, max_games=5)
    ada = await house.player("Ada")
    kept = [
        await house.start(ada),
        await house.ranked(None, WIN, "deal"),
        await house.ranked(None, WIN, "deal stay new"),
    ]
    shuffled, _ = await house.start(), await house.start()
    await house.moves(None, shuffled, "shuffle")
    for survivors in ([shuffled], []):
        assert not (await house.status()).is_full
        kept.append(await house.start(ada))
        assert await stored_games(house) == {*kept, *survivors}
    assert (await house.status()).is_full
    with pytest.raises(ServerBusy):
        await house.start()


async def test_an_address_has_its_share_of_games_and_only_its_own_unplayed_ones_are_evicted(database):
    house = House(database, max_games=420)
    ada = await house.player("Ada")
    with calling_from("192.0.2.1"):
        neighbours = await house.start()
    with calling_from("192.0.2.2"):
        assert count_of(str, await at_once(house.start() for _ in range(40))) == 40
        own = await stored_games(house) - {neighbours}
        assert len(own) == 21
        for game in own:
            await house.moves(None, game, "deal")
        with pytest.raises(RateLimited):
            await house.start()
        assert count_of(RateLimited, await at_once(house.start(ada) for _ in range(24))) == 3  # players count apart
        await house.play.quit(None, own.pop())
        await house.start()
    assert neighbours in await stored_games(house)
    assert count_of(str, await at_once(house.start(ada) for _ in range(24))) == 24
    assert "192.0.2" not in str(await contents(database))


async def test_an_address_has_its_share_of_rooms(database):
    house = House(database, max_rooms=100)
    with calling_from("192.0.2.1"):
        assert count_of(RateLimited, await at_once(new_room(house) for _ in range(24))) == 4
    with calling_from("192.0.2.2"):
        await new_room(house)


async def test_an_address_has_ten_seats_in_listed_rooms_and_any_number_by_invitation(house, ada):
    listed = [await new_room(house, listed=True) for _ in range(4)]
    with calling_from("192.0.2.1"):
        seats = await at_once(house.rooms.sit(None, room_id) for room_id in listed * 4)
        assert count_of(SeatTaken, seats) == 6
        with pytest.raises(SeatTaken, match="10 seats in listed rooms"):
            await house.rooms.sit(ada, listed[0])
        await house.rooms.sit(None, await new_room(house))
        await house.play.quit(None, next(seat.id for seat in seats if not isinstance(seat, SeatTaken)))
        await house.rooms.sit(ada, listed[0])
    with calling_from("192.0.2.2"):
        await house.rooms.sit(None, listed[0])


async def test_seats_count_among_a_players_games(database):
    house = House(database, max_player_games=2)
    ada, made = await house.player("Ada"), []
    for in_room in (False, True, True, True, False):
        house.wait(1)
        made.append((await house.rooms.sit(ada, await new_room(house))).id if in_room else await house.start(ada))
        assert await house.game_ids(ada) == made[:-3:-1]
    with pytest.raises(NotFound):
        await house.play.get(ada, made[1])
    assert len((await contents(database))["seats"]) == 1


async def test_a_page_of_games_reads_only_its_own_seats_and_skips_those_that_were_left(house, ada, bo, database):
    seats = []
    for _ in range(4):
        house.wait(1)
        seats.append(await house.rooms.sit(ada, await new_room(house)))
    oldest, kept, _, left = seats
    await house.play.quit(ada, left.id)
    other, left = await house.rooms.sit(bo, left.session.id, 0), await house.rooms.sit(ada, left.session.id, 1)
    for player, seat in ((bo, other), (ada, left)):
        await house.play.act(player, seat.id, "deal")
    await house.play.quit(ada, left.id)
    damage = rooms.update().where(rooms.c.id == oldest.session.id).values(state="{")
    await database.write(lambda tx: tx.execute(damage))
    assert [saved.id for _, saved in await house.play.games_of(ada, None, 2)] == [seats[2].id, kept.id]


async def test_unplayed_games_do_not_cause_an_idle_players_game_to_be_evicted(database):
    house = House(database, max_games=10)
    idle = await house.start(await house.player("Ada"))
    house.wait(days=31)
    await at_once(house.start() for _ in range(9))
    await house.sweeper.sweep()
    assert idle in await stored_games(house)


async def test_a_game_that_an_earlier_release_played_after_the_upgrade_is_not_evicted(database):
    house = House(database, max_games=1)
    await house.start()
    await database.write(lambda tx: tx.execute(games.update().values(played_at=house.now + 1)))
    with pytest.raises(ServerBusy):
        await house.start()
