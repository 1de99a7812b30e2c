"""Limits on wrong passwords, which leave a name's owner free to sign in from elsewhere."""

import math

from blackjack.casino.clock import Clock
from blackjack.casino.refusals import TooMany
from blackjack.players.player import Failures
from blackjack.storage import failures
from blackjack.storage.transaction import Transaction

GUESS_WINDOW = 60
_SOURCES_IN_FULL = 10
"""Once a name has had so many sources' worth of wrong guesses, each source gets just one."""


class Guesses:
    """A source is an address, or the token with which someone tries to change the password."""

    def __init__(self, most: int, clock: Clock) -> None:
        self._most, self._clock = most, clock

    def refuse_if_too_many(self, tx: Transaction, player_id: str, source: str) -> None:
        start = self._clock() - GUESS_WINDOW
        if not (own := failures.of(tx, player_id, source, start)):
            return
        if own.number >= self._most or failures.total(tx, player_id, start) >= _SOURCES_IN_FULL * self._most:
            wait = math.ceil(own.since - start)
            raise TooMany(f"Too many wrong passwords for this name. Try again in {wait} seconds.", wait)

    def count_wrong(self, tx: Transaction, player_id: str, source: str) -> None:
        now = self._clock()
        own = failures.of(tx, player_id, source, now - GUESS_WINDOW) or Failures(0, now)
        failures.save(tx, player_id, source, own._replace(number=own.number + 1))
