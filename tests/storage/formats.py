"""A fixture database for each format. Every later release must be able to open it and continue its games.

Never regenerate a file in a format's folder: a new format gets a new folder. `replies.jsonl` holds requests in order,
each with the reply that it got when the format was new. Replies may gain fields and event types, but may not lose any.
The limits on boxes and seats may rise.
"""

import json
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData

from tests.servers import Server
from tests.storage.direct import connected

GRADED = re.compile("/(review|decisions|mistakes|progress)")
NO_EXPIRY = ("--idle-game-days", "1e6", "--idle-token-days", "1e6")
FROZEN_CLOCK = "from blackjack.casino import Casino; Casino.__init__.__defaults__ = (lambda: {},)"


class Format(NamedTuple):
    number: str
    events: tuple[str, ...]
    """The event types that existed in this format."""
    frozen_at: float | None = None
    """The time at which the server's clock stands during the replay. With None, the clock is the real one."""

    @property
    def folder(self):
        return Path(__file__).with_name(f"format_{self.number}")

    def lines(self, name):
        return [json.loads(line) for line in (self.folder / name).read_bytes().splitlines()]

    def install_at(self, location):
        if "://" in location:
            with TemporaryDirectory() as folder:
                self._load_into_postgres(self.install_at(f"{folder}/copy.db"), location)
        else:
            shutil.copyfile(self.folder / "database.sqlite", location)
        return location

    def replay_against(self, location):
        steps = self.lines("replies.jsonl")
        assert {step["reply"].get("phase") for step in steps} >= {"ready", "insurance", "playing", "finished"}
        setup = FROZEN_CLOCK.format(self.frozen_at) if self.frozen_at else ""
        with Server(*NO_EXPIRY, database=location, setup=setup) as server:
            for step in steps:
                headers = {"authorization": f"Bearer {step['token']}"} if step["token"] else {}
                method, path = step["request"].split()
                if GRADED.search(path) and "standard=" not in path:  # the default, when these were recorded
                    path += f"{'&' if '?' in path else '?'}standard=perfect"
                reply = server.http.request(method, path, json=step["body"], headers=headers)
                where = f"{step['about']}: {step['request']}: reply"
                assert reply.status_code == step["status"], f"{where} {reply.text}"
                self._assert_contains(reply.json(), step["reply"], where)

    def _load_into_postgres(self, file, url):
        stored = MetaData()
        with connected(file) as source, connected(url) as target:
            config = Config(attributes={"connection": target})
            config.set_main_option("script_location", "blackjack.storage:migrations")
            command.upgrade(config, self.number)
            stored.reflect(source)
            for name in stored.tables.keys() - {"alembic_version"}:
                table = stored.tables[name]
                target.execute(table.delete())  # a migration may have added rows
                target.execute(table.insert(), source.execute(table.select()).mappings().all())
            target.exec_driver_sql("SELECT setval('rounds_serial_seq', max(serial)) FROM rounds")

    def _assert_contains(self, found, expected, where):
        if isinstance(expected, dict):
            for field, value in expected.items():
                assert field in found, f"{where} has lost {field}"
                actual = (
                    [event for event in found[field] if event["type"] in self.events]
                    if field == "events"
                    else found[field]
                )
                self._assert_contains(actual, value, f"{where}.{field}")
        elif isinstance(expected, list):
            assert len(found) == len(expected), where
            for index, value in enumerate(expected):
                self._assert_contains(found[index], value, f"{where}[{index}]")
        elif where.endswith((".max_boxes", ".max_seats")):
            assert found >= expected, where
        else:
            assert found == (pytest.approx(expected, abs=1e-9) if isinstance(expected, float) else expected), where


FORMAT_1 = Format("1", ("clear", "shuffle", "card", "split", "reveal", "result"))
FORMAT_2 = Format("2", (*FORMAT_1.events, "double", "surrender", "insure", "side_bet", "insurance_result"))
FORMAT_3 = Format("3", FORMAT_2.events, frozen_at=datetime(2500, 1, 2, tzinfo=UTC).timestamp())
FORMATS = (FORMAT_1, FORMAT_2, FORMAT_3)
