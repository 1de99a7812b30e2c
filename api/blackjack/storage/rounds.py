"""Finished rounds, one row each. A ranked round names its player, and outlives its game."""

from typing import NamedTuple

from sqlalchemy import Column, bindparam, delete, insert, select, update
from sqlalchemy.sql import ClauseElement

from blackjack.storage.saved import SavedGame, SavedRound
from blackjack.storage.schema import rounds
from blackjack.storage.snapshots import dump_finished_round, load_finished_round
from blackjack.storage.transaction import Transaction

LAST_PLACE = 2**63 - 1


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


_ROW = (rounds.c.game, rounds.c.number, rounds.c.finished_at, rounds.c.snapshot, rounds.c.review)


def _page(whose: Column[str], place: Column[int]) -> ClauseElement:
    earlier = select(place.label("place"), *_ROW).where(whose == bindparam("whose"), place < bindparam("before"))
    return earlier.order_by(place.desc()).limit(bindparam("limit"))


_OF_GAME = _page(rounds.c.game, rounds.c.number)
_OF_PLAYER = _page(rounds.c.player, rounds.c.serial)
_IN_GAME = rounds.c.game == bindparam("game_id")
_BY_PLAYER = rounds.c.player == bindparam("player_id")
_NUMBERED = rounds.c.number == bindparam("round_number")
_ONE = select(rounds.c.serial, *_ROW).where(_IN_GAME, _NUMBERED)
_ONE_RANKED = _ONE.where(_BY_PLAYER)
_ADD = (
    insert(rounds)
    .values({name: bindparam(name) for name in ("game", "number", "player", "finished_at", "snapshot")})
    .inline()
)
_REVIEW = update(rounds).where(_IN_GAME, _NUMBERED).values(review=bindparam("review"))
_TRIM = delete(rounds).where(_IN_GAME, rounds.c.number <= bindparam("round_number"))
_DELETE_UNRANKED = delete(rounds).where(_IN_GAME, rounds.c.player.is_(None))
_DELETE_RANKED = delete(rounds).where(_BY_PLAYER)


def add(tx: Transaction, saved: SavedGame, now: float, kept: int | None) -> None:
    """Store the round that has just finished in this game, and drop those before the last `kept`."""
    game = saved.game
    assert game.round
    player = saved.owner.id if saved.owner and saved.ranked else None
    snapshot = dump_finished_round(saved.table, game.rules, game.round)
    tx.change(_ADD, game=saved.id, number=game.round_number, player=player, finished_at=now, snapshot=snapshot)
    if kept and game.round_number > kept:
        tx.change(_TRIM, game_id=saved.id, round_number=game.round_number - kept)


def of_game(tx: Transaction, game_id: str, before: int | None, limit: int) -> list[RoundRow]:
    return [RoundRow(*row) for row in tx.rows(_OF_GAME, whose=game_id, before=before or LAST_PLACE, limit=limit)]


def of_player(tx: Transaction, player_id: str, before: int | None, limit: int) -> list[RoundRow]:
    return [RoundRow(*row) for row in tx.rows(_OF_PLAYER, whose=player_id, before=before or LAST_PLACE, limit=limit)]


def find(tx: Transaction, game_id: str, number: int, ranked_for: str | None = None) -> RoundRow | None:
    if not 0 < number < LAST_PLACE:
        return None
    row = tx.row(_ONE_RANKED if ranked_for else _ONE, game_id=game_id, round_number=number, player_id=ranked_for)
    return RoundRow(*row) if row else None


def keep_reviews(tx: Transaction, rows: list[RoundRow]) -> None:
    for row in rows:
        tx.change(_REVIEW, game_id=row.game, round_number=row.number, review=row.review)


def delete_unranked(tx: Transaction, game_id: str) -> None:
    tx.change(_DELETE_UNRANKED, game_id=game_id)


def delete_ranked(tx: Transaction, player_id: str) -> None:
    tx.change(_DELETE_RANKED, player_id=player_id)
