"""Players and their tokens."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from blackjack.players.names import folded, name_key
from blackjack.players.player import Account, Player
from blackjack.storage import deletions, failures, learning, progress, records
from blackjack.storage.schema import players, tokens
from blackjack.storage.transaction import Precompiled, Transaction

MAX_TOKENS_PER_PLAYER = 1000
_BATCH_SIZE = 500
_ACCOUNT = select(*players.c["id", "name", "password", "last_dealt"])
_LOCK = Precompiled(_ACCOUNT.where(players.c.id == bindparam("player")).with_for_update())
_TOKEN_OWNER = Precompiled(
    select(players.c.id, players.c.name, tokens.c.used_at).where(
        tokens.c.digest == bindparam("digest"), tokens.c.player == players.c.id
    )
)


class TokenOwner(NamedTuple):
    player: Player
    used_at: float
    """When the token was last used."""


def named(tx: Transaction, name: str) -> Account | None:
    """Find an account by name. If several stored names look the same, the exact spelling wins."""
    keys = dict.fromkeys([folded(name), name_key(name)])
    return next(filter(None, (with_key(tx, key) for key in keys)), None)


def with_key(tx: Transaction, key: str) -> Account | None:
    return _account(tx.execute(_ACCOUNT.where(players.c.key == key)).first())


def with_id(tx: Transaction, player_id: str) -> Account | None:
    return _account(tx.execute(_ACCOUNT.where(players.c.id == player_id)).first())


def lock(tx: Transaction, player_id: str) -> Account | None:
    """Games are locked before players, so once this lock is held, lock a game only without waiting."""
    return _account(tx.row(_LOCK, player=player_id))


def add(tx: Transaction, player: Player, password: str | None) -> None:
    row = {"id": player.id, "key": name_key(player.name), "name": player.name, "password": password}
    tx.execute(insert(players).values(row))
    records.start(tx, player.id)


def save(tx: Transaction, account: Account) -> None:
    state = {"password": account.password, "last_dealt": account.last_dealt}
    tx.execute(update(players).where(players.c.id == account.player.id).values(state))


def rename(tx: Transaction, player: Player) -> None:
    tx.execute(update(players).where(players.c.id == player.id).values(key=name_key(player.name), name=player.name))


def remove(tx: Transaction, player_id: str) -> None:
    """Delete the account with its rounds, tokens, progress, learning and records."""
    deletions.of_player(tx, player_id)
    failures.forget(tx, player_id)
    learning.remove_all(tx, player_id)
    progress.remove(tx, player_id)
    records.remove(tx, player_id)
    revoke_tokens(tx, player_id)
    tx.execute(delete(players).where(players.c.id == player_id))


def token_owner(tx: Transaction, digest: str) -> TokenOwner | None:
    row = tx.row(_TOKEN_OWNER, digest=digest)
    return TokenOwner(Player(row[0], row[1]), row[2]) if row else None


def add_token(tx: Transaction, player_id: str, digest: str, now: float) -> None:
    """Past the limit, the least recently used tokens are deleted, so that revoking all of them stays quick."""
    newest_first = select(tokens.c.digest).where(tokens.c.player == player_id).order_by(tokens.c.used_at.desc())
    tx.execute(
        delete(tokens).where(tokens.c.digest.in_(newest_first.offset(MAX_TOKENS_PER_PLAYER - 1).limit(_BATCH_SIZE)))
    )
    tx.execute(insert(tokens).values(digest=digest, player=player_id, used_at=now))


def use_token(tx: Transaction, digest: str, now: float) -> None:
    tx.execute(update(tokens).where(tokens.c.digest == digest).values(used_at=now))


def revoke_token(tx: Transaction, digest: str) -> None:
    tx.execute(delete(tokens).where(tokens.c.digest == digest))


def revoke_tokens(tx: Transaction, player_id: str, *, but: str | None = None) -> None:
    tx.execute(delete(tokens).where(tokens.c.player == player_id, tokens.c.digest != but))


def idle_tokens(tx: Transaction, since: float) -> Sequence[str]:
    return tx.execute(select(tokens.c.digest).where(tokens.c.used_at < since)).scalars().all()


def revoke_idle_tokens(tx: Transaction, digests: Sequence[str], since: float) -> None:
    tx.execute(delete(tokens).where(tokens.c.digest.in_(digests), tokens.c.used_at < since))


def _account(row: Any) -> Account | None:
    if not row:
        return None
    player_id, name, password, last_dealt = row
    return Account(Player(player_id, name), password, last_dealt)
