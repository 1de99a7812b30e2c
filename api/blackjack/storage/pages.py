"""Pages of games and rooms, newest first."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sqlalchemy import Column, Select, tuple_

T = TypeVar("T")
Query = Select[*tuple[Any, ...]]

Recency = tuple[float, str]
"""A list's sort key: when the item was last played or listed, and its id."""


def page_query(query: Query, time: Column[float], key: Column[str], before: Recency | None, limit: int) -> Query:
    if before:
        query = query.where(tuple_(time, key) < before)
    return query.order_by(time.desc(), key.desc()).limit(limit)


def full_page(
    read: Callable[[Recency | None, int], Sequence[tuple[Recency, T | None]]], before: Recency | None, limit: int
) -> list[tuple[Recency, T]]:
    """`read` gives None for a row to skip. More rows replace those, because a short page would end the list."""
    found: list[tuple[Recency, T]] = []
    while wanted := limit - len(found):
        rows = read(before, wanted)
        found += [(recency, item) for recency, item in rows if item is not None]
        if len(rows) < wanted:
            break
        before = rows[-1][0]
    return found
