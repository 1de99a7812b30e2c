"""A player's rounds, summed up as one grading judges them: a row for each day, and one for all days.

All of it can be worked out again from the rounds.
"""

from collections import Counter

import orjson
from sqlalchemy import ColumnElement, case, delete, insert, or_, select

from blackjack.game.money import Money
from blackjack.players.progress import Progress, Tally
from blackjack.storage.schema import progress
from blackjack.storage.transaction import Transaction

_ALL_DAYS = "*"
_MOST_GRADINGS = 12
"""More than have a name. Tags of one's own could make any number."""


def read(tx: Transaction, player_id: str, grading: str, since: str) -> tuple[Progress, int]:
    """From a date on, or with none all of it, and the place of the last round that has been summed up.

    Where the total is stored, the days' own cells are not needed, and are not read.
    """
    is_total = progress.c.date == _ALL_DAYS
    cells = progress.c.cells if since else case((is_total, progress.c.cells), else_="[]")
    wanted = select(progress.c.date, progress.c.last_round, progress.c.figures, cells)
    rows = tx.execute(wanted.where(*_of(player_id, grading), or_(is_total, progress.c.date >= since))).all()
    days = {date: _load(figures, of_day) for date, _, figures, of_day in rows}
    total = days.pop(_ALL_DAYS, Tally())
    return Progress.of(days) if since else Progress(days, total), max((row.last_round for row in rows), default=0)


def add(tx: Transaction, player_id: str, grading: str, days: dict[str, Tally], after: int, last: int) -> None:
    """Adds the rounds after one place and up to another, unless someone else has. The account must be locked."""
    days = days | {_ALL_DAYS: Progress.of(days).total}
    changing = *_of(player_id, grading), progress.c.date.in_(days)
    stored = tx.execute(select(progress).where(*changing)).all()
    if max((row.last_round for row in stored), default=0) != after:
        return
    if not stored:
        _make_room(tx, player_id)
    days |= {row.date: _load(row.figures, row.cells) + days[row.date] for row in stored}
    tx.execute(delete(progress).where(*changing))
    beside = {"player": player_id, "grading": grading, "last_round": last}
    tx.execute(insert(progress), [beside | {"date": date} | _dump(day) for date, day in days.items()])


def remove(tx: Transaction, player_id: str) -> None:
    tx.execute(delete(progress).where(progress.c.player == player_id))


def _make_room(tx: Transaction, player_id: str) -> None:
    """The gradings that are furthest behind go."""
    totals = select(progress.c.grading).where(progress.c.player == player_id, progress.c.date == _ALL_DAYS)
    for grading in tx.execute(totals.order_by(progress.c.last_round.desc())).scalars().all()[_MOST_GRADINGS - 1 :]:
        tx.execute(delete(progress).where(*_of(player_id, grading)))


def _of(player_id: str, grading: str) -> tuple[ColumnElement[bool], ...]:
    return progress.c.player == player_id, progress.c.grading == grading


def _dump(tally: Tally) -> dict[str, str]:
    figures = tally.rounds, tally.decisions, tally.mistakes, tally.cost, tally.net.tenths
    cells = [(cell, met, tally.missed[cell]) for cell, met in tally.met.items()]
    return {"figures": orjson.dumps(figures).decode(), "cells": orjson.dumps(cells).decode()}


def _load(figures: str, cells: str) -> Tally:
    (rounds, decisions, mistakes, cost, net), rows = orjson.loads(figures), orjson.loads(cells)
    met, missed = (Counter({tuple(row[0]): row[column] for row in rows}) for column in (1, 2))
    return Tally(rounds, decisions, mistakes, cost, Money(net), met, missed)
