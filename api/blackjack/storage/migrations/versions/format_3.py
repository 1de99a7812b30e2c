"""Format 3: games, rooms and seats record the address that created them, and guests' games whether they are unplayed.
Wrong passwords are counted per source. Rounds are deleted in batches, and servers record their uptime.
Players' learning progress is saved, and so are recent departures from rooms.
Cached reviews and progress are dropped, as basic strategy is now its sheets.
"""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _add_addresses()
    _move_failures()
    op.create_table("deletions", Column("id", Text, primary_key=True), Column("last_round", BigInteger))
    op.create_table("uptime", Column("since", Double, nullable=False), Column("last_seen", Double, nullable=False))
    op.execute("INSERT INTO uptime VALUES (0, 0)")
    op.execute("DELETE FROM progress")  # a review without the new fields is computed again when it is read
    op.create_table(
        "learning",
        Column("player", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("size", Integer, nullable=False),
        Column("value", Text, nullable=False),
    )
    op.create_table(
        "departures",
        Column("game", Text, primary_key=True),
        Column("room", Text, nullable=False),
        Column("owner", Text),
        Column("reason", Text),
        Column("left_at", Double, nullable=False),
    )
    _index_where_set("departures_by_owner", "departures", "owner", "left_at")


def _add_addresses() -> None:
    for table in ("games", "rooms", "seats"):
        op.add_column(table, Column("address", Text))
    op.add_column("games", Column("unplayed_since", Double))
    op.get_bind().execute(
        text("UPDATE games SET unplayed_since = played_at WHERE owner IS NULL AND state LIKE :no_rounds"),
        {"no_rounds": '%"number":0,%'},
    )
    _index_where_set("games_by_address", "games", "address", "unplayed_since")
    _index_where_set("games_unplayed", "games", "unplayed_since")
    _index_where_set("rooms_by_address", "rooms", "address")
    _index_where_set("seats_by_address", "seats", "address")


def _index_where_set(name: str, table: str, *columns: str) -> None:
    is_set = text(f"{columns[0]} IS NOT NULL")
    op.create_index(name, table, list(columns), sqlite_where=is_set, postgresql_where=is_set)


def _move_failures() -> None:
    """The old counts expired after a minute, so they are not copied."""
    for table in ("players", "tokens"):
        with op.batch_alter_table(table) as altered:  # SQLite before 3.35 cannot drop a column
            altered.drop_column("failures")
            altered.drop_column("failing_since")
    op.create_table(
        "failures",
        Column("player", Text, primary_key=True),
        Column("source", Text, primary_key=True),
        Column("number", Integer, nullable=False),
        Column("since", Double, nullable=False),
    )
