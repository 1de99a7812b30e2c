"""Behaviour specific to PostgreSQL: row locks, deadlocks, and the administrator's settings."""

import asyncio
from contextlib import aclosing
from functools import partial
from unittest.mock import patch
from urllib.parse import quote

import psycopg
import pytest
from sqlalchemy import func, select, text
from sqlalchemy.util import await_

from blackjack.storage import accounts, tallies
from blackjack.storage.errors import CannotOpen, DatabaseUnavailable
from blackjack.storage.games import Games
from blackjack.storage.location import open_database, prepare_database
from blackjack.storage.postgres import runner, transaction
from blackjack.storage.schema import tokens
from tests.casino.house import WIN, House
from tests.servers import wait_for
from tests.storage.direct import connected, run_sql

pytestmark = pytest.mark.anyio

WAITING = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"


@pytest.fixture
def url(postgres):
    url = postgres.new_schema()
    prepare_database(url)
    run_sql(url, "INSERT INTO tallies VALUES ('a', 0), ('b', 0)")
    return url


def short_timeout():
    return patch.object(runner, "TIMEOUT", 0.5)


def with_settings(url, *settings):
    """Adds to the `options` that the URL ends with."""
    return url + "".join(quote(f" -c{setting}") for setting in settings)


def add_one(tx, name="a"):
    tallies.add(tx, name, 1)


def totals(url):
    return dict(run_sql(url, "SELECT * FROM tallies"))


async def test_both_sides_of_a_deadlock_commit_exactly_once(url):
    both_hold_one, attempts = asyncio.Barrier(2), []

    def work(tx, first, second):
        attempts.append(first)
        add_one(tx, first)
        if len(attempts) <= 2:
            await_(both_hold_one.wait())
        add_one(tx, second)

    async with aclosing(open_database(with_settings(url, "deadlock_timeout=50"))) as database:
        await asyncio.gather(*(database.write(partial(work, first=a, second=b)) for a, b in ("ab", "ba")))
    assert len(attempts) > 2 and totals(url) == {"a": 2, "b": 2}


async def test_writes_that_time_out_on_a_lock_free_their_connections_and_are_never_stored(url):
    async with aclosing(open_database(url)) as database:
        with connected(url) as other:
            other.exec_driver_sql("UPDATE tallies SET total = 100 WHERE name = 'a'")
            with short_timeout():
                errors = await asyncio.gather(*(database.write(add_one) for _ in range(12)), return_exceptions=True)
            assert {type(error) for error in errors} == {DatabaseUnavailable}
            await database.write(partial(add_one, name="b"))
        await asyncio.to_thread(wait_for, lambda: not run_sql(url, WAITING), "the lock's queue to empty")
    assert totals(url) == {"a": 100, "b": 1}


async def test_only_lengthy_work_is_exempt_from_the_timeout(url):
    def slow(name, seconds):
        return lambda tx: (tx.execute(select(func.pg_sleep(seconds))).one(), add_one(tx, name))

    async with aclosing(open_database(url)) as database:
        both = [database.write(slow("a", 60)), database.read(slow("b", 1.2), lengthy=True)]
        with short_timeout(), patch("blackjack.storage.postgres._PING_INTERVAL", 60):
            short, _ = await asyncio.gather(*both, return_exceptions=True)
    assert isinstance(short, DatabaseUnavailable) and totals(url) == {"a": 0, "b": 1}


async def test_a_server_that_hangs_loses_its_locks(url, monkeypatch):
    monkeypatch.setattr(transaction, "_BEGIN_WRITE", transaction._BEGIN_WRITE.replace(f"{runner.TIMEOUT}s", "500ms"))
    locked, woken = asyncio.Event(), asyncio.Event()

    def hang(tx):
        add_one(tx)
        locked.set()
        await_(woken.wait())

    async with aclosing(open_database(url)) as database:
        hanging = asyncio.create_task(database.write(hang))
        await locked.wait()
        await asyncio.to_thread(run_sql, url, "UPDATE tallies SET total = total + 100")
        assert not hanging.done()  # so PostgreSQL released the lock, and not the server's own timeout
        woken.set()
        with pytest.raises(DatabaseUnavailable):
            await hanging
    assert totals(url)["a"] == 100


