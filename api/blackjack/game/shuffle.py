"""Shuffles that are unpredictable without the secret, and always the same for the same secret.

Any change here changes seeded games. `docs/rules.md` specifies the algorithm, and test vectors pin it.
"""

import hashlib
import itertools
import struct
from collections.abc import Iterator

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
    for size in range(len(order), 1, -1):
        # Reject words beyond the last whole multiple of `size`, which would bias the result towards low indexes.
        limit = 2**32 - 2**32 % size
        while (word := next(words)) >= limit:
            pass
        order[size - 1], order[word % size] = order[word % size], order[size - 1]
    return bytes(order)


def _stream(key: bytes) -> Iterator[int]:
    for block in itertools.count():
        yield from _WORDS.unpack(hashlib.shake_256(key + struct.pack(">Q", block)).digest(_WORDS.size))
