"""Players and their tokens."""

from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from blackjack.players.names import folded, name_key
from blackjack.players.player import Account, Failures, Player
from blackjack.storage import progress, records
from blackjack.storage.schema import players, tokens
from blackjack.storage.transaction import Precompiled, Transaction

_ACCOUNT = select(*players.c["id", "name", "password", "failures", "failing_since", "last_dealt"])
_LOCK = Precompiled(_ACCOUNT.where(players.c.id == bindparam("player")).with_for_update())
_HOLDER = Precompiled(
    select(players.c.id, players.c.name, tokens.c.used_at).where(
        tokens.c.digest == bindparam("digest"), tokens.c.player == players.c.id
    )
)


def named(tx: Transaction, name: str) -> Account | None:
    """Of stored names that look the same, each is found by its own spelling."""
    keys = dict.fromkeys([folded(name), name_key(name)])
    return next(filter(None, (with_key(tx, key) for key in keys)), None)


def with_key(tx: Transaction, key: str) -> Account | None:
    return _account(tx.execute(_ACCOUNT.where(players.c.key == key)).first())


def with_id(tx: Transaction, player_id: str) -> Account | None:
    return _account(tx.execute(_ACCOUNT.where(players.c.id == player_id)).first())


def lock(tx: Transaction, player_id: str) -> Account | None:
    """Games are locked before players. With this lock held, a game is taken only by `Games.lock_or_conflict`."""
    return _account(tx.row(_LOCK, player=player_id))


def add(tx: Transaction, player: Player, password: str | None) -> None:
    row = {"id": player.id, "key": name_key(player.name), "name": player.name, "password": password}
    tx.execute(insert(players).values(row | _columns(Failures())))
    records.start(tx, player.id)


def save(tx: Transaction, account: Account) -> None:
    state = {"password": account.password, "last_dealt": account.last_dealt} | _columns(account.failures)
    tx.execute(update(players).where(players.c.id == account.player.id).values(state))


def rename(tx: Transaction, player: Player) -> None:
    tx.execute(update(players).where(players.c.id == player.id).values(key=name_key(player.name), name=player.name))


def remove(tx: Transaction, player_id: str) -> None:
    """The account, its tokens, its progress and its records."""
    progress.remove(tx, player_id)
    records.remove(tx, player_id)
    end_tokens(tx, player_id)
    tx.execute(delete(players).where(players.c.id == player_id))


def holder(tx: Transaction, digest: str) -> tuple[Player, float] | None:
    """Whose token this is, and when it was last used."""
    row = tx.row(_HOLDER, digest=digest)
    return (Player(row[0], row[1]), row[2]) if row else None


def add_token(tx: Transaction, player_id: str, digest: str, now: float) -> None:
    tx.execute(insert(tokens).values(digest=digest, player=player_id, used_at=now))


def use_token(tx: Transaction, digest: str, now: float) -> None:
    tx.execute(update(tokens).where(tokens.c.digest == digest).values(used_at=now))


def token_failures(tx: Transaction, digest: str) -> Failures | None:
    """None where there is no such token."""
    row = tx.execute(select(tokens.c.failures, tokens.c.failing_since).where(tokens.c.digest == digest)).first()
    return Failures(*row) if row else None


def save_token_failures(tx: Transaction, digest: str, failures: Failures) -> None:
    tx.execute(update(tokens).where(tokens.c.digest == digest).values(_columns(failures)))


def end_token(tx: Transaction, digest: str) -> None:
    tx.execute(delete(tokens).where(tokens.c.digest == digest))


def end_tokens(tx: Transaction, player_id: str, *, but: str | None = None) -> None:
    tx.execute(delete(tokens).where(tokens.c.player == player_id, tokens.c.digest != but))


def end_idle_tokens(tx: Transaction, since: float) -> None:
    tx.execute(delete(tokens).where(tokens.c.used_at < since))


def _columns(failures: Failures) -> dict[str, Any]:
    return {"failures": failures.number, "failing_since": failures.since}


def _account(row: Any) -> Account | None:
    if not row:
        return None
    player_id, name, password, failures, failing_since, last_dealt = row
    return Account(Player(player_id, name), password, Failures(failures, failing_since), last_dealt)
