"""A database of format 1, which every release must open and play on from.

No file in `format_1/` is ever made again: a later format gets a folder of its own. `replies.jsonl` holds requests,
in order, each with what it was answered when the format was new. A reply may gain fields and kinds of event,
and may not lose any.
`snapshots.jsonl` holds games as format 1 stored them, each with the seed and the actions that led there.
"""

import json
import shutil
import signal
import subprocess
import sys
from contextlib import aclosing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, text
from sqlalchemy.exc import DBAPIError

from blackjack.game.game import Game
from blackjack.game.shuffle import secret_from_seed
from blackjack.players.names import checked_name
from blackjack.storage.errors import UnknownRule
from blackjack.storage.location import open_database, prepare_database
from blackjack.storage.snapshots import load_game
from blackjack.storage.stored_events import dump_event
from tests.casino.house import House
from tests.notation import after
from tests.servers import Server
from tests.storage.direct import connected, run_sql

FIXTURE = Path(__file__).with_name("format_1")
FOR_EVER = ("--idle-game-days", "1e6", "--idle-token-days", "1e6")
TABLES = ("players", "tokens", "records", "games", "rounds", "tallies")
EVENTS = ("clear", "shuffle", "card", "split", "reveal", "result")
"""The kinds that there were then."""
KILLED_HALF_WAY = """
import os, signal, sys
from sqlalchemy import Engine, event
from blackjack.storage.location import open_database

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement.startswith("UPDATE rounds"):
        os.kill(os.getpid(), signal.SIGKILL)

open_database(sys.argv[1])
"""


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
            held = [event for event in found[field] if event["type"] in EVENTS] if field == "events" else found[field]
            assert_holds(held, value, f"{where}.{field}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), where
        for index, value in enumerate(expected):
            assert_holds(found[index], value, f"{where}[{index}]")
    else:
        assert found == (pytest.approx(expected, abs=1e-9) if isinstance(expected, float) else expected), where


@pytest.fixture
def format_1(shared_location, tmp_path):
    if "://" in shared_location:
        load_into_postgres(shutil.copyfile(FIXTURE / "database.sqlite", tmp_path / "copy.db"), shared_location)
    else:
        shutil.copyfile(FIXTURE / "database.sqlite", shared_location)
    return shared_location


def lines(name):
    return [json.loads(line) for line in (FIXTURE / name).read_bytes().splitlines()]


def everything_in(location):
    """In the tables that format 1 had."""
    return {name: run_sql(location, f"SELECT * FROM {name} ORDER BY 1, 2") for name in TABLES}


def add_game(location, game_id, snapshot):
    with connected(location) as connection:
        insert = "INSERT INTO games (id, version, played_at, snapshot) VALUES (:id, 0, 0, :snapshot)"
        connection.execute(text(insert), {"id": game_id, "snapshot": snapshot})


def test_it_opens_and_plays_on_even_after_a_migration_that_was_killed(format_1):
    before = everything_in(format_1)
    killed = subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, format_1])
    assert (killed.returncode, everything_in(format_1)) == (-signal.SIGKILL, before)

    steps = lines("replies.jsonl")
    assert {step["reply"].get("phase") for step in steps} >= {"ready", "insurance", "playing", "finished"}
    with Server(*FOR_EVER, database=format_1) as server:
        for step in steps:
            headers = {"authorization": f"Bearer {step['token']}"} if step["token"] else {}
            reply = server.http.request(*step["request"].split(), json=step["body"], headers=headers)
            where = f"{step['about']}: {step['request']}: reply"
            assert reply.status_code == step["status"], f"{where} {reply.text}"
            assert_holds(reply.json(), step["reply"], where)


def test_a_migrated_game_is_the_one_that_the_engine_plays_today(format_1):
    stored = {f"game {number}": line for number, line in enumerate(lines("snapshots.jsonl"))}
    for game_id, line in stored.items():
        add_game(format_1, game_id, json.dumps(line["snapshot"]))
    run_sql(
        format_1,
        *(f"INSERT INTO games SELECT id || '+{n}', owner, version, played_at, snapshot FROM games" for n in range(5)),
    )
    prepare_database(format_1)
    migrated = {
        game_id: load_game(game_id, state).game for game_id, state in run_sql(format_1, "SELECT id, state FROM games")
    }
    assert len(migrated) > 2000  # more than a batch
    for game_id, line in stored.items():
        game = after(Game.start(migrated[game_id].rules, secret_from_seed(line["seed"])), line["actions"], line["bet"])
        told = tuple(event for event in game.events if dump_event(event)[0] in (*EVENTS, "dealer"))
        assert migrated[game_id] == game._replace(events=told), line


def test_only_snapshots_change_and_a_row_that_cannot_be_read_is_kept(format_1):
    snapshot = lines("snapshots.jsonl")[0]["snapshot"]
    add_game(format_1, "0 damaged", '{"table": "reno"')
    add_game(format_1, "0 with one more rule", json.dumps(snapshot | {"rules": [*snapshot["rules"], True]}))
    before = everything_in(format_1)
    prepare_database(format_1)
    now = everything_in(format_1)
    states = {row[0]: row[-1] for row in now["games"]}
    assert states["0 damaged"] == '{"table": "reno"'
    with pytest.raises(UnknownRule, match="rule_20"):
        load_game("", states["0 with one more rule"])
    for tables in (before, now):
        tables["games"] = [row[:-1] for row in tables["games"]]
        tables["tokens"] = [row[:3] for row in tables["tokens"]]
        tables["rounds"] = [(*row[:-2], row[-1]) for row in tables["rounds"]]
    assert now == before and any(review for *_, review in now["rounds"])
    with pytest.raises(DBAPIError, match="snapshot"):  # as a server of format 1 would, if it were left running
        add_game(format_1, "late", json.dumps(snapshot))


@pytest.mark.anyio
async def test_every_stored_name_signs_in_as_itself_and_gets_no_new_twin(format_1):
    names = [
        "Alice\u200d",
        "Alice",
        "Alice\ufe0f",
        "Bob\u200d",
        "Bob\ufe0f",
        "Cy  Do",
        "\ufe00",
        "\u2764\ufe0f",
        ".\ufe0f",
    ]
    with connected(format_1) as connection:
        for number, name in enumerate(names):
            row = {"id": str(number), "key": name.casefold(), "name": name}
            connection.execute(text("INSERT INTO players VALUES (:id, :key, :name, NULL, 0, 0, NULL)"), row)
            connection.execute(text("INSERT INTO records VALUES (:id, '*', 0, 0, 0, 0)"), row)
    async with aclosing(open_database(format_1)) as database:
        house = House(database)
        assert [(await house.player(checked_name(name))).name for name in names] == names
        twins = {"ALICE\u034f": "Alice", "Bob": "Bob\u200d", "Cy Do": "Cy  Do", "\u2764": "\u2764\ufe0f"}
        assert {twin: (await house.player(twin)).name for twin in twins} == twins
