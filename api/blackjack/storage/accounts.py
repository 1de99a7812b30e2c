"""Players and their tokens."""

from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from blackjack.storage import records
from blackjack.storage.saved import Account, Player
from blackjack.storage.schema import players, tokens
from blackjack.storage.transaction import Transaction

_STATE = ("password", "failures", "failing_since", "last_dealt")
_ACCOUNT = select(players.c.id, players.c.name, *(players.c[name] for name in _STATE))
_THIS = players.c.id == bindparam("player_id")
_NAMED = _ACCOUNT.where(players.c.key == bindparam("key"))
_LOCK = _ACCOUNT.where(_THIS).with_for_update()
_ADD = insert(players)
_SAVE = update(players).where(_THIS).values({name: bindparam(name) for name in _STATE})
_DELETE = delete(players).where(_THIS)

_TOKEN = tokens.c.digest == bindparam("token")
_HOLDER = select(players.c.id, players.c.name, tokens.c.used_at).where(_TOKEN, tokens.c.player == players.c.id)
_ADD_TOKEN = insert(tokens)
_USE_TOKEN = update(tokens).where(_TOKEN).values(used_at=bindparam("used_at"))
_END_TOKEN = delete(tokens).where(_TOKEN)
_END_OTHER_TOKENS = delete(tokens).where(tokens.c.player == bindparam("player_id"), ~_TOKEN)
_END_IDLE_TOKENS = delete(tokens).where(tokens.c.used_at < bindparam("since"))


def named(tx: Transaction, key: str) -> Account | None:
    return _account(tx.row(_NAMED, key=key))


def lock(tx: Transaction, player: Player) -> Account | None:
    """Every write for a player takes this lock first, so two of them never wait for each other's games."""
    return _account(tx.row(_LOCK, player_id=player.id))


def add(tx: Transaction, player: Player, key: str, password: str | None) -> None:
    fresh = {"failures": 0, "failing_since": 0.0, "last_dealt": None}
    tx.change(_ADD, id=player.id, key=key, name=player.name, password=password, **fresh)
    records.start(tx, player.id)


def save(tx: Transaction, account: Account) -> None:
    tx.change(_SAVE, player_id=account.player.id, **{name: getattr(account, name) for name in _STATE})


def remove(tx: Transaction, player: Player) -> None:
    """The account, its tokens and its records."""
    records.remove(tx, player.id)
    end_other_tokens(tx, player, "")
    tx.change(_DELETE, player_id=player.id)


def holder(tx: Transaction, digest: str) -> tuple[Player, float] | None:
    """Whose token this is, and when it was last used."""
    row = tx.row(_HOLDER, token=digest)
    return (Player(row[0], row[1]), row[2]) if row else None


def add_token(tx: Transaction, player: Player, digest: str, now: float) -> None:
    tx.change(_ADD_TOKEN, digest=digest, player=player.id, used_at=now)


def use_token(tx: Transaction, digest: str, now: float) -> None:
    tx.change(_USE_TOKEN, token=digest, used_at=now)


def end_token(tx: Transaction, digest: str) -> None:
    tx.change(_END_TOKEN, token=digest)


def end_other_tokens(tx: Transaction, player: Player, digest: str) -> None:
    tx.change(_END_OTHER_TOKENS, player_id=player.id, token=digest)


def end_idle_tokens(tx: Transaction, since: float) -> None:
    tx.change(_END_IDLE_TOKENS, since=since)


def _account(row: Any) -> Account | None:
    return Account(Player(row[0], row[1]), *row[2:]) if row else None
