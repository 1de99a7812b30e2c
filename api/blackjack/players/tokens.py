"""The tokens that players sign in with, and the keys of rooms' hosts."""

import hashlib

from blackjack.ids import new_id


def new_token() -> str:
    return new_id() + new_id()


def digest(token: str) -> str:
    """The hash that is stored instead of the token. A token is too random to guess, so a fast hash is enough."""
    return hashlib.sha256(token.encode(errors="surrogatepass")).hexdigest()
