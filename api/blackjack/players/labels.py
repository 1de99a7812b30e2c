"""The names that seats show. A label always tells a bot, a guest and a registered player apart."""

import unicodedata
from functools import lru_cache

import regex

from blackjack.players.names import InvalidName, checked_new_name, name_key

_LOOKALIKES = {
    "a": "\u0430\u03b1",
    "b": "\u0432\u044c\u03b2",
    "d": "\u0501",
    "e": "\u0435\u03b5",
    "g": "\u0581",
    "l": "i1\u04cf",
    "o": "0\u043e\u03bf\u0585",
    "s": "\u0455",
    "t": "\u0442\u03c4",
    "u": "\u03c5\u057d",
    "y": "\u0443\u04af\u03b3\u03c5",
}
"""For the letters of the reserved words: other characters, mostly Cyrillic and Greek, that look alike in some case."""
_NOT_LETTERS = regex.compile(r"[^\p{L}\p{N}()]")
_WORDS = {
    word: "".join(f"[{letter}{_LOOKALIKES.get(letter, '')}]" for letter in word)
    for word in ("you", "dealer", "bot", "guest", "player")
}
_RESERVED = regex.compile(
    r"{you}|{dealer}|({bot}|{guest})(\d*|l)|.*\(({you}|{bot}|{guest}|{player})\).*".format_map(_WORDS)
)


def bot_label(seat: int) -> str:
    return f"Bot {seat + 1}"


@lru_cache(4096)
def person_label(seat: int, name: str | None, nickname: str | None) -> str:
    """A registered name is marked rather than refused, since players already have such names."""
    if name is None:
        return f"Guest {seat + 1}" if nickname is None else f"{_single_spaced(nickname)} (guest)"
    return f"{_single_spaced(name)} (player)" if _is_reserved(name) else _single_spaced(name)


def checked_nickname(typed: str) -> str:
    nickname = checked_new_name(typed)
    if _is_reserved(nickname):
        raise InvalidName("a nickname may not look like a label that the table uses, such as You, Dealer or Bot 1")
    return _single_spaced(nickname)


def _single_spaced(name: str) -> str:
    """A run of spaces could push the rest of a name out of sight."""
    return " ".join(name.split())


def _is_reserved(name: str) -> bool:
    letters = _NOT_LETTERS.sub("", unicodedata.normalize("NFKD", name_key(name)))
    return bool(_RESERVED.fullmatch(letters))
