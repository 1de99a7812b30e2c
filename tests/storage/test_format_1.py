"""A database of format 1, which every release must open and play on from.

Neither file in `format_1/` is ever made again: a later format gets a folder of its own. `replies.jsonl` holds requests,
in order, each with what it was answered when the format was new. A reply may gain fields, and may not lose any.
"""

import json
import shutil
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData

from tests.servers import Server
from tests.storage.direct import connected

FIXTURE = Path(__file__).with_name("format_1")
FOR_EVER = ("--idle-game-days", "1e6", "--idle-token-days", "1e6")


def load_into_postgres(file, url):
    stored = MetaData()
    with connected(file) as source, connected(url) as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", "blackjack.storage:migrations")
        command.upgrade(config, "1")
        stored.reflect(source)
        for name in stored.tables.keys() - {"alembic_version"}:
            table = stored.tables[name]
            target.execute(table.insert(), source.execute(table.select()).mappings().all())
        target.exec_driver_sql("SELECT setval('rounds_serial_seq', max(serial)) FROM rounds")


def assert_holds(found, expected, where):
    if isinstance(expected, dict):
        for field, value in expected.items():
            assert field in found, f"{where} has lost {field}"
            assert_holds(found[field], value, f"{where}.{field}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), where
        for index, value in enumerate(expected):
            assert_holds(found[index], value, f"{where}[{index}]")
    else:
        assert found == (pytest.approx(expected, abs=1e-9) if isinstance(expected, float) else expected), where


def test_it_opens_and_plays_on(shared_location, tmp_path):
    if "://" in shared_location:
        load_into_postgres(shutil.copyfile(FIXTURE / "database.sqlite", tmp_path / "copy.db"), shared_location)
    else:
        shutil.copyfile(FIXTURE / "database.sqlite", shared_location)
    steps = [json.loads(line) for line in (FIXTURE / "replies.jsonl").read_bytes().splitlines()]
    assert {step["reply"].get("phase") for step in steps} >= {"ready", "insurance", "playing", "finished"}
    with Server(*FOR_EVER, database=shared_location) as server:
        for step in steps:
            headers = {"authorization": f"Bearer {step['token']}"} if step["token"] else {}
            reply = server.http.request(*step["request"].split(), json=step["body"], headers=headers)
            where = f"{step['about']}: {step['request']}: reply"
            assert reply.status_code == step["status"], f"{where} {reply.text}"
            assert_holds(reply.json(), step["reply"], where)
