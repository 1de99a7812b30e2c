"""How much a player, an address and the whole server may keep. Each check runs in the transaction that adds more."""

import logging
from collections.abc import Callable

from blackjack.casino.caller import LOCAL, caller_address
from blackjack.casino.clock import Clock
from blackjack.casino.ledger import lock_account, settle
from blackjack.casino.refusals import Full, TooMany
from blackjack.ids import id_from
from blackjack.room import SeatTaken
from blackjack.settings import Policy
from blackjack.storage.games import Games
from blackjack.storage.rooms import Rooms
from blackjack.storage.saved import SavedGame
from blackjack.storage.transaction import Transaction

_LEAST_FOR_ADDRESS = 20
"""Games or rooms. A share of a small server might not be enough for one household."""
_RETRY_SECONDS = 60
_log = logging.getLogger("blackjack")


def stored_address(kind: str = "") -> str | None:
    """What stands for the caller's address in the database, unless they are local. Each kind is counted apart."""
    return None if (address := caller_address()) == LOCAL else id_from(f"{kind} {address}")


class Quotas:
    def __init__(self, games: Games, rooms: Rooms, policy: Policy, clock: Clock, kept_rounds: int | None) -> None:
        self._games, self._rooms, self._policy, self._clock = games, rooms, policy, clock
        self._kept_rounds = kept_rounds

    def make_room_for_player(
        self, tx: Transaction, player_id: str, leave: Callable[[Transaction, SavedGame], object]
    ) -> None:
        """For one more game or seat. Past the limit, the longest idle game is deleted or the seat is left."""
        lock_account(tx, player_id)
        owned = [*self._games.recencies_of(tx, player_id), *self._rooms.recencies_of(tx, player_id)]
        # Two at a time, so that a player who is far over a lowered limit comes down to it in short transactions.
        for _, game_id in sorted(owned, reverse=True)[self._policy.max_player_games - 1 :][-2:]:
            if game := self._games.lock_or_conflict(tx, game_id):
                settle(tx, game, self._clock(), self._kept_rounds)
                self._games.delete(tx, [game_id])
            elif seat := self._rooms.seat_or_conflict(tx, game_id):
                leave(tx, seat)

    def admit_game(self, tx: Transaction, game_id: str, address: str | None) -> None:
        """Once it is added. A game that no one has played in makes way before anyone is refused."""
        most = self._for_address(self._policy.max_games)
        over_share = address and self._games.count_from(tx, address) > most
        if over_share and not self._games.evict_unplayed(tx, but=game_id, address=address):
            raise TooMany(f"This address has {most} games on the server. Go on with one, or quit one.", _RETRY_SECONDS)
        if self._games.count(tx) > self._policy.max_games and not self._games.evict_unplayed(tx, but=game_id):
            _log.warning("New games are refused: --max-games is %d, and is reached.", self._policy.max_games)
            raise Full("This server holds as many games as it may. Go on with a game, or try later.", _RETRY_SECONDS)

    def refuses_games(self, tx: Transaction) -> bool:
        return self._games.count(tx) >= self._policy.max_games and not self._games.has_unplayed(tx)

    def admit_room(self, tx: Transaction, address: str | None) -> None:
        """Once it is added."""
        if address and self._rooms.count_from(tx, address) > (most := self._for_address(self._policy.max_rooms)):
            raise TooMany(f"This address has {most} rooms on the server. Use one of them.", _RETRY_SECONDS)
        if self._rooms.count(tx) > self._policy.max_rooms:
            _log.warning("New rooms are refused: --max-rooms is %d, and is reached.", self._policy.max_rooms)
            raise Full("This server holds as many rooms as it may. Join one, or try later.", _RETRY_SECONDS)

    def admit_seat(self, tx: Transaction, address: str | None) -> None:
        """In a listed room, before it is added."""
        if address and self._rooms.count_seats_from(tx, address) >= (most := self._policy.max_address_seats):
            raise SeatTaken(f"This address has {most} seats in listed rooms, which is the most. Leave one first.")

    def _for_address(self, most: int) -> int:
        return max(_LEAST_FOR_ADDRESS, int(most * self._policy.max_address_share))
