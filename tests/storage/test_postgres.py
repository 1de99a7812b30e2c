"""What only PostgreSQL has: row locks, deadlocks, and settings that are not ours."""

import asyncio
from contextlib import aclosing
from functools import partial

import psycopg
import pytest
from sqlalchemy import func, select, text
from sqlalchemy.util import await_

from blackjack.storage import accounts, tallies
from blackjack.storage.database import PATIENCE
from blackjack.storage.errors import CannotOpen, DatabaseUnavailable
from blackjack.storage.games import Games
from blackjack.storage.location import open_database, prepare_database
from blackjack.storage.schema import tokens
from blackjack.storage.transaction import Precompiled
from tests.casino.house import WIN, House
from tests.servers import wait_for
from tests.storage.direct import connected, run_sql

pytestmark = pytest.mark.anyio

WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
def url(postgres):
    url = postgres.new_database()
    prepare_database(url)
    run_sql(url, "INSERT INTO tallies VALUES ('a', 0), ('b', 0)")
    return url


def add_one(tx, name="a"):
    tallies.add(tx, name, 1)


def totals(url):
    return dict(run_sql(url, "SELECT * FROM tallies"))


async def test_both_sides_of_a_deadlock_are_done_once(url):
    both_hold_one, tries = asyncio.Barrier(2), []

    def work(tx, first, second):
        tries.append(first)
        add_one(tx, first)
        if len(tries) <= 2:
            await_(both_hold_one.wait())
        add_one(tx, second)

    async with aclosing(open_database(f"{url}?options=-cdeadlock_timeout%3D50")) as database:
        await asyncio.gather(*(database.write(partial(work, first=a, second=b)) for a, b in ("ab", "ba")))
    assert len(tries) > 2 and totals(url) == {"a": 2, "b": 2}


async def test_writes_that_gave_up_on_a_lock_free_their_connections_and_are_never_stored(url):
    async with aclosing(open_database(url)) as database:
        with connected(url) as other:
            other.exec_driver_sql("UPDATE tallies SET total = 100 WHERE name = 'a'")
            writes = [database.write(add_one) for _ in range(12)]
            assert {type(error) for error in await asyncio.gather(*writes, return_exceptions=True)} == {
                DatabaseUnavailable
            }
            await database.write(partial(add_one, name="b"))
        await asyncio.to_thread(wait_for, lambda: not run_sql(url, WAITING), "the lock's queue to empty")
    assert totals(url) == {"a": 100, "b": 1}


async def test_lengthy_work_is_given_its_time_and_other_work_is_not(url):
    def slow(name, seconds):
        return lambda tx: (tx.execute(select(func.pg_sleep(seconds))).one(), add_one(tx, name))

    async with aclosing(open_database(url)) as database:
        both = [database.write(slow("a", 60)), database.read(slow("b", PATIENCE + 0.5), lengthy=True)]
        short, _ = await asyncio.gather(*both, return_exceptions=True)
    assert isinstance(short, DatabaseUnavailable) and totals(url) == {"a": 0, "b": 1}


async def test_a_server_that_hangs_loses_its_locks(url):
    locked, woken = asyncio.Event(), asyncio.Event()

    def hang(tx):
        add_one(tx)
        locked.set()
        await_(woken.wait())

    async with aclosing(open_database(url)) as database:
        hanging = asyncio.create_task(database.write(hang))
        await locked.wait()
        await asyncio.to_thread(run_sql, url, "UPDATE tallies SET total = total + 100")
        woken.set()
        with pytest.raises(DatabaseUnavailable):
            await hanging
    assert totals(url)["a"] == 100


async def test_the_administrators_defaults_change_nothing(url):
    settings = ("extra_float_digits = 0", "default_transaction_isolation = serializable", "synchronous_commit = off")
    run_sql(url, *(f"ALTER DATABASE {url.rpartition('/')[2]} SET {setting}" for setting in settings))
    run_sql(url, "INSERT INTO tokens VALUES ('digest', 'id', 1798166400.1234567)")
    async with aclosing(open_database(url)) as database:
        await asyncio.gather(*(database.write(add_one) for _ in range(40)))
        assert await database.read(lambda tx: tx.execute(select(tokens.c.used_at)).one()) == (1798166400.1234567,)
        assert await database.write(lambda tx: tx.execute(text("SHOW synchronous_commit")).scalar()) == "on"
    assert totals(url)["a"] == 40


async def test_a_task_that_is_cancelled_during_a_commit_ends(url):
    async with aclosing(open_database(url)) as database:
        write = asyncio.create_task(database.write(lambda tx: tx.defer(Precompiled(text("SELECT pg_sleep(60)")))))
        sleeping = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
        await asyncio.to_thread(wait_for, lambda: run_sql(url, sleeping), "the commit to be sent")
        write.cancel()
        await asyncio.wait([write])
    assert write.cancelled()


async def test_a_flood_of_health_checks_is_one_probe(url):
    async with aclosing(open_database(url)) as database:
        house = House(database)
        await asyncio.gather(*(house.census() for _ in range(500)))
    assert run_sql(url, "SELECT last_value FROM rounds_serial_seq") == [(1,)]


async def test_a_deal_that_must_settle_a_busy_game_gives_its_locks_up_while_it_waits(url):
    async with aclosing(open_database(f"{url}?options=-cdeadlock_timeout%3D60s")) as database:
        house = House(database)
        ada = await house.player("Ada")
        busy, other = await house.ranked(ada, WIN, "deal"), await house.ranked(ada, WIN)

        def game_then_player(tx):
            Games().lock(tx, busy)
            deal = asyncio.create_task(house.play.act(ada, other, "deal"))
            await_(asyncio.sleep(0.3))
            tx.execute(text("SET LOCAL lock_timeout = 2000"))
            tries.append(deal)
            accounts.lock(tx, ada.id)

        tries = []
        await database.write(game_then_player)
        await asyncio.gather(*tries)
        assert (len(tries), await house.score(ada)) == (1, (1, 0, 0))


async def test_a_move_takes_two_round_trips_and_a_ranked_one_three_at_most(url, monkeypatch):
    trips, execute = [], psycopg.AsyncCursor.execute
    monkeypatch.setattr(psycopg.AsyncCursor, "execute", lambda *sent, **how: trips.append(1) or execute(*sent, **how))

    async def trips_of(player, game):
        counts = []
        for move in ("deal", "hit", "stay"):
            trips.clear()
            await house.play.act(player, game, move)
            counts.append(len(trips))
        return counts

    async with aclosing(open_database(url)) as database:
        house = House(database)
        ada = await house.player("Ada")
        assert await trips_of(None, await house.ranked(None, "2S KH 3D 9C")) == [2, 2, 2]
        assert await trips_of(ada, await house.ranked(ada, f"{WIN} 2S KH 3D 9C", "deal stay")) == [3, 2, 3]


def test_a_database_that_cannot_be_written_is_refused(url):
    with pytest.raises(CannotOpen, match="read-only"):
        open_database(f"{url}?options=-cdefault_transaction_read_only%3Don")


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(CannotOpen, match="LATIN1"):
        open_database(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_another_programs_database_is_left_as_it_was(postgres):
    url = postgres.new_database()
    run_sql(url, "CREATE TABLE games (title text)")
    with pytest.raises(CannotOpen, match="another program"):
        open_database(url)
    assert run_sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [("games",)]


def test_a_newer_format_is_left_as_it_was(url):
    run_sql(url, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(CannotOpen, match="newer format 999"):
        open_database(url)
    assert run_sql(url, "SELECT * FROM alembic_version") == [("999",)]
