"""Direct access to a database, bypassing the server."""

from contextlib import contextmanager

from sqlalchemy import NullPool, create_engine, select

from blackjack.storage.schema import metadata

FORMAT = "3"


@contextmanager
def connected(location):
    """Yields a connection in a transaction that commits on exit."""
    location = str(location)
    url = location.replace("postgresql:", "postgresql+psycopg:") if "://" in location else f"sqlite:///{location}"
    with create_engine(url, poolclass=NullPool).begin() as connection:
        yield connection


def run_sql(location, *statements):
    """Run the statements, and return the last one's rows, if any."""
    with connected(location) as connection:
        *_, result = map(connection.exec_driver_sql, statements)
        return [tuple(row) for row in result] if result.returns_rows else None


def copy_round(location, game_id, up_to):
    """Fill the game's history with copies of its first round, numbered 2 to `up_to`."""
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
