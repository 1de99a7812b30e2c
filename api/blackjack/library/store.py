"""A game and all its finished rounds, in memory."""

import time
import zlib
from collections.abc import Iterator
from itertools import chain

from blackjack.sessions.saved import S, SavedGame, SavedRound, Session
from blackjack.storage.snapshots import dump_finished_round, load_finished_round
from blackjack.use_cases.play import Store

_BLOCK = 256
"""Rounds are compressed this many at a time, since they have most of their text in common."""


class MemoryStore(Store):
    def __init__(self, session: Session) -> None:
        self.session = session
        self._blocks: list[tuple[int, bytes]] = []
        """Each with the number of its first round."""
        self._recent: list[str] = []

    def now(self) -> float:
        return time.time()

    def save(self, session: S) -> S:
        self.session = session
        return session

    def add_round(self, saved: SavedGame) -> None:
        game = saved.game
        assert game.round
        snapshot = dump_finished_round(saved.session.table, game.rules, game.round, saved.seat)
        self._recent.append(f"{game.round_number} {self.now()} {snapshot}")
        if len(self._recent) == _BLOCK:
            first = int(self._recent[0].split(" ", 1)[0])
            self._blocks.append((first, zlib.compress("\n".join(self._recent).encode())))
            self._recent = []

    def rounds(self, newest: int) -> Iterator[SavedRound]:
        """From the round with this number backwards."""
        blocks = [block for first, block in self._blocks if first <= newest]
        lines = chain([self._recent[:]], (zlib.decompress(block).decode().split("\n") for block in reversed(blocks)))
        for line in chain.from_iterable(map(reversed, lines)):
            number, finished_at, snapshot = line.split(" ", 2)
            if int(number) <= newest:
                yield load_finished_round(self.session.id, int(number), float(finished_at), snapshot)
