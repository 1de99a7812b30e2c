"""A stored game or room that cannot be read must not block requests that are about anything else."""

import pytest
from sqlalchemy import func

from blackjack.casino.host import Host
from blackjack.sessions.set_up import RoomOptions, SetUp
from blackjack.storage.errors import Damaged
from blackjack.storage.schema import games, rooms
from blackjack.use_cases.errors import NotFound
from tests.casino.house import LOSS, WIN, House
from tests.notation import rules_of

pytestmark = pytest.mark.anyio


async def damage(house, table, key):
    await house.database.write(lambda tx: tx.execute(table.update().where(table.c.id == key).values(state="{")))


async def game(house, player):
    house.wait(1)
    return await house.start(player)


async def room(house, player=None):
    house.wait(1)
    opened = await house.rooms.open(SetUp("classic", rules_of("classic")), RoomOptions(2, 0, 20, listed=True), "key")
    if player:
        await house.rooms.sit(player, opened.id)
    return opened.id


async def test_the_list_of_rooms_continues_past_unreadable_ones(house):
    oldest, older, unknown_rule, damaged, newest = [await room(house) for _ in range(5)]
    await damage(house, rooms, damaged)
    later_release = rooms.update().values(state=func.replace(rooms.c.state, '"decks"', '"jokers"'))
    await house.database.write(lambda tx: tx.execute(later_release.where(rooms.c.id == unknown_rule)))
    page = await house.rooms.listed(None, 2)
    assert [listed.id for _, listed in page] == [newest, older]
    assert [listed.id for _, listed in await house.rooms.listed(page[-1][0], 2)] == [oldest]


async def test_a_players_list_has_their_other_games(house, ada):
    intact, damaged = await game(house, ada), await game(house, ada)
    await damage(house, games, damaged)
    await damage(house, rooms, await room(house, ada))
    assert [saved.id for _, saved in await house.play.games_of(ada, None, 1)] == [intact]
    with pytest.raises(Damaged):
        await house.play.get(ada, damaged)


async def test_a_player_can_deal_after_their_last_game_is_damaged(house, ada):
    await damage(house, games, await house.ranked(ada, LOSS, "deal"))
    await house.ranked(ada, WIN, "deal stay")
    assert await house.score(ada) == (1, 0, 0)


async def test_a_player_at_the_limit_loses_their_oldest_intact_game(database):
    house = House(database, max_player_games=3)
    ada = await house.player("Ada")
    await damage(house, rooms, await room(house, ada))
    await damage(house, games, await game(house, ada))
    started = [await game(house, ada) for _ in range(4)]
    assert await house.game_ids(ada) == started[:0:-1]


async def test_a_player_with_a_seat_in_a_damaged_room_can_be_renamed_and_deleted(house, ada):
    await damage(house, rooms, await room(house, ada))
    await Host(house.database).rename(ada, "Lucky")
    assert (await house.accounts.own_record(ada)).name == "Lucky"
    await house.accounts.delete(ada)
    with pytest.raises(NotFound):
        await house.accounts.record_of("Lucky")
