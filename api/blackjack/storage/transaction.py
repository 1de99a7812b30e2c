"""A transaction, as the repositories use it."""

from abc import ABC, abstractmethod
from typing import Any

from sqlalchemy import ClauseElement, CursorResult, Dialect, Executable

Parameters = dict[str, Any] | list[dict[str, Any]] | None
Rows = CursorResult[*tuple[Any, ...]]


class Precompiled:
    """A statement that runs on every move, where SQLAlchemy's overhead would cost more than the rest of the move.

    It is compiled once and sent straight to the driver, so each value must be a `bindparam` holding a number or text.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._sql: dict[str, str] = {}

    def sql(self, dialect: Dialect) -> str:
        if dialect.name not in self._sql:
            self._sql[dialect.name] = str(self._statement.compile(dialect=dialect))
        return self._sql[dialect.name]


class Transaction(ABC):
    @abstractmethod
    def execute(self, statement: Executable, parameters: Parameters = None) -> Rows:
        """Run any statement through SQLAlchemy."""

    @abstractmethod
    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        """Run a query and return all its rows."""

    def row(self, statement: Precompiled, **values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(statement, **values)), None)

    def run(self, statement: Precompiled, **values: object) -> None:
        """Run a write whose result is not needed."""
        self.rows(statement, **values)

    @abstractmethod
    def announce(self, message: str) -> None:
        """Notify listening servers when the transaction commits, if the database supports that."""

    @abstractmethod
    def change_marker(self) -> object:
        """A cheap change marker: it equals an earlier one only if nothing has been written in between."""
