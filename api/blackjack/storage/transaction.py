"""Runs statements written in SQLAlchemy Core straight on the driver's cursor.

Executing one through SQLAlchemy costs more than all the rest of a move, so each is compiled once and sent as text.
That is sound because every column is a plain number or text, which needs no conversion.
"""

from functools import cache
from typing import Any

from sqlalchemy import ClauseElement, Dialect


class Transaction:
    __slots__ = ("_cursor", "_dialect")

    def __init__(self, cursor: Any, dialect: Dialect) -> None:
        self._cursor, self._dialect = cursor, dialect

    def rows(self, statement: ClauseElement, **values: object) -> list[Any]:
        sql, constants = _compiled(statement, self._dialect)
        rows: list[Any] = self._cursor.execute(sql, constants | values).fetchall()
        return rows

    def row(self, statement: ClauseElement, **values: object) -> Any:
        rows = self.rows(statement, **values)
        return rows[0] if rows else None

    def change(self, statement: ClauseElement, **values: object) -> int:
        """Returns how many rows it changed."""
        sql, constants = _compiled(statement, self._dialect)
        changed: int = self._cursor.execute(sql, constants | values).rowcount
        return changed


@cache
def _compiled(statement: ClauseElement, dialect: Dialect) -> tuple[str, dict[str, object]]:
    compiled: Any = statement.compile(dialect=dialect)
    return str(compiled), {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
