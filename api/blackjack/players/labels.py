"""The names that seats show. A label always tells a bot, a guest and a registered player apart."""

import unicodedata
from functools import cache, lru_cache

import regex

from blackjack.players.names import InvalidName, checked_new_name, folded, name_key

_BLANKS = regex.compile(r"[\s\u115f\u1160\u2800\u3164\uffa0\U00016fe4\U0001d159]+")
"""Spaces, and fillers that look like them. A run of these could push the rest of a name out of sight."""
_NOT_LETTERS = regex.compile(r"[^\p{L}\p{N}()]")


def bot_label(seat: int) -> str:
    return f"Bot {seat + 1}"


@lru_cache(4096)
def person_label(seat: int, name: str | None, nickname: str | None) -> str:
    """A registered name is marked rather than refused, since players already have such names."""
    if name is None:
        return f"Guest {seat + 1}" if nickname is None else f"{nickname} (guest)"
    return f"{_single_spaced(name)} (player)" if _is_reserved(name) else _single_spaced(name)


def checked_nickname(typed: str) -> str:
    nickname = checked_new_name(typed)
    if _is_reserved(nickname):
        raise InvalidName("a nickname may not look like a label that the table uses, such as You, Dealer or Bot 1")
    return _single_spaced(nickname)


def _single_spaced(name: str) -> str:
    return _BLANKS.sub(" ", name).strip()


def _is_reserved(name: str) -> bool:
    """Accents and punctuation are ignored."""
    return bool(_reserved().fullmatch(_NOT_LETTERS.sub("", unicodedata.normalize("NFKD", name_key(name)))))


@cache
def _reserved() -> regex.Pattern[str]:
    you, dealer, bot, guest, player, one = map(_lookalikes, ("you", "dealer", "bot", "guest", "player", "l"))
    return regex.compile(rf"{you}|{dealer}|({bot}|{guest})(\d*|{one})|.*\(({you}|{bot}|{guest}|{player})\).*")


def _lookalikes(word: str) -> str:
    """A pattern for the word, spelt with any characters that Unicode lists as confusable with its letters."""
    from confusable_homoglyphs.confusables import is_confusable  # it takes a while to load its table

    def alike(letter: str) -> str:
        found = is_confusable(letter + letter.upper(), greedy=True)
        glyphs = {letter, *(folded(glyph["c"].strip("\u200e")) for case in found for glyph in case["homoglyphs"])}
        return f"(?:{'|'.join(map(regex.escape, sorted(glyphs)))})"

    return "".join(map(alike, word))
