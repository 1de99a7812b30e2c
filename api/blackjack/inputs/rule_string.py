"""Reads a rule string, such as `6D H17 DAS LS 75%`, as changes to rules."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from blackjack.game.rule_string import SYNONYMS, WORDS
from blackjack.game.rules import RULES
from blackjack.game.tables import TABLES
from blackjack.inputs.base import truncate, unknown
from blackjack.inputs.numbers import plain
from blackjack.inputs.suggestions import did_you_mean, guess_name

MAX_LENGTH = 2000

_NUMBER = r"(?:\d{1,15}(?:\.\d{0,20})?|\.\d{1,20})(?:e[+-]?\d{1,3})?"
_PENETRATION = re.compile(
    rf"(?P<percent>{_NUMBER}) ?%|(?P<dealt>{_NUMBER}) ?/ ?(?P<of>[1-8])|cut ?=? ?(?P<cut>{_NUMBER})", re.ASCII
)
_LISTED = "|".join(re.escape(choice) for rule in RULES.values() if rule.several for choice in rule.choices or ())
_WITH_SEPARATORS = (
    rf"{_NUMBER} ?(?:%|/ ?\d+)",
    rf"cut ?=? ?{_NUMBER}",
    r"\d[ -]?decks?",
    r"\$?\d{1,3}(?:,\d{3})+",
    rf"(?:{_LISTED})(?:, ?(?:{_LISTED}))+",
)
"""A space, a comma or a semicolon ends a word, except within these."""
_WORD = re.compile(rf"(?:[\w-]+ ?= ?)?(?:{'|'.join(_WITH_SEPARATORS)})(?![^ ,;])|[^ ,;=]+ ?= ?[^ ,;]*|[^ ,;]+")
_CONSTANTS = {"true": True, "false": False, "null": None}
_PENETRATIONS = "a share such as 75%, the decks dealt such as 4.5/6, or the decks cut off such as cut 1.5"


class Penetration(NamedTuple):
    """Where the cut card is, which may depend on the number of decks."""

    text: str
    share: Fraction | None = None
    cut: Fraction | None = None
    decks: int | None = None
    """The number of decks that the text states."""

    def share_with(self, decks: int) -> float:
        if (payout := self.text.replace("/", ":")) in WORDS and payout != "1:1":
            raise ValueError(f"{self.text!r} would be more decks dealt than there are. For the payout, write {payout}")
        if self.decks not in (None, decks):
            raise ValueError(
                f"{self.text!r} is for {self.decks} decks, but this game has {decks}. "
                f"Change the decks to {self.decks}D, or give a share such as 75%"
            )
        share = self.share if self.cut is None else 1 - self.cut / decks
        if share is None or not 0 <= share <= 1:
            raise ValueError(f"{self.text!r} is more than the whole shoe of {decks}D")
        return float(share)


def read_penetration(typed: str) -> Penetration:
    text = plain(typed)
    if not (found := _PENETRATION.fullmatch(text)):
        raise ValueError(f"must be a number from 0 to 1, {_PENETRATIONS}")
    if found["percent"]:
        return Penetration(text, share=Fraction(found["percent"]) / 100)
    if found["dealt"]:
        return Penetration(text, share=Fraction(found["dealt"]) / int(found["of"]), decks=int(found["of"]))
    return Penetration(text, cut=Fraction(found["cut"]))


def read_rule_string(text: str) -> dict[str, Any]:
    """The changes as a request's `rules` would have them, still to be validated."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"must be at most {MAX_LENGTH} characters long")
    changes: dict[str, Any] = {}
    said_by: dict[str, str] = {}
    for word in _WORD.findall(plain(text)):
        for name, value in _settings(word).items():
            if changes.setdefault(name, value) != value:
                raise ValueError(f"{said_by[name]} and {_quoted(word)} contradict each other: keep one of them")
            said_by.setdefault(name, _quoted(word))
    return changes


def read_rule_value(name: str, text: str) -> object:
    """The value in `name=value`."""
    if name in RULES and RULES[name].several:
        return [] if text == "none" else text.split(",")
    return float(text) if re.fullmatch(rf"[+-]?{_NUMBER}", text, re.ASCII) else _CONSTANTS.get(text, text)


def _settings(word: str) -> dict[str, Any]:
    short = re.sub(r"[ -]?DECKS?$", "D", word.upper())
    if settings := WORDS.get(SYNONYMS.get(short, short)):
        return settings
    if _PENETRATION.fullmatch(word):
        return {"penetration": word}
    name, equals, value = (part.strip() for part in word.partition("="))
    if not equals:
        raise ValueError(_not_a_word(word))
    if (rule := name.replace("-", "_")) not in RULES:
        raise ValueError(unknown("rule", name, RULES))
    if not value:
        raise ValueError(f"{_quoted(word)} has no value")
    return {rule: read_rule_value(rule, value)}


def _not_a_word(word: str) -> str:
    if re.fullmatch(_NUMBER, word, re.ASCII):
        return f"{word!r} is only a number. Write {' or '.join(_readings(word))}"
    if word in TABLES:
        return f"{word!r} is a table, and not a rule: give it as the table"
    word = truncate(word)
    if guess_name(word, RULES) and not guess_name(word, WORDS):
        return (
            f"{_quoted(word)} needs a rule's name and a value, as in max_bet=500. {did_you_mean(word, RULES)}".strip()
        )
    words = ", ".join(["1D to 8D", *(known for known, settings in WORDS.items() if "decks" not in settings)])
    return (
        f"{_quoted(word)} is not a rule. {did_you_mean(word, WORDS)}"
        f"The words are {words}; {_PENETRATIONS}; and any rule by its name, as in max_bet=500"
    )


def _readings(number: str) -> list[str]:
    value = float(number)
    possible = {
        f"{value:g}D for the decks": f"{value:g}D" in WORDS,
        f"{100 * value:g}% for the share dealt": value <= 1,
        f"cut {number} for the decks cut off": value < 8,
        f"{number}/{6 if value <= 6 else 8} for the decks dealt": value <= 8,
        f"{number}% for the share dealt": 8 < value <= 100,
        f"min_bet={number} or max_bet={number} for a limit": value > 4 and value.is_integer(),
    }
    return [reading for reading, fits in possible.items() if fits] or [_PENETRATIONS]


def _quoted(word: str) -> str:
    return repr(truncate(word if "=" in word or word.startswith("cut") else word.upper()))
