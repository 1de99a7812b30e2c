"""How long the first start takes on a database of format 1, with 100,000 games and as many rounds."""

import time
from tempfile import TemporaryDirectory

from blackjack.storage.location import prepare_database
from tests.postgres import Postgres
from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_1

ROWS = 100_000
_COPIES = f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {ROWS})"
_FILL = (
    f"""{_COPIES} INSERT INTO games SELECT n || id, owner, version, played_at, snapshot
    FROM copies CROSS JOIN (SELECT * FROM games) AS old LIMIT {ROWS}""",
    f"""{_COPIES} INSERT INTO rounds (game, number, player, finished_at, snapshot)
    SELECT n || game, number, player, finished_at, snapshot FROM copies CROSS JOIN (SELECT * FROM rounds) AS old
    LIMIT {ROWS}""",
)
_REWRITE = ("UPDATE games SET state = state || ' '", "UPDATE rounds SET snapshot = snapshot || ' '")


def measure(name: str, location: str) -> None:
    """The baseline is a plain SQL update of the same rows."""
    run_sql(location, *_FILL)
    start = time.perf_counter()
    prepare_database(location)
    migrated = time.perf_counter()
    run_sql(location, *_REWRITE)
    seconds = migrated - start
    print(f"{name:12}{seconds:7.1f} s{seconds / (time.perf_counter() - migrated):8.1f} × a rewrite", flush=True)


def main() -> None:
    with TemporaryDirectory() as folder, Postgres() as postgres:
        measure("SQLite", FORMAT_1.install_at(f"{folder}/old.db"))
        measure("PostgreSQL", FORMAT_1.install_at(postgres.new_database()))


if __name__ == "__main__":
    main()
