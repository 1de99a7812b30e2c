"""A player's progress under each grading standard: one row per day, and one for the all-time total.

This is a cache. All of it can be recomputed from the rounds.
"""

from collections import Counter

import orjson
from sqlalchemy import ColumnElement, case, delete, insert, or_, select

from blackjack.game.money import Money
from blackjack.players.progress import Progress, Tally
from blackjack.storage.schema import progress
from blackjack.storage.transaction import Transaction

_ALL_DAYS = "*"
_MAX_GRADINGS = 12
"""More than the number of named gradings. Custom count tags could otherwise create any number of them."""


def read(tx: Transaction, player_id: str, grading: str, since: str) -> tuple[Progress, int]:
    """Return the progress since a date (all of it if `since` is empty), and the serial of the last round included.

    All-time progress takes its chart cells from the stored total, so the daily cells are not read.
    """
    is_total = progress.c.date == _ALL_DAYS
    cells = progress.c.cells if since else case((is_total, progress.c.cells), else_="[]")
    query = select(progress.c.date, progress.c.last_round, progress.c.figures, cells)
    rows = tx.execute(query.where(*_matching(player_id, grading), or_(is_total, progress.c.date >= since))).all()
    days = {date: _load(figures, day_cells) for date, _, figures, day_cells in rows}
    total = days.pop(_ALL_DAYS, Tally())
    return Progress.of(days) if since else Progress(days, total), max((row.last_round for row in rows), default=0)


def add(tx: Transaction, player_id: str, grading: str, days: dict[str, Tally], after: int, last: int) -> None:
    """Add the rounds with serials in (`after`, `last`], unless they are already added. The account must be locked."""
    days = days | {_ALL_DAYS: Progress.of(days).total}
    affected = *_matching(player_id, grading), progress.c.date.in_(days)
    stored = tx.execute(select(progress).where(*affected)).all()
    if max((row.last_round for row in stored), default=0) != after:
        return
    if not stored:
        _evict_gradings(tx, player_id)
    days |= {row.date: _load(row.figures, row.cells) + days[row.date] for row in stored}
    tx.execute(delete(progress).where(*affected))
    common = {"player": player_id, "grading": grading, "last_round": last}
    tx.execute(insert(progress), [common | {"date": date} | _dump(day) for date, day in days.items()])


def remove(tx: Transaction, player_id: str) -> None:
    tx.execute(delete(progress).where(progress.c.player == player_id))


def _evict_gradings(tx: Transaction, player_id: str) -> None:
    """Make room for one more grading by deleting the least up-to-date ones."""
    totals = select(progress.c.grading).where(progress.c.player == player_id, progress.c.date == _ALL_DAYS)
    for grading in tx.execute(totals.order_by(progress.c.last_round.desc())).scalars().all()[_MAX_GRADINGS - 1 :]:
        tx.execute(delete(progress).where(*_matching(player_id, grading)))


def _matching(player_id: str, grading: str) -> tuple[ColumnElement[bool], ...]:
    return progress.c.player == player_id, progress.c.grading == grading


def _dump(tally: Tally) -> dict[str, str]:
    figures = tally.rounds, tally.decisions, tally.mistakes, tally.cost, tally.net.tenths
    cells = [(cell, met, tally.missed[cell]) for cell, met in tally.met.items()]
    return {"figures": orjson.dumps(figures).decode(), "cells": orjson.dumps(cells).decode()}


def _load(figures: str, cells: str) -> Tally:
    (rounds, decisions, mistakes, cost, net), rows = orjson.loads(figures), orjson.loads(cells)
    met, missed = (Counter({tuple(row[0]): row[column] for row in rows}) for column in (1, 2))
    return Tally(rounds, decisions, mistakes, cost, Money(net), met, missed)
