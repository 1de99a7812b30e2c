"""Passwords, hashed with Argon2id. Both functions are slow on purpose: keep them off the event loop."""

import unicodedata

from argon2 import PasswordHasher
from argon2.exceptions import HashingError, VerificationError, VerifyMismatchError

MAX_PASSWORD_LENGTH = 256

# One thread for each hash, so that a sign-in never takes every core away from the games.
_HASHER = PasswordHasher(parallelism=1)


class HashingFailed(Exception):
    def __init__(self, cause: Exception) -> None:
        super().__init__(f"A password could not be hashed, perhaps for lack of memory: {cause}")


def hash_password(password: str) -> str:
    try:
        return _HASHER.hash(_normalised(password))
    except HashingError as error:
        raise HashingFailed(error) from error


def password_matches(hashed: str, password: str) -> bool:
    try:
        return _HASHER.verify(hashed, _normalised(password))
    except VerifyMismatchError:
        return False
    except VerificationError as error:
        raise HashingFailed(error) from error


def _normalised(password: str) -> str:
    """Keyboards differ in how they encode an accented letter."""
    return unicodedata.normalize("NFKC", password)
