import logging
from contextlib import aclosing

import pytest
from sqlalchemy import text

from blackjack.storage import tallies
from blackjack.storage.location import open_database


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
async def test_a_checkpoint_waits_for_the_drive_itself_and_says_when_it_fails(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("blackjack"), "propagate", True)
    async with aclosing(open_database(str(tmp_path / "b.db"))) as database:
        assert await database.read(lambda tx: tx.execute(text("PRAGMA checkpoint_fullfsync")).scalar()) == 1
        (tmp_path / "b.db").rename(tmp_path / "moved.db")
        for _ in range(400):
            await database.write(lambda tx: tallies.add(tx, "games", 1))
    assert "cannot be folded in" in caplog.text
