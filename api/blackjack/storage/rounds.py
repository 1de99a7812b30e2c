"""Finished rounds, one row each. A ranked round names its player, and outlives its game."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, bindparam, delete, insert, select, update

from blackjack.storage.saved import SavedGame, SavedRound
from blackjack.storage.schema import rounds
from blackjack.storage.snapshots import dump_finished_round, load_finished_round
from blackjack.storage.transaction import Precompiled, Transaction

LAST_PLACE = 2**63 - 1

_ROW = (rounds.c.game, rounds.c.number, rounds.c.finished_at, rounds.c.snapshot, rounds.c.review)
_ADD = Precompiled(
    insert(rounds)
    .values({name: bindparam(name) for name in ("game", "number", "player", "finished_at", "snapshot")})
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


def add(tx: Transaction, saved: SavedGame, now: float, kept: int | None) -> None:
    """Store the round that has just finished in this game, and drop those before the last `kept`."""
    game = saved.game
    assert game.round
    snapshot = dump_finished_round(saved.table, game.rules, game.round, saved.seat)
    tx.defer(_ADD, game=saved.id, number=game.round_number, player=saved.ranked_for, finished_at=now, snapshot=snapshot)
    if kept and game.round_number > kept:
        tx.defer(_TRIM, game=saved.id, number=game.round_number - kept)


def of_game(tx: Transaction, game_id: str, before: int | None, limit: int) -> list[RoundRow]:
    return _page(tx, rounds.c.game == game_id, rounds.c.number, before, limit)


def of_player(tx: Transaction, player_id: str, before: int | None, limit: int) -> list[RoundRow]:
    return _page(tx, rounds.c.player == player_id, rounds.c.serial, before, limit)


def find(tx: Transaction, game_id: str, number: int, ranked_for: str | None = None) -> RoundRow | None:
    if not 0 < number < LAST_PLACE:
        return None
    one = select(rounds.c.serial, *_ROW).where(rounds.c.game == game_id, rounds.c.number == number)
    row = tx.execute(one.where(rounds.c.player == ranked_for) if ranked_for else one).first()
    return RoundRow(*row) if row else None


def keep_reviews(tx: Transaction, rows: list[RoundRow]) -> None:
    keep = update(rounds).where(rounds.c.game == bindparam("in_game"), rounds.c.number == bindparam("round"))
    tx.execute(keep, [{"in_game": row.game, "round": row.number, "review": row.review} for row in rows])


def delete_unranked(tx: Transaction, game_ids: Collection[str]) -> None:
    tx.execute(delete(rounds).where(rounds.c.game.in_(game_ids), rounds.c.player.is_(None)))


def delete_ranked(tx: Transaction, player_id: str) -> None:
    tx.execute(delete(rounds).where(rounds.c.player == player_id))


def _page(
    tx: Transaction, whose: ColumnElement[bool], place: Column[int], before: int | None, limit: int
) -> list[RoundRow]:
    earlier = select(place.label("place"), *_ROW).where(whose, place < (before or LAST_PLACE))
    return [RoundRow(*row) for row in tx.execute(earlier.order_by(place.desc()).limit(limit))]
