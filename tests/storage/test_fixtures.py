"""A new format cannot be released without its fixture."""

from blackjack.storage.migrate import latest_format
from blackjack.storage.schema import metadata
from tests.storage.direct import run_sql
from tests.storage.formats import FORMATS


def test_the_newest_format_has_a_fixture_with_a_value_in_every_column(tmp_path):
    newest = FORMATS[-1]
    file = newest.install_at(str(tmp_path / "blackjack.db"))
    assert run_sql(file, "SELECT * FROM alembic_version") == [(newest.number,)] == [(latest_format(),)]
    for table in metadata.tables.values():
        for column in table.columns:
            assert run_sql(file, f'SELECT 1 FROM {table.name} WHERE "{column.name}" IS NOT NULL LIMIT 1'), column
