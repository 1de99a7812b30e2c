from contextlib import aclosing
from functools import partial

import pytest

from blackjack.casino.history import pages_of
from blackjack.storage.location import open_database
from blackjack.use_cases import reviews
from blackjack.use_cases.errors import NotFound
from tests.casino.house import LOSS, WIN, House
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio


async def numbers(house, game, before=None, limit=2000):
    return [row.number for row in await house.history.of_game(None, game, before, limit)]


async def test_a_games_finished_rounds_come_newest_first(house):
    game = await house.start()
    await house.moves(None, game, "deal stay deal stay deal new deal stay deal")
    assert (await numbers(house, game), await numbers(house, game, before=4, limit=1)) == ([4, 2, 1], [2])


async def test_ranked_rounds_outlive_their_game_and_others_do_not(house, ada, bo):
    first = await house.ranked(ada, WIN, "deal stay restart deal stay")
    second = await house.ranked(ada, LOSS, "deal stay")
    await house.play.quit(ada, first)
    assert [(saved.game_id, saved.number) for saved in await house.ranked_rounds(ada)] == [(second, 1), (first, 1)]
    assert len((await contents(house.database))["rounds"]) == 2
    assert (await house.history.round_of_player(ada, first, 1)).number == 1
    for player, game, number in [(bo, first, 1), (ada, first, 2), (ada, first, 10**30), (ada, "\0", 1)]:
        with pytest.raises(NotFound):
            await house.history.round_of_player(player, game, number)


async def test_an_export_has_every_ranked_round_once(house, ada):
    await house.ranked(ada, WIN, "deal stay " * 105)
    exported = [row.number async for rows in pages_of(partial(house.history.of_player, ada)) for row in rows]
    assert exported == list(range(105, 0, -1))


@pytest.mark.parametrize(("location", "oldest"), [("memory", 4), ("blackjack.db", 1)])
async def test_only_the_memory_database_keeps_just_a_games_last_1000_rounds(location, oldest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with aclosing(open_database(location)) as database:
        house = House(database)
        short, long = await house.start(), await house.start()
        await house.moves(None, short, "deal stay")
        await house.moves(None, long, "deal stay " * 1003)
        assert (await numbers(house, long), await numbers(house, short)) == (list(range(1003, oldest - 1, -1)), [1])


async def test_a_round_is_reviewed_once_for_every_server_and_standard(house, ada, monkeypatch):
    reviewed, review_round = [], reviews.review_round
    monkeypatch.setattr(reviews, "review_round", lambda *round_: reviewed.append(round_) or review_round(*round_))
    game = await house.ranked(ada, f"2S KH 3D 9C {WIN}", "deal stay")
    [first] = await house.graded(ada)
    await house.moves(ada, game, "deal stay")
    both = await House(house.database).graded(ada, "basic")
    assert (len(reviewed), both[1].review) == (2, first.review)
    assert [(one.verdicts[0].decision.best, one.verdicts[0].mistake) for one in both] == [
        ("stay", False),
        ("hit", True),
    ]
