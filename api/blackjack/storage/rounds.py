"""Finished rounds, one row each.

A player's round with shuffled cards has the player's id, and outlives its game. It is ranked unless marked `custom`.
"""

import logging
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, delete, insert, select, union_all, update

from blackjack.sessions.saved import SavedGame, SavedRound
from blackjack.storage.errors import UNREADABLE
from blackjack.storage.schema import rounds
from blackjack.storage.snapshots import dump_finished_round, load_finished_round
from blackjack.storage.transaction import Precompiled, Transaction

MAX_POSITION = 2**63 - 1

_log = logging.getLogger("blackjack")
_ROW = (rounds.c.game, rounds.c.number, rounds.c.finished_at, rounds.c.snapshot, rounds.c.review)
_ADD = Precompiled(
    insert(rounds)
    .values({name: bindparam(name) for name in ("game", "number", "player", "custom", "finished_at", "snapshot")})
    .inline()
)
_TRIM = Precompiled(delete(rounds).where(rounds.c.game == bindparam("game"), rounds.c.number <= bindparam("number")))


class RoundRow(NamedTuple):
    position: int
    """The sort key of a page: the round's number in a game's list, and its serial number in a player's."""
    game: str
    number: int
    finished_at: float
    snapshot: str
    review: str | None
    """The cached review, if it has been computed."""

    def load(self) -> SavedRound:
        return load_finished_round(self.game, self.number, self.finished_at, self.snapshot)


def readable(rows: Iterable[RoundRow]) -> Iterator[tuple[RoundRow, SavedRound]]:
    """Each row with its parsed round. A damaged row is skipped, so that the others can still be read."""
    for row in rows:
        try:
            saved = row.load()
        except UNREADABLE:
            _log.warning("A damaged round was left out.")
        else:
            yield row, saved


def add(tx: Transaction, saved: SavedGame, now: float, keep_last: int | None) -> None:
    """Store the round that has just finished in this game, and drop those before the last `keep_last`."""
    game = saved.game
    assert game.round
    snapshot = dump_finished_round(saved.session.table, game.rules, game.round, saved.seat)
    player = {"player": saved.kept_for, "custom": saved.kept_for != saved.ranked_for}
    tx.run(_ADD, game=saved.id, number=game.round_number, finished_at=now, snapshot=snapshot, **player)
    if keep_last and game.round_number > keep_last:
        tx.run(_TRIM, game=saved.id, number=game.round_number - keep_last)


def of_game(tx: Transaction, game_id: str, before: int | None, limit: int, after: int = 0) -> list[RoundRow]:
    """Newest first."""
    number = rounds.c.number
    between = select(number.label("position"), *_ROW).where(
        rounds.c.game == game_id, number > after, number < (before or MAX_POSITION)
    )
    return [RoundRow(*row) for row in tx.execute(between.order_by(number.desc()).limit(limit))]


def of_player(tx: Transaction, player_id: str, before: int | None, limit: int, *, custom: bool) -> list[RoundRow]:
    """Newest first: the ranked rounds and, with `custom`, those with custom rules too."""
    earlier = _of_player(player_id).where(rounds.c.serial < (before or MAX_POSITION))
    return _merged(tx, earlier, {False, custom}, limit, newest_first=True)


def of_player_after(tx: Transaction, player_id: str, after: int, limit: int) -> list[RoundRow]:
    """Oldest first, with custom rules or not."""
    return _merged(tx, _of_player(player_id).where(rounds.c.serial > after), {False, True}, limit, newest_first=False)


def find(tx: Transaction, game_id: str, number: int, kept_for: str | None = None) -> RoundRow | None:
    if not 0 < number < MAX_POSITION:
        return None
    one = select(rounds.c.serial, *_ROW).where(rounds.c.game == game_id, rounds.c.number == number)
    row = tx.execute(one.where(rounds.c.player == kept_for) if kept_for else one).first()
    return RoundRow(*row) if row else None


def save_reviews(tx: Transaction, rows: list[RoundRow]) -> None:
    save = update(rounds).where(rounds.c.game == bindparam("in_game"), rounds.c.number == bindparam("round"))
    tx.execute(save, [{"in_game": row.game, "round": row.number, "review": row.review} for row in rows])


def _of_player(player_id: str) -> Select[*tuple[Any, ...]]:
    return select(rounds.c.serial, *_ROW).where(rounds.c.player == player_id)


def _merged(
    tx: Transaction, query: Select[*tuple[Any, ...]], kinds: set[bool], limit: int, *, newest_first: bool
) -> list[RoundRow]:
    """Ranked and custom rounds are separate ranges of the index. One statement reads both, for a consistent view."""
    order = rounds.c.serial.desc() if newest_first else rounds.c.serial.asc()
    pages = [query.where(rounds.c.custom == kind).order_by(order).limit(limit).subquery().select() for kind in kinds]
    rows = [RoundRow(*row) for row in tx.execute(union_all(*pages))]
    return sorted(rows, key=lambda row: row.position, reverse=newest_first)[:limit]