async def test_the_administrators_defaults_change_nothing(url):
    settings = ("extra_float_digits=0", "default_transaction_isolation=serializable", "synchronous_commit=off")
    run_sql(url, "INSERT INTO tokens VALUES ('digest', 'id', 1798166400.1234567)")
    async with aclosing(open_database(with_settings(url, *settings))) as database:
        await asyncio.gather(*(database.write(add_one) for _ in range(40)))
        assert await database.read(lambda tx: tx.execute(select(tokens.c.used_at)).one()) == (1798166400.1234567,)
        assert await database.write(lambda tx: tx.execute(text("SHOW synchronous_commit")).scalar()) == "on"
    assert totals(url)["a"] == 40


async def test_a_task_that_is_cancelled_during_a_commit_ends(url):
    run_sql(
        url,
        "CREATE FUNCTION hang() RETURNS trigger AS 'BEGIN PERFORM pg_sleep(60); RETURN NULL; END' LANGUAGE plpgsql",
        "CREATE CONSTRAINT TRIGGER t AFTER UPDATE ON tallies INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang()",
    )
    async with aclosing(open_database(url)) as database:
        write = asyncio.create_task(database.write(add_one))
        sleeping = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'"
        await asyncio.to_thread(wait_for, lambda: run_sql(url, sleeping), "the commit to be sent")
        write.cancel()
        await asyncio.wait([write])
    assert write.cancelled()


async def test_a_flood_of_health_checks_is_one_probe(url):
    async with aclosing(open_database(url)) as database:
        house = House(database)
        await asyncio.gather(*(house.status() for _ in range(500)))
    assert run_sql(url, "SELECT last_value FROM rounds_serial_seq") == [(1,)]


async def test_a_deal_that_must_settle_a_busy_game_releases_its_locks_while_it_waits(url):
    async with aclosing(open_database(with_settings(url, "deadlock_timeout=60s"))) as database:
        house = House(database)
        ada = await house.player("Ada")
        busy, other = await house.ranked(ada, WIN, "deal"), await house.ranked(ada, WIN)

        def game_then_player(tx):
            Games().get(tx, busy, lock=True)
            deal = asyncio.create_task(house.play.act(ada, other, "deal"))
            await_(asyncio.sleep(0.3))
            tx.execute(text("SET LOCAL lock_timeout = 2000"))
            attempts.append(deal)
            accounts.lock(tx, ada.id)

        attempts = []
        await database.write(game_then_player)
        await asyncio.gather(*attempts)
        assert (len(attempts), await house.score(ada)) == (1, (1, 0, 0))


async def test_a_move_runs_only_a_few_statements(url, monkeypatch):
    """Each is a round trip. The count includes the BEGIN, but not the COMMIT."""
    statements, execute = [], psycopg.AsyncCursor.execute
    monkeypatch.setattr(
        psycopg.AsyncCursor, "execute", lambda *sent, **how: statements.append(1) or execute(*sent, **how)
    )

    async def statement_counts(player, game):
        counts = []
        for move in ("deal", "hit", "stay"):
            statements.clear()
            await house.play.act(player, game, move)
            counts.append(len(statements))
        return counts

    async with aclosing(open_database(url)) as database:
        house = House(database)
        ada = await house.player("Ada")
        assert await statement_counts(None, await house.ranked(None, f"{WIN} 2S KH 3D 9C", "deal stay")) == [3, 3, 4]
        assert await statement_counts(ada, await house.ranked(ada, f"{WIN} 2S KH 3D 9C", "deal stay")) == [4, 3, 6]


def test_a_database_that_cannot_be_written_is_refused(url):
    with pytest.raises(CannotOpen, match="read-only"):
        open_database(with_settings(url, "default_transaction_read_only=on"))


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with pytest.raises(CannotOpen, match="LATIN1"):
        open_database(postgres.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_another_programs_database_is_left_unchanged(postgres):
    url = postgres.new_database()
    run_sql(url, "CREATE TABLE games (title text)")
    with pytest.raises(CannotOpen, match="another program"):
        open_database(url)
    assert run_sql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'") == [("games",)]


def test_a_newer_format_is_left_unchanged(url):
    run_sql(url, "UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(CannotOpen, match="newer format 999"):
        open_database(url)
    assert run_sql(url, "SELECT * FROM alembic_version") == [("999",)]
