import pytest

from blackjack.storage import accounts
from blackjack.storage.schema import games
from blackjack.use_cases.errors import BadToken, NotFound, RateLimited, ServerBusy, Unauthorized
from tests.casino.house import LOSS, WIN, House, at_once, calling_from, count_of
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio


async def test_a_full_server_refuses_new_games_but_keeps_playing(database):
    house = House(database, max_games=5)
    ada = await house.player("Ada")
    made = await at_once(house.start(ada) for _ in range(20))
    assert (count_of(str, made), count_of(ServerBusy, made), len((await contents(database))["games"])) == (5, 15, 5)
    game = next(game for game in made if isinstance(game, str))
    assert (await house.moves(ada, game, "deal stay")).game.round.phase == "finished"
    await house.play.quit(ada, game)
    assert count_of(str, await at_once(house.start(ada) for _ in range(4))) == 1


async def test_past_a_players_limit_the_longest_idle_game_is_settled_and_deleted(database):
    house = House(database, max_player_games=2, max_games=2)
    ada = await house.player("Ada")
    older, idle = await house.ranked(ada, WIN), await house.ranked(ada, LOSS, "deal")
    await house.moves(ada, older, "shuffle")
    house.wait(1)
    newest = await house.start(ada)
    assert await house.game_ids(ada) == [newest, older]
    assert await house.score(ada) == (0, 1, 0)
    assert [saved.game_id for saved in await house.ranked_rounds(ada)] == [idle]


async def test_a_players_limit_holds_for_concurrent_new_games(database):
    house = House(database, max_player_games=3)
    ada = await house.player("Ada")
    assert count_of(str, await at_once(house.start(ada) for _ in range(12))) == 12
    assert len(await house.game_ids(ada)) == 3
    assert dict((await contents(database))["tallies"])["games"] == 3


async def test_a_refused_game_evicts_none_of_the_players_others(house, ada):
    game, _ = await house.ranked(ada, LOSS, "deal"), await house.ranked(None, LOSS, "deal")
    with pytest.raises(ServerBusy):
        await House(house.database, max_player_games=1, max_games=1).start(ada)
    assert (await house.game_ids(ada), await house.score(ada)) == ([game], (0, 0, 0))


async def test_a_guest_game_is_deleted_with_its_rounds_after_30_idle_days(house, ada):
    idle, played, owned = await house.start(), await house.start(), await house.start(ada)
    await at_once(house.start() for _ in range(60))
    await house.moves(None, idle, "deal stay")
    house.wait(days=29.9)
    await house.sweeper.sweep()
    await house.play.get(None, idle)
    await house.moves(None, played, "deal")
    house.wait(days=0.2)
    assert await at_once([house.sweeper.sweep(), house.sweeper.sweep()]) == [None, None]
    with pytest.raises(NotFound):
        await house.play.get(None, idle)
    left = await contents(house.database)
    assert {row[0] for row in left["games"]} == {played, owned}
    assert (left["rounds"], dict(left["tallies"])["games"]) == ([], 2)


async def test_a_token_expires_after_90_days_without_use(house):
    used, unused = await house.token("Ada"), await house.token("Ada")
    house.wait(days=89.9)
    await house.sweeper.sweep()
    await house.accounts.identify(used)
    house.wait(days=0.2)
    with pytest.raises(BadToken):
        await house.accounts.identify(unused)
    house.wait(days=89.7)
    await house.sweeper.sweep()
    assert (await house.accounts.identify(used)).name == "Ada"
    assert len((await contents(house.database))["tokens"]) == 1


async def test_a_players_longest_unused_token_is_evicted(house, monkeypatch):
    monkeypatch.setattr(accounts, "MAX_TOKENS_PER_PLAYER", 3)
    tokens = []
    for _ in range(3):
        tokens.append(await house.token("Ada"))
        house.wait(days=1)
    await house.accounts.identify(tokens[0])
    await house.token("Ada")
    assert [isinstance(one, BadToken) for one in await at_once(map(house.accounts.identify, tokens))] == [0, 1, 0]


async def test_wrong_guesses_lock_out_only_the_addresses_that_made_them(database):
    house = House(database, max_failed_sign_ins=2)
    await house.token("Ada", "right")
    answered = []
    for address in range(12):
        with calling_from(str(address)):
            answered.append(count_of(Unauthorized, await at_once(house.token("Ada", "wrong") for _ in range(3))))
    assert answered == [2] * 10 + [1] * 2  # many addresses together get fewer
    with calling_from("home"):
        await house.token("Ada", "right")
    house.wait(60)
    await house.sweeper.sweep()
    assert (await contents(database))["failures"] == []


async def test_ten_failed_sign_ins_lock_that_name_for_the_rest_of_the_minute(house):
    await house.token("Ada", "right")
    for guess in [None, *"123456789"]:
        with pytest.raises(Unauthorized):
            await house.token("ADA", guess)
        house.wait(1)
    with pytest.raises(RateLimited) as refusal:
        await house.token("Ada", "right")
    assert refusal.value.seconds == 50
    await house.token("Bo", "right")
    house.wait(50)
    with pytest.raises(Unauthorized):
        await house.token("Ada", "wrong")
    await house.token("Ada", "right")


async def test_concurrent_guesses_on_two_servers_get_ten_answers(house):
    await house.token("Ada", "right")
    servers = [house, House(house.database)]
    answers = await at_once(server.token("Ada", str(guess)) for guess in range(15) for server in servers)
    assert (count_of(Unauthorized, answers), count_of(RateLimited, answers)) == (10, 20)


async def test_guessing_the_old_password_is_limited_too(house):
    token = await house.token("Ada", "right")
    ada = await house.accounts.identify(token)
    answers = await at_once(house.accounts.set_password(ada, token, "new", str(guess)) for guess in range(12))
    assert (count_of(Unauthorized, answers), count_of(RateLimited, answers)) == (10, 2)


async def test_no_one_elses_guesses_stop_an_owner_from_changing_the_password(house):
    own, stolen = await house.token("Ada", "right"), await house.token("Ada", "right")
    ada = await house.accounts.identify(own)
    await at_once(house.token("Ada", str(guess)) for guess in range(10))
    await at_once(house.accounts.set_password(ada, stolen, "new", str(guess)) for guess in range(10))
    await house.accounts.set_password(ada, own, "new", "right")
    assert await house.player("Ada", "new") == ada


async def test_players_idle_games_are_evicted_only_from_a_server_that_is_nearly_full(database):
    house = House(database, max_games=10)
    ada = await house.player("Ada")
    open_round, *others = [await house.ranked(ada, LOSS, moves) for moves in ["deal", *["shuffle"] * 8]]
    house.wait(days=400)
    await house.sweeper.sweep()
    assert len(await house.game_ids(ada)) == 9
    newest = await house.start(ada)
    await house.sweeper.sweep()
    assert await house.game_ids(ada) == [newest, *others[::-1]]
    assert ([saved.game_id for saved in await house.ranked_rounds(ada)], await house.score(ada)) == (
        [open_round],
        (0, 1, 0),
    )


async def test_an_unreadable_game_does_not_stop_others_from_being_evicted(database):
    house = House(database, max_games=3)
    ada = await house.player("Ada")
    damaged, _, newest = [await house.ranked(ada, LOSS, "shuffle") for _ in range(3)]
    await database.write(lambda tx: tx.execute(games.update().where(games.c.id == damaged).values(state="{")))
    house.wait(days=31)
    await house.sweeper.sweep()
    assert {row[0] for row in (await contents(database))["games"]} == {damaged, newest}
