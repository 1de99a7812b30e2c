"""Shuffles that are unpredictable without the secret, and always the same for the same secret.

Any change here changes seeded games. `docs/rules.md` specifies the algorithm, and test vectors pin it.
"""

import hashlib
import itertools
import struct
from collections.abc import Iterator
from functools import lru_cache

SECRET_BYTES = 32
_WORDS = struct.Struct(">64I")


def secret_from_seed(seed: str) -> bytes:
    return hashlib.sha256(b"blackjack seed:" + seed.encode()).digest()


def next_secret(secret: bytes) -> bytes:
    return hashlib.sha256(b"blackjack new:" + secret).digest()


def shuffled(cards: bytes, secret: bytes, shuffles: int, refills: int) -> bytes:
    """Fisher-Yates, drawing from the stream that the secret gives for this shuffle or refill."""
    order = bytearray(cards)
    words = _stream(secret + struct.pack(">QQ", shuffles, refills))
    for (size, limit), word in zip(_limits(len(order)), words, strict=False):
        while word >= limit:
            word = next(words)
        last, other = size - 1, word % size
        order[last], order[other] = order[other], order[last]
    return bytes(order)


@lru_cache(64)
def _limits(cards: int) -> list[tuple[int, int]]:
    """Each size, with its last whole multiple. A word beyond that would bias the result towards low indexes."""
    return [(size, 2**32 - 2**32 % size) for size in range(cards, 1, -1)]


def _stream(key: bytes) -> Iterator[int]:
    blocks = (hashlib.shake_256(key + struct.pack(">Q", block)).digest(_WORDS.size) for block in itertools.count())
    return itertools.chain.from_iterable(map(_WORDS.unpack, blocks))
