"""Seeds a test's randomness, such as shuffles, from the test's name, so that a failure can be reproduced."""

import atexit
import os
import tempfile
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from blackjack.inputs import lab
from blackjack.sessions import set_up
from blackjack.use_cases import practice


@cache
def seed_file():
    """The file that holds the running test's seed, so that a server shared between tests can read it."""
    descriptor, name = tempfile.mkstemp()
    os.close(descriptor)
    atexit.register(os.remove, name)
    return Path(name)


def follow(path):
    """Seed this process's shuffles, practice hands and simulations from that file."""
    draws = Counter()

    def random(purpose):
        seed = f"{path.read_text()} {purpose}"
        draws[seed] += 1
        return Random(f"{seed} {draws[seed]}")

    shoes = SimpleNamespace(token_bytes=lambda size: random("shoe").randbytes(size))
    simulations = SimpleNamespace(randbits=lambda size: random("simulation").getrandbits(size))
    patch.object(set_up, "secrets", shoes).start()
    patch.object(lab, "secrets", simulations).start()
    patch.object(practice, "Random", lambda seed: random("practice") if seed is None else Random(seed)).start()


def script():
    """JavaScript that seeds a page's `Math.random` in the same way."""
    state = Random(seed_file().read_text()).randrange(1, 2**31 - 1)
    return f"{{ let state = {state}; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }}"
