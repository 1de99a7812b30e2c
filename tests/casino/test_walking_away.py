"""No one walks away from a bad hand."""

import pytest

from tests.casino.house import LOSS, WIN, House, at_once
from tests.notation import rules_of

pytestmark = pytest.mark.anyio


def kinds(saved):
    return [event[0] for event in saved.game.events]


@pytest.mark.parametrize("action", ["new", "restart"])
async def test_starting_again_settles_the_round(house, ada, action):
    game = await house.ranked(ada, LOSS, "deal")
    saved = await house.play(ada, game, action)
    assert (saved.game.version, kinds(saved), saved.game.scores) == (2, ["clear", "shuffle"], (0, 0, 0))
    assert await house.score(ada) == (0, 1, 0)
    assert [row.load().round.moves for row in await house.history.of_game(ada, game, None, 9)] == [("stay",)]


async def test_quitting_declines_insurance_and_stays(house, ada):
    await house.floor.quit(ada, await house.ranked(ada, "10S AH 6D 9C", "deal", "vegas-strip", bet=10))
    assert await house.desk.record_of("Ada") == ("Ada", 0, 1, 0, -100, False)
    assert [saved.round.moves for saved in await house.ranked_rounds(ada)] == [("decline", "stay")]


async def test_every_split_hand_is_settled(house, ada):
    await house.ranked(ada, "8S 10H 8D 7C KS 2S", "deal split new", "vegas-strip")
    assert await house.score(ada) == (1, 1, 0)


async def test_a_ranked_deal_elsewhere_settles_the_round_as_one_action(house, ada):
    left = await house.ranked(ada, "10S AH 6D 9C", "deal", "vegas-strip")
    between = await house.ranked(ada, WIN, "shuffle")
    dealt = await house.ranked(ada, WIN, "deal")
    saved = await house.floor.look(ada, left)
    assert (saved.game.phase, saved.game.version, kinds(saved)) == ("finished", 2, ["reveal", "result"])
    assert await house.score(ada) == (0, 1, 0)
    assert await house.game_ids(ada) == [dealt, between, left]


async def test_no_other_deal_settles_it(house, ada, bo):
    game = await house.ranked(ada, LOSS, "deal")
    await house.ranked(bo, WIN, "deal")
    await house.ranked(ada, WIN, "restart deal new")
    await house.play(ada, await house.start(), "deal")
    await house.play(ada, (await house.floor.start(ada, "classic", rules_of("classic"), "seed")).id, "deal")
    assert ((await house.floor.look(ada, game)).game.version, await house.score(ada)) == (1, (0, 0, 0))


async def test_a_round_counts_once_however_it_is_left(house, ada):
    finished = await house.ranked(ada, WIN, "deal stay")
    settled = await house.ranked(ada, LOSS, "deal")
    await house.floor.quit(ada, await house.ranked(ada, LOSS, "deal"))
    await house.ranked(ada, WIN, "deal")
    await house.play(ada, settled, "new")
    await house.floor.quit(ada, finished)
    assert await house.score(ada) == (1, 2, 0)


async def test_an_unranked_round_is_just_dropped(house, ada):
    game = await house.ranked(ada, LOSS, "restart deal")
    await house.ranked(ada, WIN, "deal")
    assert (await house.floor.look(ada, game)).game.phase == "playing"
    await house.play(ada, game, "new")
    assert (await house.score(ada), await house.history.of_game(ada, game, None, 9)) == ((0, 0, 0), [])


async def test_deals_in_many_games_at_once_leave_one_round_open(house, ada):
    games = [await house.ranked(ada, LOSS) for _ in range(8)]
    await at_once(House(house.database).floor.act(ada, game, "deal") for game in games)
    assert sorted([(await house.floor.look(ada, game)).game.phase for game in games]) == ["finished"] * 7 + ["playing"]
    assert await house.score(ada) == (0, 7, 0)
