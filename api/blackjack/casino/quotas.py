"""How much a player, an address and the whole server may store. Each check runs in the transaction that adds more."""

import logging
from itertools import islice

from blackjack.casino.caller import LOCAL, caller_address
from blackjack.casino.store import DatabaseStore, lock_account
from blackjack.ids import id_from
from blackjack.sessions.seating import SeatTaken
from blackjack.settings import Policy
from blackjack.storage.sessions import Sessions
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import RateLimited, ServerBusy

_MIN_FOR_ADDRESS = 20
"""An address may always have this many games or rooms: a share of a small server may not serve a household."""
_RETRY_SECONDS = 60
_log = logging.getLogger("blackjack")


def stored_address(kind: str = "") -> str | None:
    """A hash of the caller's address for the database, or None for a local caller. Each kind is counted apart."""
    return None if (address := caller_address()) == LOCAL else id_from(f"{kind} {address}")


class Quotas:
    def __init__(self, sessions: Sessions, policy: Policy) -> None:
        self._sessions, self._games, self._rooms, self._policy = sessions, sessions.games, sessions.rooms, policy

    def evict_for_player(self, store: DatabaseStore, player_id: str) -> None:
        """Call before a player gets another game or seat. At the limit, they leave the one that is idle longest."""
        lock_account(store.tx, player_id)
        surplus = self._sessions.recencies_of(store.tx, player_id)[self._policy.max_player_games - 1 :]
        oldest_first = (self._sessions.lock_or_conflict(store.tx, game_id) for _, game_id in reversed(surplus))
        # Two at a time, so that a player who is far over a lowered limit comes down to it in short transactions.
        for saved in islice(filter(None, oldest_first), 2):
            store.leave(saved)

    def admit_game(self, tx: Transaction, game_id: str, address: str | None) -> None:
        """Call after adding the game. An unplayed game is evicted before anyone is refused."""
        self.admit_for_address(tx, game_id, address)
        if self._games.count(tx) > self._policy.max_games and not self._games.evict_unplayed(tx, but=game_id):
            _log.warning("New games are refused: --max-games (%d) has been reached.", self._policy.max_games)
            raise ServerBusy(
                "This server has reached its limit of games. Continue an existing game, or try later.", _RETRY_SECONDS
            )

    def admit_for_address(self, tx: Transaction, game_id: str, address: str | None) -> None:
        """Call after storing the game with this address."""
        limit = self._for_address(self._policy.max_games)
        over_share = address and self._games.count_from(tx, address) > limit
        if over_share and not self._games.evict_unplayed(tx, but=game_id, address=address):
            raise RateLimited(
                f"This address has {limit} games on the server. Continue one, or quit one.", _RETRY_SECONDS
            )

    def refuses_games(self, tx: Transaction) -> bool:
        return self._games.count(tx) >= self._policy.max_games and not self._games.has_unplayed(tx)

    def admit_room(self, tx: Transaction, address: str | None) -> None:
        """Call after adding the room."""
        if address and self._rooms.count_from(tx, address) > (limit := self._for_address(self._policy.max_rooms)):
            raise RateLimited(f"This address has {limit} rooms on the server. Use one of them.", _RETRY_SECONDS)
        if self._rooms.count(tx) > self._policy.max_rooms:
            _log.warning("New rooms are refused: --max-rooms (%d) has been reached.", self._policy.max_rooms)
            raise ServerBusy("This server has reached its limit of rooms. Join one, or try later.", _RETRY_SECONDS)

    def admit_seat(self, tx: Transaction, address: str | None) -> None:
        """Call before adding a seat in a listed room."""
        if address and self._rooms.count_seats_from(tx, address) >= (limit := self._policy.max_address_seats):
            raise SeatTaken(f"This address has {limit} seats in listed rooms, which is the limit. Leave one first.")

    def _for_address(self, limit: int) -> int:
        return max(_MIN_FOR_ADDRESS, int(limit * self._policy.max_address_share))
