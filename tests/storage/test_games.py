from functools import partial
from random import Random
from traceback import format_exception_only

import pytest
from sqlalchemy import text

from blackjack.game.money import Money
from blackjack.game.seat import Seat
from blackjack.game.tables import TABLES
from blackjack.sessions.saved import SavedGame
from blackjack.sessions.solo import Solo
from blackjack.storage import rounds
from blackjack.storage.errors import Conflict
from blackjack.storage.games import Games
from blackjack.storage.transaction import Precompiled
from tests.notation import after, played, rules_of
from tests.storage.direct import contents
from tests.strategies import random_play

pytestmark = pytest.mark.anyio

SIXTEEN = Solo("one", "classic", "stacked", None, played("classic", "10S KH 6D 9C 2H", "deal"))
EIGHTEEN = SIXTEEN._replace(game=after(SIXTEEN.game, "hit"))


async def stored(database, games, *saved, now=0.0):
    await database.write(lambda tx: [games.add(tx, one, now) for one in saved])


async def found(database, games, game_id="one"):
    return await database.read(lambda tx: games.get(tx, game_id))


async def test_another_server_finds_a_game_as_it_was_left_in_every_phase(database):
    phases, writer, reader = set(), Games(), Games()
    for table in TABLES:
        await stored(database, writer, Solo(table, table, "standard", None, played(table)))
        for _, _, game in random_play(rules_of(table), Random(table), actions=60):
            saved = Solo(table, table, "standard", "id", game)
            await database.write(partial(writer.save, solo=saved, now=1.0))
            assert await found(database, reader, table) == saved
            phases.add(game.phase_of(0))
    assert phases == {"ready", "insurance", "playing", "finished"}


async def test_a_game_dropped_from_memory_loads_again(database):
    games = Games(capacity=1)
    await stored(database, games, SIXTEEN)
    assert await found(database, games) is SIXTEEN
    await stored(database, games, EIGHTEEN._replace(id="two"))
    loaded = await found(database, games)
    assert loaded == SIXTEEN and loaded is not SIXTEEN


async def test_a_game_that_another_server_deleted_is_gone_from_memory_too(database):
    games = Games()
    await stored(database, games, SIXTEEN)
    await database.write(lambda tx: Games().delete(tx, ["one"]))
    assert await found(database, games) is None


async def test_work_that_fails_changes_nothing_in_the_database_or_in_memory(database):
    games = Games()
    await stored(database, games, SIXTEEN)
    before = await contents(database)

    def work(tx):
        games.save(tx, EIGHTEEN, now=1.0)
        games.add(tx, SIXTEEN._replace(id="two"), 1.0)
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        await database.write(work)
    assert await contents(database) == before
    assert (await found(database, games), await found(database, games, "two")) == (SIXTEEN, None)


@pytest.mark.parametrize("mistake", ["SELECT 1 FROM nowhere", "INSERT INTO tallies VALUES ('hunter2', NULL)"])
async def test_a_mistake_in_sql_is_a_bug_and_not_an_outage(database, mistake):
    for run in (lambda tx: tx.execute(text(mistake)), lambda tx: tx.run(Precompiled(text(mistake)))):
        with pytest.raises(RuntimeError, match=r"nowhere|total") as bug:
            await database.write(run)
        assert "hunter2" not in "".join(format_exception_only(bug.value)) and bug.value.__suppress_context__
    assert await database.check(Games().count) == 0


async def test_work_that_meets_a_conflict_is_rolled_back_and_run_again(database):
    games, totals = Games(), []

    def work(tx):
        games.add(tx, SIXTEEN, 0.0)
        totals.append(games.count(tx))
        if len(totals) < 3:
            raise Conflict

    await database.write(work)
    assert totals == [1, 1, 1]


async def test_numbers_past_32_bits_are_kept(database):
    games, big = Games(), 2**53 + 1
    old = SIXTEEN._replace(
        game=SIXTEEN.game._replace(version=big, round_number=big, seats=(Seat(Money(), Money(-big)),))
    )
    finished = old._replace(game=after(old.game, "stay"))
    await stored(database, games, old)
    await database.write(lambda tx: (games.save(tx, finished, 0.0), rounds.add(tx, SavedGame(finished), 0.0, 1000)))
    assert await found(database, Games()) == finished
    assert [row.number for row in await database.read(lambda tx: rounds.of_game(tx, "one", big + 1, 9))] == [big]
    assert (await database.read(lambda tx: rounds.find(tx, "one", big))).load().round == finished.game.round


async def test_pages_of_games_miss_none_that_were_played_at_the_same_time(database):
    games, owner = Games(), "id"
    for now, ids in [(1798166400.1234567, "aBcDe"), (1798166400.1234570, "F")]:
        await stored(database, games, *(SIXTEEN._replace(id=name, owner=owner) for name in ids), now=now)
    seen, before = [], None
    while page := await database.read(partial(games.owned_by, owner="id", before=before, limit=2)):
        seen += [saved.id for _, saved in page]
        before = page[-1][0]
    assert (seen[0], sorted(seen[1:])) == ("F", sorted("aBcDe"))


async def test_a_game_played_since_it_was_found_idle_is_not_deleted(database):
    games = Games()
    await stored(database, games, SIXTEEN, SIXTEEN._replace(id="two"))
    idle = await database.read(lambda tx: games.idle_ids(tx, since=10.0))
    await database.write(lambda tx: games.save(tx, EIGHTEEN, now=11.0))
    await database.write(lambda tx: games.delete_if_idle(tx, idle, since=10.0))
    assert (await found(database, games), await found(database, games, "two")) == (EIGHTEEN, None)
