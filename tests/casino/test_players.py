import pytest

from blackjack.game.money import Money
from blackjack.storage.records import Board
from blackjack.use_cases.errors import BadToken, GameNotFound, NotFound, Unauthorized
from tests.casino.house import LOSS, WIN, House, at_once, count_of
from tests.storage.direct import contents

pytestmark = pytest.mark.anyio


async def test_signing_in_again_finds_the_same_record(house):
    record, token, new, _ = await house.accounts.sign_in("Straße", None)
    assert (record, new) == (("Straße", 0, 0, 0, Money(0), False), True)
    await house.ranked(await house.accounts.identify(token), WIN, "deal stay")
    record, other_token, new, _ = await House(house.database).accounts.sign_in("STRASSE", "")
    assert (record, new) == (("Straße", 1, 0, 0, Money(0), False), False) and other_token != token


async def test_any_name_is_kept_as_text(house):
    for name in ["李小龙", "🂡", "'; DROP TABLE players; --", "%(key)s :key ?", "007", "1e3", "\\x00", "\ufdfa" * 32]:
        await house.token(name)
        assert (await house.accounts.record_of(name)).name == name
    for name in ["7", "%", "a\0", "x" * 10_000]:
        with pytest.raises(NotFound):
            await house.accounts.record_of(name)


async def test_a_wrong_missing_or_needless_password_is_refused(house, bo):
    await house.token("Ada", "caf\u00e9")
    for name, password in [("Ada", "cafe"), ("Ada", None), ("Ada", ""), ("Ada", "caf\u00e9\0"), ("Bo", "any")]:
        with pytest.raises(Unauthorized):
            await house.token(name, password)
    assert (await house.accounts.sign_in("Ada", "cafe\u0301"))[0].protected


async def test_where_names_are_closed_every_name_needs_a_password(house, ada):
    closed = House(house.database, open_names=False)
    for name, password in [("Bo", None), ("Bo", ""), ("Ada", None), ("Ada", "mine now")]:
        with pytest.raises(Unauthorized):
            await closed.token(name, password)
    assert (await closed.accounts.sign_in("Bo", "secret"))[2]


async def test_when_several_register_a_name_at_once_the_first_password_wins(house):
    answers = await at_once(House(house.database).accounts.sign_in("Ada", f"secret {n}") for n in range(8))
    assert (count_of(tuple, answers), count_of(Unauthorized, answers)) == (1, 7)
    assert (await house.accounts.high_scores(Board(), 9, 0))[1] == 1


async def test_setting_or_changing_a_password_revokes_the_other_tokens(house, ada):
    mine, bos = await house.token("Ada"), await house.token("Bo")
    for old, new in [(None, "first"), ("first", "second")]:
        other = await house.token("Ada", old)
        with pytest.raises(Unauthorized):
            await house.accounts.set_password(ada, mine, new, "wrong")
        await house.accounts.identify(other)
        await house.accounts.set_password(ada, mine, new, old)
        assert list(map(type, await at_once([house.accounts.identify(other), house.token("Ada", old)]))) == [
            BadToken,
            Unauthorized,
        ]
    assert await house.accounts.identify(mine) == await house.player("Ada", "second")
    assert (await house.accounts.identify(bos)).name == "Bo"


async def test_only_one_of_two_concurrent_password_changes_succeeds(house, ada):
    tokens = [await house.token("Ada") for _ in range(2)]
    answers = await at_once(house.accounts.set_password(ada, token, token, None) for token in tokens)
    assert count_of(Unauthorized, answers) == 1
    winner = tokens[answers.index(None)]
    assert await house.accounts.identify(winner) == await house.player("Ada", winner)


async def test_signing_out_revokes_only_that_token(house):
    ended, kept = await house.token("Ada"), await house.token("Ada")
    await house.accounts.sign_out(ended)
    with pytest.raises(BadToken):
        await house.accounts.identify(ended)
    assert (await house.accounts.identify(kept)).name == "Ada"


async def test_no_token_or_password_is_stored(house):
    token = await house.token("Ada", "correct horse")
    await house.accounts.set_password(await house.accounts.identify(token), token, "battery staple", "correct horse")
    stored = str(await contents(house.database))
    assert "$argon2id$" in stored
    assert not [secret for secret in (token[:12], token[-12:], "correct", "battery") if secret in stored]


async def test_a_deleted_player_leaves_nothing_behind(house, bo):
    await house.ranked(bo, WIN, "deal stay")
    await house.ranked(bo, WIN, "deal stay", "reno")
    before = await contents(house.database)
    ada = await house.player("Ada", "secret")
    await house.play.quit(ada, await house.ranked(ada, WIN, "deal stay", "reno"))
    await house.ranked(ada, WIN, "deal stay restart deal stay")
    await house.ranked(ada, LOSS, "deal")
    await house.accounts.delete(ada)
    assert await contents(house.database) == before
    assert (await house.accounts.sign_in("ada", None))[0] == ("ada", 0, 0, 0, Money(0), False)
    assert set(map(type, await at_once([house.start(ada), house.accounts.delete(ada)]))) == {BadToken}


async def test_a_player_deleted_while_playing_leaves_nothing_behind(house, ada):
    games = [await house.ranked(ada, WIN) for _ in range(4)]
    plays = [house.moves(ada, game, "deal new deal new") for game in games]
    answers = await at_once([*plays, house.start(ada), house.accounts.delete(ada), house.start(ada)])
    assert {type(answer) for answer in answers if isinstance(answer, Exception)} <= {BadToken, GameNotFound}
    left = await contents(house.database)
    assert {total for _, total in left.pop("tallies")} == {0}
    assert [table for table, rows in left.items() if rows] == ["uptime"]
