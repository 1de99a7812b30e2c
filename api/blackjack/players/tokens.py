"""Unguessable names for games and players, and the tokens that players sign in with."""

import hashlib
import re
import secrets
import string

_ALPHABET = string.ascii_letters + string.digits
_ID_LENGTH = 22  # over 128 bits
ID = re.compile(f"[A-Za-z0-9]{{{_ID_LENGTH}}}")


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_ID_LENGTH))


def new_token() -> str:
    return new_id() + new_id()


def digest(token: str) -> str:
    """What is stored of a token. It is too random to guess, so a fast hash is enough."""
    return hashlib.sha256(token.encode()).hexdigest()
