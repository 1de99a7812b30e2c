"""Passwords, hashed with Argon2id. Both functions are slow on purpose: keep them off the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import HashingError, VerificationError, VerifyMismatchError

LONGEST_PASSWORD = 256

# One lane, so that a sign-in never takes every core from the games in play.
_HASHER = PasswordHasher(parallelism=1)


class HashingFailed(Exception):
    def __init__(self, cause: Exception) -> None:
        super().__init__(f"A password could not be worked on, as when memory is short: {cause}")


def hash_password(password: str) -> str:
    try:
        return _HASHER.hash(_normal(password))
    except HashingError as error:
        raise HashingFailed(error) from error


def password_matches(hashed: str, password: str) -> bool:
    try:
        return _HASHER.verify(hashed, _normal(password))
    except VerifyMismatchError:
        return False
    except VerificationError as error:
        raise HashingFailed(error) from error


def _normal(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    return unicodedata.normalize("NFKC", password)
