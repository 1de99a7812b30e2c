"""A database as another program would see it, past the server's back."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, select

from blackjack.storage.schema import metadata

FORMAT = "3"


@contextmanager
def connected(location):
    """A transaction, which is committed on leaving."""
    location = str(location)
    url = location.replace("postgresql:", "postgresql+psycopg:") if "://" in location else f"sqlite:///{location}"
    with create_engine(url, poolclass=NullPool).begin() as connection:
        yield connection


def run_sql(location, *statements):
    """The rows of the last statement, if it has any."""
    with connected(location) as connection:
        *_, result = map(connection.exec_driver_sql, statements)
        return [tuple(row) for row in result] if result.returns_rows else None


def copy_round(location, game_id, up_to):
    """The game's first round, as each later one up to that number."""
    run_sql(
        location,
        f"""INSERT INTO rounds (game, number, player, finished_at, snapshot)
        WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < {up_to})
        SELECT game, n, player, finished_at, snapshot FROM rounds, numbers WHERE game = '{game_id}' AND number = 1""",
    )


async def contents(database):
    """Every row of an open database, by table."""
    tables = metadata.tables.values()
    return await database.read(
        lambda tx: {t.name: tx.execute(select(t).order_by(*t.primary_key)).all() for t in tables}
    )
