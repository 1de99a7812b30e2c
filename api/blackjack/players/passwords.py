"""Passwords, hashed with Argon2id. Both functions are slow on purpose: keep them off the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

LONGEST_PASSWORD = 256

# One lane, so that a sign-in never takes every core from the games in play.
_HASHER = PasswordHasher(parallelism=1)


def hash_password(password: str) -> str:
    return _HASHER.hash(_normal(password))


def password_matches(hashed: str, password: str) -> bool:
    try:
        return _HASHER.verify(hashed, _normal(password))
    except VerificationError:
        return False


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)
