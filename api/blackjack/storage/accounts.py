"""Players and their tokens."""

from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from blackjack.players.player import Account, Player
from blackjack.storage import records
from blackjack.storage.schema import players, tokens
from blackjack.storage.transaction import Precompiled, Transaction

_STATE = ("password", "failures", "failing_since", "last_dealt")
_ACCOUNT = select(players.c.id, players.c.name, *(players.c[name] for name in _STATE))
_LOCK = Precompiled(_ACCOUNT.where(players.c.id == bindparam("player")).with_for_update())
_HOLDER = Precompiled(
    select(players.c.id, players.c.name, tokens.c.used_at).where(
        tokens.c.digest == bindparam("digest"), tokens.c.player == players.c.id
    )
)


def named(tx: Transaction, key: str) -> Account | None:
    return _account(tx.execute(_ACCOUNT.where(players.c.key == key)).first())


def lock(tx: Transaction, player: Player) -> Account | None:
    """Games are locked before players. With this lock held, a game is taken only by `Games.lock_or_conflict`."""
    return _account(tx.row(_LOCK, player=player.id))


def add(tx: Transaction, player: Player, key: str, password: str | None) -> None:
    tx.execute(
        insert(players).values(id=player.id, key=key, name=player.name, password=password, failures=0, failing_since=0)
    )
    records.start(tx, player.id)


def save(tx: Transaction, account: Account) -> None:
    state = {name: getattr(account, name) for name in _STATE}
    tx.execute(update(players).where(players.c.id == account.player.id).values(state))


def remove(tx: Transaction, player: Player) -> None:
    """The account, its tokens and its records."""
    records.remove(tx, player.id)
    end_tokens(tx, player)
    tx.execute(delete(players).where(players.c.id == player.id))


def holder(tx: Transaction, digest: str) -> tuple[Player, float] | None:
    """Whose token this is, and when it was last used."""
    row = tx.row(_HOLDER, digest=digest)
    return (Player(row[0], row[1]), row[2]) if row else None


def add_token(tx: Transaction, player: Player, digest: str, now: float) -> None:
    tx.execute(insert(tokens).values(digest=digest, player=player.id, used_at=now))


def use_token(tx: Transaction, digest: str, now: float) -> None:
    tx.execute(update(tokens).where(tokens.c.digest == digest).values(used_at=now))


def end_token(tx: Transaction, digest: str) -> None:
    tx.execute(delete(tokens).where(tokens.c.digest == digest))


def end_tokens(tx: Transaction, player: Player, *, but: str | None = None) -> None:
    tx.execute(delete(tokens).where(tokens.c.player == player.id, tokens.c.digest != but))


def end_idle_tokens(tx: Transaction, since: float) -> None:
    tx.execute(delete(tokens).where(tokens.c.used_at < since))


def _account(row: Any) -> Account | None:
    return Account(Player(row[0], row[1]), *row[2:]) if row else None
