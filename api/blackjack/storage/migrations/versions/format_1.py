"""Format 1: games, rounds, players, their tokens and records."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text, text

revision = "1"
down_revision = None


def upgrade() -> None:
    _create_players()
    _create_games()
    op.create_table("tallies", Column("name", Text, primary_key=True), Column("total", BigInteger, nullable=False))


def _create_players() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("key", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("password", Text),
        Column("failures", Integer, nullable=False),
        Column("failing_since", Double, nullable=False),
        Column("last_dealt", Text),
    )
    op.create_index("players_by_key", "players", ["key"], unique=True)
    op.create_table(
        "tokens",
        Column("digest", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("used_at", Double, nullable=False),
    )
    op.create_index("tokens_by_player", "tokens", ["player"])
    op.create_table(
        "records",
        Column("player", Text, primary_key=True),
        Column("board", Text, primary_key=True),
        *(Column(name, BigInteger, nullable=False) for name in ("wins", "losses", "pushes", "balance")),
        sqlite_with_rowid=False,
    )
    op.create_index("records_by_wins", "records", ["board", text("wins DESC"), "losses", "player"])
    op.create_index("records_by_balance", "records", ["board", text("balance DESC"), "player"])


def _create_games() -> None:
    op.create_table(
        "games",
        Column("id", Text, primary_key=True),
        Column("owner", Text),
        Column("version", BigInteger, nullable=False),
        Column("played_at", Double, nullable=False),
        Column("snapshot", Text, nullable=False),
    )
    op.create_index("games_by_owner", "games", ["owner"])
    op.create_table(
        "rounds",
        Column("serial", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("game", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("player", Text),
        Column("finished_at", Double, nullable=False),
        Column("snapshot", Text, nullable=False),
        Column("review", Text),
    )
    op.create_index("rounds_by_game", "rounds", ["game", "number"], unique=True)
    ranked = text("player IS NOT NULL")
    op.create_index("rounds_by_player", "rounds", ["player", "serial"], sqlite_where=ranked, postgresql_where=ranked)
