"""The upgrade from format 1.

`snapshots.jsonl` holds games as format 1 stored them, each with the seed and the actions that produced it.
"""

import json
import signal
from contextlib import aclosing

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from blackjack.coach.grading import Grading
from blackjack.game.game import Game
from blackjack.game.shuffle import secret_from_seed
from blackjack.players.names import checked_name
from blackjack.players.player import Player
from blackjack.storage.errors import UnknownRule
from blackjack.storage.location import open_database, prepare_database
from blackjack.storage.records import Board
from blackjack.storage.snapshots import load_game
from blackjack.storage.stored_events import dump_event
from tests.casino.house import House
from tests.forking import run_forked
from tests.notation import after
from tests.storage.direct import connected, run_sql
from tests.storage.formats import FORMAT_1

TABLES = ("players", "tokens", "records", "games", "rounds", "tallies")
KILLED_HALF_WAY = """
import os, signal
from sqlalchemy import Engine, event

@event.listens_for(Engine, "after_cursor_execute")
def die(connection, cursor, statement, *_):
    if statement.startswith("UPDATE rounds"):
        os.kill(os.getpid(), signal.SIGKILL)
"""


@pytest.fixture
def format_1(shared_location):
    return FORMAT_1.install_at(shared_location)


def everything_in(location):
    """All rows of the tables that format 1 had."""
    return {name: run_sql(location, f"SELECT * FROM {name} ORDER BY 1, 2") for name in TABLES}


def add_game(location, game_id, snapshot):
    with connected(location) as connection:
        insert = "INSERT INTO games (id, version, played_at, snapshot) VALUES (:id, 0, 0, :snapshot)"
        connection.execute(text(insert), {"id": game_id, "snapshot": snapshot})


def test_games_continue_after_the_upgrade_even_if_its_first_attempt_was_killed(format_1):
    before = everything_in(format_1)
    killed = run_forked("serve", "--port", "0", "--database", format_1, setup=KILLED_HALF_WAY)
    assert (killed.returncode, everything_in(format_1)) == (-signal.SIGKILL, before)

    FORMAT_1.replay_against(format_1)


def test_a_migrated_game_equals_the_same_game_replayed_by_the_engine(format_1):
    stored = {f"game {number}": line for number, line in enumerate(FORMAT_1.lines("snapshots.jsonl"))}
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
        events = tuple(event for event in game.events if dump_event(event)[0] in (*FORMAT_1.events, "dealer"))
        assert migrated[game_id] == game._replace(events=events, rounds_before=0), line  # not in format 1


def test_only_snapshots_change_and_a_row_that_cannot_be_read_is_kept(format_1):
    snapshot = FORMAT_1.lines("snapshots.jsonl")[0]["snapshot"]
    add_game(format_1, "0 damaged", '{"table": "reno"')
    add_game(format_1, "0 with one more rule", json.dumps(snapshot | {"rules": [*snapshot["rules"], True]}))
    before = everything_in(format_1)
    prepare_database(format_1)
    now = everything_in(format_1)
    states = {row[0]: row[4] for row in now["games"]}
    assert states["0 damaged"] == '{"table": "reno"'
    with pytest.raises(UnknownRule, match="rule_20"):
        load_game("", states["0 with one more rule"])
    for tables in (before, now):
        tables["games"] = [row[:4] for row in tables["games"]]
        tables["players"] = [(*row[:4], row[-1]) for row in tables["players"]]
        tables["tokens"] = [row[:3] for row in tables["tokens"]]
        tables["rounds"] = [(*row[:5], row[6]) for row in tables["rounds"]]
        tables["records"] = [row[:6] for row in tables["records"]]
        tables["tallies"] = [row for row in tables["tallies"] if not row[0].startswith(("played", "rated"))]
    assert now == before and any(review for *_, review in now["rounds"])
    with pytest.raises(DBAPIError, match="snapshot"):  # as a server of format 1 would, if it were left running
        add_game(format_1, "late", json.dumps(snapshot))


@pytest.mark.anyio
async def test_every_stored_name_still_signs_in_and_lookalikes_create_no_new_player(format_1):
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
        lookalikes = {"ALICE\u034f": "Alice", "Bob": "Bob\u200d", "Cy Do": "Cy  Do", "\u2764": "\u2764\ufe0f"}
        assert {lookalike: (await house.player(lookalike)).name for lookalike in lookalikes} == lookalikes


@pytest.mark.anyio
async def test_stored_records_get_their_win_rates_and_stored_rounds_count_as_progress(format_1):
    with connected(format_1) as connection:
        for name, wins, losses in [("Even", 50, 50), ("Lucky", 99, 0), ("Ahead", 60, 50), ("Idle", 0, 0)]:
            row = {"name": name, "key": name.casefold(), "wins": wins, "losses": losses}
            connection.execute(text("INSERT INTO players VALUES (:key, :key, :name, NULL, 0, 0, NULL)"), row)
            connection.execute(text("INSERT INTO records VALUES (:key, '*', :wins, :losses, 0, 0)"), row)
    round_counts = run_sql(format_1, "SELECT player, COUNT(*) FROM rounds WHERE player IS NOT NULL GROUP BY player")
    async with aclosing(open_database(format_1)) as database:
        house = House(database)
        rated, total = await house.accounts.high_scores(Board(sort="win_rate"), 50, 0)
        assert ([record.name for record in rated], total) == (["Ahead", "Even"], 2)
        played, total = await house.accounts.high_scores(Board(played=True), 50, 0)
        assert len(played) == total == len(round_counts) + 3
        for player_id, rounds in round_counts:
            assert (await house.progress.of(Player(player_id, ""), Grading("basic"), None)).total.rounds == rounds
