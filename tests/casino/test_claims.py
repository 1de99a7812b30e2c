"""A player takes over a guest's game or seat."""

import pytest

from blackjack.game.bets import Bet
from blackjack.sessions.seating import SeatTaken
from blackjack.sessions.set_up import SetUp
from blackjack.storage.sessions import Sessions
from blackjack.use_cases.errors import Forbidden, GameNotFound, RateLimited
from tests.casino.house import LOSS, WIN, House, at_once, calling_from, count_of
from tests.casino.test_rooms import dealt, opened
from tests.notation import rules_of

pytestmark = pytest.mark.anyio


async def stored(house, game_id):
    """Read without the cache of parsed snapshots."""
    return await house.database.read(lambda tx: Sessions().find(tx, game_id))


async def test_the_game_is_unchanged_and_only_later_rounds_count(house, ada):
    game = await house.ranked(None, f"{LOSS} 10D 10C KD 9D", "deal stay")
    before = await house.play.get(None, game)
    claimed = await house.play.claim(ada, game)
    assert (claimed.game, claimed.ranked, await house.game_ids(ada)) == (before.game, True, [game])
    await house.moves(ada, game, "deal stay")
    assert await house.score(ada) == (1, 0, 0)
    assert [row.number for row in await house.history.of_game(ada, game, None, 9)] == [2, 1]
    assert [saved.number for saved in await house.ranked_rounds(ada)] == [2]


@pytest.mark.parametrize("ending", ["stay", "new", "quit"])
async def test_a_hand_that_was_seen_before_the_claim_does_not_count(house, ada, ending):
    game = await house.ranked(None, WIN, "deal")
    await house.play.claim(ada, game)
    assert (await stored(house, game)).ranked_for is None
    await (house.play.quit(ada, game) if ending == "quit" else house.moves(ada, game, ending))
    assert await house.score(ada) == (0, 0, 0)
    assert await house.history.of_player(ada, None, 9, custom=True) == []


async def test_claiming_again_does_not_excuse_a_bad_hand(house, ada):
    game = await house.ranked(None, LOSS)
    await house.play.claim(ada, game)
    await house.moves(ada, game, "deal")
    await house.play.claim(ada, game)
    await house.ranked(ada, WIN, "deal")
    assert await house.score(ada) == (0, 1, 0)


async def test_a_game_whose_cards_may_be_known_stays_unranked(house, ada):
    seeded = (await house.play.start(None, SetUp("classic", rules_of("classic"), "seed"))).id
    for game in (seeded, await house.ranked(None, WIN, "deal stay restart")):
        assert not (await house.play.claim(ada, game)).ranked
        await house.moves(ada, game, "deal stay")
    assert await house.score(ada) == (0, 0, 0)


async def test_of_two_claims_at_once_one_wins(house, ada, bo):
    game = await house.start()
    assert count_of(Forbidden, await at_once([house.play.claim(ada, game), house.play.claim(bo, game)])) == 1
    assert await house.game_ids(ada) + await house.game_ids(bo) == [game]


async def test_a_claimed_game_is_kept_like_any_players_and_deleted_with_them(database):
    house = House(database, max_games=5)
    ada, game = await house.player("Ada"), await house.start()
    await house.play.claim(ada, game)
    for _ in range(6):  # these evict unplayed guest games
        await house.start()
    house.wait(days=31)
    await house.sweeper.sweep()
    assert await house.game_ids(ada) == [game]
    await house.accounts.delete(ada)
    with pytest.raises(GameNotFound):
        await house.play.get(None, game)


async def test_claims_count_towards_the_limits_for_a_player_and_an_address(database):
    house = House(database, max_games=100, max_player_games=2)
    with calling_from("192.0.2.1"):
        players = [await house.player(f"Player {number}") for number in range(11)]
        for player in [players[0], *players[:10] * 2]:
            house.wait(1)
            await house.play.claim(player, await house.start())
        assert len(await house.game_ids(players[0])) == 2
        with pytest.raises(RateLimited):
            await house.play.claim(players[10], game := await house.start())
    assert (await house.play.get(None, game)).owner is None


async def test_a_seat_keeps_its_hand_and_turn_and_counts_from_the_next_round(house, ada):
    room, first, second = await dealt(house, None, None, cards="10S 6S 6H 10D 5D KH 9C 10C 9S 10H KC 9D 7C")
    before = await house.rooms.get(room)
    after = (await house.play.claim(ada, first)).session
    assert (after.people[0].name, after.game.round, after.deadline) == ("Ada", before.game.round, before.deadline)
    assert (await stored(house, first)).ranked_for is None
    for score in ((0, 0, 0), (1, 0, 0)):
        await house.moves(ada, first, "stay")
        await house.moves(None, second, "stay")
        assert await house.score(ada) == score
        await house.play.act(ada, first, "deal", [Bet(10)])
        await house.play.act(None, second, "deal", [Bet(10)])
    assert await house.game_ids(ada) == [first]


async def test_a_player_cannot_claim_a_second_seat_in_a_room(house, ada):
    _, _, guests = await dealt(house, ada, None)
    with pytest.raises(SeatTaken):
        await house.play.claim(ada, guests)
    assert (await house.play.get(None, guests)).owner is None


async def test_the_guests_idempotency_key_no_longer_finds_a_claimed_seat(house, ada):
    room = await opened(house)
    await house.play.claim(ada, (await house.rooms.sit(None, room, key="key")).id)
    with pytest.raises(SeatTaken):
        await house.rooms.sit(None, room, key="key")
