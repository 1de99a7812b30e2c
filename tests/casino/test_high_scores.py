import asyncio
import itertools
from functools import partial

import pytest

from blackjack.game.money import Money
from blackjack.game.seat import Scores
from blackjack.storage import records, schema
from blackjack.storage.records import Board
from tests.casino.house import LOSS, WIN, at_once

pytestmark = pytest.mark.anyio


async def board(house, table=None, sort="wins", limit=50, offset=0, played=False):
    records, total = await house.accounts.high_scores(Board(table, sort, played), limit, offset)
    return " ".join(record.name for record in records), total


async def test_most_wins_come_first_then_fewest_losses_or_else_most_chips(house):
    rounds = {"Ada": [(WIN, 10), (LOSS, 50)], "Bo": [(WIN, 20)], "Cy": [(WIN, 5), (WIN, 5), (LOSS, 15)], "Di": []}
    for name, played in rounds.items():
        player = await house.player(name)
        for cards, bet in played:
            await house.ranked(player, cards, "deal stay", "reno", bet)
    assert await board(house) == ("Cy Bo Ada Di", 4)
    assert await board(house, sort="balance") == ("Bo Di Cy Ada", 4)
    assert await board(house, limit=2, offset=1) == ("Bo Ada", 4)
    assert await board(house, offset=10**9) == ("", 4)


async def test_a_tables_board_counts_only_its_hands(house, ada, bo):
    for player, cards, table in [(ada, WIN, "classic"), (ada, LOSS, "reno"), (bo, WIN, "reno")]:
        await house.ranked(player, cards, "deal stay", table)
    assert await house.accounts.high_scores(Board("classic"), 50, 0) == ([("Ada", 1, 0, 0, Money(0), False)], 1)
    assert (await board(house, "reno"), await board(house, "vegas-strip")) == (("Bo Ada", 2), ("", 0))


async def test_a_win_rate_takes_100_hands_and_names_that_have_not_played_can_be_left_out(house):
    hands = {"Ada": [(60, 39, 0), (0, 0, 2)], "Bo": [(99, 0, 0)], "Cy": [(50, 0, 0), (11, 39, 0), (0, 1, 0)], "Di": []}
    players = {name: await house.player(name) for name in hands}
    for name, rounds in hands.items():
        for scores in rounds:
            add = partial(records.add, player_id=players[name].id, table="reno", scores=Scores(*scores), net=Money())
            await house.database.write(add)
    for table in (None, "reno"):
        assert await board(house, table, "win_rate") == ("Cy Ada", 2)
        assert await board(house, table, played=True) == ("Bo Cy Ada", 3)
    for name in ("Cy", "Di"):
        await house.accounts.delete(players[name])
    assert (await board(house, sort="win_rate"), await board(house, played=True)) == (("Ada", 1), ("Bo Ada", 2))


async def test_pages_show_each_tied_player_once(house):
    async def win_once(name):
        await house.ranked(await house.player(name), WIN, "deal stay")

    names = [f"P{n:02}" for n in range(20)]
    assert set(await at_once(map(win_once, names))) == {None}
    for table, sort in [(None, "wins"), ("classic", "balance")]:
        pages = [await board(house, table, sort, 7, offset) for offset in (0, 7, 14)]
        assert sorted(name for page, _ in pages for name in page.split()) == names
        assert {total for _, total in pages} == {20}


async def test_a_balance_past_32_bits_is_exact(house, ada):
    for _ in range(2):
        await house.database.write(lambda tx: records.add(tx, ada.id, "reno", Scores(1), Money(2**53 + 1)))
    assert (await house.accounts.record_of("Ada")).balance == Money(2**54 + 2)


async def test_an_exported_board_is_a_consistent_snapshot(house):
    def fill(tx):
        players = [
            {"id": f"{n:05}", "key": str(n), "name": str(n), "failures": 0, "failing_since": 0} for n in range(6000)
        ]
        tx.execute(schema.players.insert(), players)
        zeros = dict.fromkeys(("wins", "losses", "pushes", "balance"), 0)
        tx.execute(schema.records.insert(), [{"player": one["id"], "board": "*"} | zeros for one in players])

    async def climb():
        for number in itertools.count(5999, -1):
            await house.database.write(
                partial(records.add, player_id=f"{number:05}", table="reno", scores=Scores(1), net=Money())
            )
            await asyncio.sleep(0)

    await house.database.write(fill)
    climbing = asyncio.create_task(climb())
    board = await house.accounts.export_high_scores(Board(), 0, list)
    climbing.cancel()
    await asyncio.gather(climbing, return_exceptions=True)
    assert sorted(int(record.name) for record in board) == list(range(6000))
