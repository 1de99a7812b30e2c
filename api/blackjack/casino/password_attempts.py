"""Limits on wrong passwords. They apply per source, so that an attacker cannot lock a name's owner out."""

import math

from blackjack.casino.clock import Clock
from blackjack.players.player import Failures
from blackjack.storage import failures
from blackjack.storage.transaction import Transaction
from blackjack.use_cases.errors import RateLimited

WINDOW_SECONDS = 60
_SOURCES_WITH_FULL_LIMIT = 10
"""Once a name has had this many sources' worth of wrong guesses, each source gets just one guess."""


class PasswordAttempts:
    """A source is an address, or the token with which someone tries to change the password."""

    def __init__(self, limit: int, clock: Clock) -> None:
        self._limit, self._clock = limit, clock

    def refuse_if_too_many(self, tx: Transaction, player_id: str, source: str) -> None:
        start = self._clock() - WINDOW_SECONDS
        if not (own := failures.of(tx, player_id, source, start)):
            return
        name_limit = _SOURCES_WITH_FULL_LIMIT * self._limit
        if own.number >= self._limit or failures.total(tx, player_id, start) >= name_limit:
            wait = math.ceil(own.since - start)
            raise RateLimited(f"Too many wrong passwords for this name. Try again in {wait} seconds.", wait)

    def count_wrong(self, tx: Transaction, player_id: str, source: str) -> None:
        now = self._clock()
        own = failures.of(tx, player_id, source, now - WINDOW_SECONDS) or Failures(0, now)
        failures.save(tx, player_id, source, own._replace(number=own.number + 1))
