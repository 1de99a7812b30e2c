import asyncio
import logging
import sqlite3
from contextlib import aclosing
from functools import partial

import pytest
from sqlalchemy import text

from blackjack.storage import tallies, versions
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.storage.location import open_database
from blackjack.storage.sqlite import wal
from blackjack.storage.sqlite.connections import driver_of


@pytest.mark.anyio
async def test_the_log_that_two_servers_write_is_folded_into_the_file_and_used_again(tmp_path):
    writes, page = 5000, 4096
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
async def test_a_commit_waits_for_the_drive_itself_and_a_file_that_was_moved_takes_none(tmp_path, moved):
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        assert await database.write(lambda tx: tx.execute(text("PRAGMA fullfsync")).scalar()) == 1
        (tmp_path / moved).rename(tmp_path / "moved.db")
        with pytest.raises(DatabaseUnavailable, match="moved or replaced"):
            await database.write(lambda tx: tallies.add(tx, "games", 1))


@pytest.mark.anyio
async def test_a_checkpoint_that_fails_is_logged_and_loses_nothing(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("blackjack"), "propagate", True)
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        monkeypatch.setattr(wal, "connect", lambda *_, **__: sqlite3.connect(tmp_path))
        await asyncio.gather(*(database.write(lambda tx: tallies.add(tx, "games", 1)) for _ in range(1000)))
        await database.write(lambda tx: tallies.add(tx, "games", 1))
        assert await database.read(lambda tx: tallies.read(tx, "games")) == 1001
    assert "cannot be folded in" in caplog.text


@pytest.mark.anyio
async def test_of_writes_that_share_a_commit_one_that_fails_or_is_cancelled_takes_no_other_with_it(tmp_path):
    def add(tx, more):
        tallies.add(tx, "games", more)
        return 100 // (more - 2)

    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        writes = [asyncio.create_task(database.write(partial(add, more=more))) for more in (1, 2, 4, 8)]
        await asyncio.sleep(0)
        writes[3].cancel()
        first, failed, third, _ = await asyncio.gather(*writes, return_exceptions=True)
        assert (first, type(failed), third) == (-100, ZeroDivisionError, 50)
        assert await database.read(lambda tx: tallies.read(tx, "games")) == 1 + 4


@pytest.mark.anyio
async def test_a_result_that_was_left_half_read_hides_no_later_commit(tmp_path):
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        kept = await database.read(lambda tx: tx.execute(text("SELECT * FROM sqlite_master")))
        await database.write(lambda tx: tallies.add(tx, "games", 1))
        assert (await database.read(lambda tx: tallies.read(tx, "games")), kept.closed) == (1, True)


@pytest.mark.anyio
async def test_the_poll_binds_no_more_values_than_an_old_sqlite_allows():
    async with aclosing(open_database("memory")) as database:
        driver_of(database._reader).setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 999)
        assert await database.read(lambda tx: versions.of_games(tx, [str(number) for number in range(2500)])) == {}
