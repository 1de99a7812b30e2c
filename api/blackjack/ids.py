"""Unguessable ids for games and players."""

import hashlib
import re
import secrets
import string

_ALPHABET = string.ascii_letters + string.digits
_LENGTH = 22  # over 128 bits
ID = re.compile(f"[A-Za-z0-9]{{{_LENGTH}}}")


def new_id() -> str:
    return "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH))


def id_from(secret: str) -> str:
    """Derives an id from a secret. A secret always gives the same id, which is as hard to guess as the secret."""
    digest = hashlib.sha256(secret.encode(errors="surrogatepass")).digest()
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in digest[:_LENGTH])
