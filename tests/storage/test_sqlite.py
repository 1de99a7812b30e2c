import asyncio
import logging
import sqlite3
from contextlib import aclosing
from functools import partial

import pytest
from sqlalchemy import text

from blackjack.storage import tallies
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.location import open_database
from blackjack.storage.sessions import valid_tokens
from blackjack.storage.sqlite import wal, writer
from blackjack.storage.sqlite.connections import raw_connection
from tests.storage.direct import connected


@pytest.mark.anyio
async def test_the_wal_is_checkpointed_and_reused_while_two_servers_write(tmp_path, monkeypatch):
    monkeypatch.setattr(writer, "_ROWS_PER_CHECKPOINT", 30)
    writes, page = 300, 4096
    async with (
        aclosing(open_database(str(tmp_path / "b.db"))) as one,
        aclosing(open_database(str(tmp_path / "b.db"))) as other,
    ):
        for database in [one, other] * (writes // 2):
            await database.write(lambda tx: tallies.add(tx, "games", 1))
        assert await one.read(lambda tx: tallies.read(tx, "games")) == writes
        assert (tmp_path / "b.db-wal").stat().st_size < writes * page / 4


@pytest.mark.anyio
@pytest.mark.parametrize("moved", ["b.db", "b.db-wal"])
async def test_commits_use_fullfsync_and_stop_once_the_file_is_moved(tmp_path, moved):
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        assert await database.write(lambda tx: tx.execute(text("PRAGMA fullfsync")).scalar()) == 1
        (tmp_path / moved).rename(tmp_path / "moved.db")
        with pytest.raises(DatabaseUnavailable, match="moved or replaced"):
            await database.write(lambda tx: tallies.add(tx, "games", 1))


@pytest.mark.anyio
async def test_while_another_program_holds_the_lock_writes_time_out_and_reads_work(tmp_path, monkeypatch):
    monkeypatch.setattr("blackjack.storage.sqlite.TIMEOUT", 0.2)
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        with connected(tmp_path / "b.db") as other:
            other.exec_driver_sql("BEGIN IMMEDIATE")
            with pytest.raises(DatabaseUnavailable, match="locked"):
                await database.write(lambda tx: tallies.add(tx, "games", 1))
            assert await database.read(lambda tx: tallies.read(tx, "games")) == 0
        await database.write(lambda tx: tallies.add(tx, "games", 2))
        assert await database.read(lambda tx: tallies.read(tx, "games")) == 2


@pytest.mark.anyio
async def test_a_checkpoint_that_fails_is_logged_and_loses_nothing(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("blackjack"), "propagate", True)
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        monkeypatch.setattr(wal, "connect", lambda *_, **__: sqlite3.connect(tmp_path))
        await asyncio.gather(*(database.write(lambda tx: tallies.add(tx, "games", 1)) for _ in range(1000)))
        await database.write(lambda tx: tallies.add(tx, "games", 1))
        assert await database.read(lambda tx: tallies.read(tx, "games")) == 1001
    assert "A checkpoint failed" in caplog.text


@pytest.mark.anyio
async def test_a_failed_or_cancelled_write_does_not_affect_the_rest_of_its_group(tmp_path):
    def add(tx, amount):
        tallies.add(tx, "games", amount)
        return 100 // (amount - 2)

    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        writes = [asyncio.create_task(database.write(partial(add, amount=amount))) for amount in (1, 2, 4, 8)]
        await asyncio.sleep(0)
        writes[3].cancel()
        first, failed, third, _ = await asyncio.gather(*writes, return_exceptions=True)
        assert (first, type(failed), third) == (-100, ZeroDivisionError, 50)
        assert await database.read(lambda tx: tallies.read(tx, "games")) == 1 + 4


@pytest.mark.anyio
async def test_a_partly_read_result_does_not_hide_later_commits(tmp_path):
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        result = await database.read(lambda tx: tx.execute(text("SELECT * FROM sqlite_master")))
        await database.write(lambda tx: tallies.add(tx, "games", 1))
        assert (await database.read(lambda tx: tallies.read(tx, "games")), result.closed) == (1, True)


@pytest.mark.anyio
async def test_the_poll_binds_no_more_values_than_an_old_sqlite_allows():
    async with aclosing(open_database("memory")) as database:
        raw_connection(database._reader).setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        assert await database.read(lambda tx: valid_tokens(tx, [str(number) for number in range(2500)])) == set()
