"""No one walks away from a bad hand."""

import pytest

from blackjack.game.money import Money
from blackjack.sessions.set_up import SetUp
from tests.casino.house import LOSS, WIN, House, at_once
from tests.notation import event_names, moves_of, rules_of

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("action", ["new", "restart"])
async def test_starting_again_settles_the_round(house, ada, action):
    game = await house.ranked(ada, LOSS, "deal")
    saved = await house.moves(ada, game, action)
    assert (saved.game.version, event_names(saved.game), saved.game.seats[0].scores) == (
        2,
        "Cleared Shuffled",
        (0, 0, 0),
    )
    assert await house.score(ada) == (0, 1, 0)
    assert [moves_of(row.load().round) for row in await house.history.of_game(ada, game, None, 9)] == ["stay"]


async def test_quitting_declines_insurance_and_stays(house, ada):
    await house.play.quit(ada, await house.ranked(ada, "10S AH 6D 9C", "deal", "vegas-strip", bet=10))
    assert await house.accounts.record_of("Ada") == ("Ada", 0, 1, 0, Money(-100), False)
    assert [moves_of(saved.round) for saved in await house.ranked_rounds(ada)] == ["decline stay"]


async def test_every_split_hand_is_settled(house, ada):
    await house.ranked(ada, "8S 10H 8D 7C KS 2S", "deal split new", "vegas-strip")
    assert await house.score(ada) == (1, 1, 0)


async def test_a_ranked_deal_elsewhere_settles_the_round_as_one_action(house, ada):
    left = await house.ranked(ada, "10S AH 6D 9C", "deal", "vegas-strip")
    between = await house.ranked(ada, WIN, "shuffle")
    dealt = await house.ranked(ada, WIN, "deal")
    saved = await house.play.get(ada, left)
    assert (saved.game.round.phase, saved.game.version, event_names(saved.game)) == ("finished", 2, "Revealed Settled")
    assert await house.score(ada) == (0, 1, 0)
    assert await house.game_ids(ada) == [dealt, between, left]


async def test_no_other_deal_settles_it(house, ada, bo):
    game = await house.ranked(ada, LOSS, "deal")
    await house.ranked(bo, WIN, "deal")
    await house.ranked(ada, WIN, "restart deal new")
    await house.moves(ada, await house.start(), "deal")
    await house.moves(ada, (await house.play.start(ada, SetUp("classic", rules_of("classic"), "seed"))).id, "deal")
    assert ((await house.play.get(ada, game)).game.version, await house.score(ada)) == (1, (0, 0, 0))


async def test_a_round_counts_once_however_it_is_left(house, ada):
    finished = await house.ranked(ada, WIN, "deal stay")
    settled = await house.ranked(ada, LOSS, "deal")
    await house.play.quit(ada, await house.ranked(ada, LOSS, "deal"))
    await house.ranked(ada, WIN, "deal")
    await house.moves(ada, settled, "new")
    await house.play.quit(ada, finished)
    assert await house.score(ada) == (1, 2, 0)


async def test_an_unranked_round_is_just_dropped(house, ada):
    game = await house.ranked(ada, LOSS, "restart deal")
    await house.ranked(ada, WIN, "deal")
    assert (await house.play.get(ada, game)).game.round.phase == "playing"
    await house.moves(ada, game, "new")
    assert (await house.score(ada), await house.history.of_game(ada, game, None, 9)) == ((0, 0, 0), [])


async def test_deals_in_many_games_at_once_leave_one_round_open(house, ada):
    games = [await house.ranked(ada, LOSS) for _ in range(8)]
    await at_once(House(house.database).play.act(ada, game, "deal") for game in games)
    assert sorted([(await house.play.get(ada, game)).game.round.phase for game in games]) == ["finished"] * 7 + [
        "playing"
    ]
    assert await house.score(ada) == (0, 7, 0)


async def test_a_stream_hears_at_once_that_its_game_was_settled_or_evicted(database):
    house = House(database, max_player_games=2)
    ada = await house.player("Ada")
    stream = house.changes.subscribe((await house.play.get(ada, await house.ranked(ada, LOSS, "deal"))).session)
    await house.ranked(ada, WIN, "deal")
    assert (stream.latest.game.round.phase, stream.ended) == ("finished", False)
    await house.start(ada)
    assert stream.ended
