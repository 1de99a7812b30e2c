"""The current tables. A test checks that the migrations build exactly these."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, false, text

metadata = MetaData()

# SQLite auto-increments only a column of exactly this type.
_Serial = BigInteger().with_variant(Integer, "sqlite")


def _index_where_set(name: str, *columns: str) -> Index:
    """A partial index of the rows whose first column is not null."""
    is_set = text(f"{columns[0]} IS NOT NULL")
    return Index(name, *columns, sqlite_where=is_set, postgresql_where=is_set)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("key", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("password", Text),
    Column("last_dealt", Text),
    Index("players_by_key", "key", unique=True),
)
tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("used_at", Double, nullable=False),
    Index("tokens_by_player", "player"),
)
failures = Table(
    "failures",
    metadata,
    Column("player", Text, primary_key=True),
    Column("source", Text, primary_key=True),
    Column("number", Integer, nullable=False),
    Column("since", Double, nullable=False),
)
records = Table(
    "records",
    metadata,
    Column("player", Text, primary_key=True),
    Column("board", Text, primary_key=True),
    Column("wins", BigInteger, nullable=False),
    Column("losses", BigInteger, nullable=False),
    Column("pushes", BigInteger, nullable=False),
    Column("balance", BigInteger, nullable=False),
    Column("win_rate", Double),
    sqlite_with_rowid=False,
)
Index("records_by_wins", records.c.board, records.c.wins.desc(), records.c.losses, records.c.player)
Index("records_by_balance", records.c.board, records.c.balance.desc(), records.c.player)
_RATED = text("win_rate IS NOT NULL")
Index(
    "records_by_win_rate",
    records.c.board,
    records.c.win_rate.desc(),
    records.c.player,
    sqlite_where=_RATED,
    postgresql_where=_RATED,
)

# Once a round has been dealt, nothing that a move changes is indexed, so a move writes one page.
games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner", Text),
    Column("version", BigInteger, nullable=False),
    Column("played_at", Double, nullable=False),
    Column("state", Text, nullable=False),
    Column("address", Text),
    Column("unplayed_since", Double),
    Index("games_by_owner", "owner"),
    _index_where_set("games_by_address", "address", "unplayed_since"),
    _index_where_set("games_unplayed", "unplayed_since"),
)
rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", BigInteger, nullable=False),
    Column("due", Double, nullable=False),
    Column("listed_at", Double),
    Column("state", Text, nullable=False),
    Column("address", Text),
    Index("rooms_by_due", "due"),
    _index_where_set("rooms_listed", "listed_at", "id"),
    _index_where_set("rooms_by_address", "address"),
)
seats = Table(
    "seats",
    metadata,
    Column("game", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("owner", Text),
    Column("played_at", Double, nullable=False),
    Column("address", Text),
    Index("seats_by_owner", "owner"),
    _index_where_set("seats_by_address", "address"),
)
departures = Table(
    "departures",
    metadata,
    Column("game", Text, primary_key=True),
    Column("room", Text, nullable=False),
    Column("owner", Text),
    Column("reason", Text),
    Column("left_at", Double, nullable=False),
    _index_where_set("departures_by_owner", "owner", "left_at"),
)
rounds = Table(
    "rounds",
    metadata,
    Column("serial", _Serial, primary_key=True),
    Column("game", Text, nullable=False),
    Column("number", BigInteger, nullable=False),
    Column("player", Text),
    Column("finished_at", Double, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("review", Text),
    Column("custom", Boolean, nullable=False, server_default=false()),
    Index("rounds_by_game", "game", "number", unique=True),
    _index_where_set("rounds_by_player", "player", "custom", "serial"),
)
# `id` is a deleted game's, with `last_round` its highest remaining round, or a deleted player's, with null.
deletions = Table("deletions", metadata, Column("id", Text, primary_key=True), Column("last_round", BigInteger))
progress = Table(
    "progress",
    metadata,
    Column("player", Text, primary_key=True),
    Column("grading", Text, primary_key=True),
    Column("date", Text, primary_key=True),
    Column("last_round", BigInteger, nullable=False),
    Column("figures", Text, nullable=False),
    Column("cells", Text, nullable=False),
)
# `size` comes before `value`, so that SQLite can total the sizes without reading the values.
learning = Table(
    "learning",
    metadata,
    Column("player", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("value", Text, nullable=False),
)

# This table has one row.
uptime = Table("uptime", metadata, Column("since", Double, nullable=False), Column("last_seen", Double, nullable=False))

# Row counts, stored because counting gets slower as the tables grow.
tallies = Table(
    "tallies",
    metadata,
    Column("name", Text, primary_key=True),
    Column("total", BigInteger, nullable=False),
)
