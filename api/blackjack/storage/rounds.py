"""Finished rounds, one row each. A player's round with shuffled cards names them, and outlives its game.

It is ranked, unless it is marked `custom` for its rules.
"""

import logging
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, delete, insert, select, union_all, update

from blackjack.storage.errors import UNREADABLE
from blackjack.storage.saved import SavedGame, SavedRound
from blackjack.storage.schema import rounds
from blackjack.storage.snapshots import dump_finished_round, load_finished_round
from blackjack.storage.transaction import Precompiled, Transaction

LAST_PLACE = 2**63 - 1

_log = logging.getLogger("blackjack")
_ROW = (rounds.c.game, rounds.c.number, rounds.c.finished_at, rounds.c.snapshot, rounds.c.review)
_ADD = Precompiled(
    insert(rounds)
    .values({name: bindparam(name) for name in ("game", "number", "player", "custom", "finished_at", "snapshot")})
    .inline()
)
_TRIM = Precompiled(delete(rounds).where(rounds.c.game == bindparam("game"), rounds.c.number <= bindparam("number")))


class RoundRow(NamedTuple):
    place: int
    """What the rounds of a page are sorted by."""
    game: str
    number: int
    finished_at: float
    snapshot: str
    review: str | None
    """Its review, once that has been worked out. It can always be worked out again."""

    def load(self) -> SavedRound:
        return load_finished_round(self.game, self.number, self.finished_at, self.snapshot)


def readable(rows: Iterable[RoundRow]) -> Iterator[tuple[RoundRow, SavedRound]]:
    """Each with its round. A damaged row is passed by, so that it keeps no one from the others."""
    for row in rows:
        try:
            saved = row.load()
        except UNREADABLE:
            _log.warning("A damaged round was left out.")
        else:
            yield row, saved


def add(tx: Transaction, saved: SavedGame, now: float, kept: int | None) -> None:
    """Store the round that has just finished in this game, and drop those before the last `kept`."""
    game = saved.game
    assert game.round
    snapshot = dump_finished_round(saved.table, game.rules, game.round, saved.seat)
    whose = {"player": saved.kept_for, "custom": saved.kept_for != saved.ranked_for}
    tx.defer(_ADD, game=saved.id, number=game.round_number, finished_at=now, snapshot=snapshot, **whose)
    if kept and game.round_number > kept:
        tx.defer(_TRIM, game=saved.id, number=game.round_number - kept)


def of_game(tx: Transaction, game_id: str, before: int | None, limit: int, after: int = 0) -> list[RoundRow]:
    """Newest first."""
    number = rounds.c.number
    between = select(number.label("place"), *_ROW).where(
        rounds.c.game == game_id, number > after, number < (before or LAST_PLACE)
    )
    return [RoundRow(*row) for row in tx.execute(between.order_by(number.desc()).limit(limit))]


def of_player(tx: Transaction, player_id: str, before: int | None, limit: int, *, custom: bool) -> list[RoundRow]:
    """Newest first: the ranked ones, and if asked for those with custom rules."""
    earlier = _of_player(player_id).where(rounds.c.serial < (before or LAST_PLACE))
    return _merged(tx, earlier, {False, custom}, limit, newest_first=True)


def of_player_after(tx: Transaction, player_id: str, after: int, limit: int) -> list[RoundRow]:
    """Oldest first, with custom rules or not."""
    return _merged(tx, _of_player(player_id).where(rounds.c.serial > after), {False, True}, limit, newest_first=False)


def find(tx: Transaction, game_id: str, number: int, kept_for: str | None = None) -> RoundRow | None:
    if not 0 < number < LAST_PLACE:
        return None
    one = select(rounds.c.serial, *_ROW).where(rounds.c.game == game_id, rounds.c.number == number)
    row = tx.execute(one.where(rounds.c.player == kept_for) if kept_for else one).first()
    return RoundRow(*row) if row else None


def keep_reviews(tx: Transaction, rows: list[RoundRow]) -> None:
    keep = update(rounds).where(rounds.c.game == bindparam("in_game"), rounds.c.number == bindparam("round"))
    tx.execute(keep, [{"in_game": row.game, "round": row.number, "review": row.review} for row in rows])


def _of_player(player_id: str) -> Select[*tuple[Any, ...]]:
    return select(rounds.c.serial, *_ROW).where(rounds.c.player == player_id)


def _merged(
    tx: Transaction, wanted: Select[*tuple[Any, ...]], kinds: set[bool], limit: int, *, newest_first: bool
) -> list[RoundRow]:
    """Each kind has a stretch of the index to itself. They are read in one statement, and so at one moment."""
    order = rounds.c.serial.desc() if newest_first else rounds.c.serial.asc()
    pages = [wanted.where(rounds.c.custom == kind).order_by(order).limit(limit).subquery().select() for kind in kinds]
    rows = [RoundRow(*row) for row in tx.execute(union_all(*pages))]
    return sorted(rows, key=lambda row: row.place, reverse=newest_first)[:limit]
