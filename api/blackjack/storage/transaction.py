"""A transaction, as the repositories use it."""

from abc import ABC, abstractmethod
from typing import Any

from sqlalchemy import ClauseElement, CursorResult, Dialect, Executable

Parameters = dict[str, Any] | list[dict[str, Any]] | None
Rows = CursorResult[*tuple[Any, ...]]


class Precompiled:
    """One of the few statements of a move, for which SQLAlchemy's execution would cost more than all the rest.

    It is compiled once and goes straight to the driver. So its values are plain numbers and text, each a `bindparam`.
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
        """Any statement, through SQLAlchemy."""

    @abstractmethod
    def rows(self, statement: Precompiled, **values: object) -> list[Any]:
        """All that it finds."""

    def row(self, statement: Precompiled, **values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(statement, **values)), None)

    @abstractmethod
    def defer(self, statement: Precompiled, **values: object) -> None:
        """A change. It may wait, to travel with the next statement or the commit."""

    @abstractmethod
    def announce(self, news: str) -> None:
        """Tell the servers that listen, if this database lets any, once the transaction is committed."""

    @abstractmethod
    def mark(self) -> object:
        """Quick to get, and equal to an earlier one only if no one has written anything since."""
