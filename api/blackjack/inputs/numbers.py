"""Numbers as people type them and spreadsheets save them: `5e7`, `$20,000`, `20k`, `1,5`, `−1`, `5%` or `1/2`."""

import re
import unicodedata

from blackjack.inputs.base import truncate

_LIMIT = 1e100
"""Far above any field's own limit, and safe to calculate with."""
_SIGNS = str.maketrans({"−": "-", "–": "-", "½": ".5"})
_GROUPED = r"[1-9]\d{0,2}(?P<separator>[,.' ’])\d{3}(?:(?P=separator)\d{3})*"
_NUMBER = re.compile(
    rf"(?P<sign>[+-]?)(?P<whole>{_GROUPED}|\d*)(?:(?!(?P=separator))[.,](?P<decimals>\d*))?(?P<power>e[+-]?\d+|k)?",
    re.ASCII,
)


def plain(text: str) -> str:
    """The text in lower case, with ordinary digits, minus signs and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_SIGNS)).lower().split())


def read_number(value: object) -> float:
    """A whole number is returned as an `int`. A currency's symbol is ignored."""
    if isinstance(value, str):
        value = _number_in(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < _LIMIT:
        raise ValueError("must be a number")
    return value if value % 1 else int(value)


def number_or_none(value: object) -> float | None:
    """Like `read_number`, but returns None, so that the caller can raise its own error."""
    try:
        return read_number(value)
    except ValueError:
        return None


def read_whole_number(value: object) -> int:
    if not isinstance(number := read_number(value) if isinstance(value, str) else number_or_none(value), int):
        raise ValueError("must be a whole number")
    return number


def read_share(value: object) -> float:
    """Like `read_number`, but also takes a percentage or a fraction."""
    text = plain(value) if isinstance(value, str) else ""
    if text.endswith("%"):
        return read_number(text[:-1]) / 100
    if fraction := re.fullmatch(r"(\d{1,9}) ?/ ?([1-9]\d{0,8})", text):
        return int(fraction[1]) / int(fraction[2])
    return read_number(float(text) if re.fullmatch(r"\d\.\d+", text) else value)


def _number_in(typed: str) -> float:
    text = "".join(letter for letter in plain(typed) if unicodedata.category(letter) != "Sc").strip()
    found = _NUMBER.fullmatch(text)
    if not found or not (found["whole"] or found["decimals"]):
        raise ValueError(f"must be a number, and not {truncate(typed.strip())!r}")
    whole, separator = re.sub(r"\D", "", found["whole"]), found["separator"]
    if separator == "." and text.count(".") == 1 and found["decimals"] is None:
        if not found["power"]:
            raise ValueError(f"{typed.strip()!r} could be {whole} or {float(text):g}: write one of those")
        return float(text.replace("k", "e3"))
    return float(f"{found['sign']}0{whole}.{found['decimals'] or 0}{(found['power'] or '').replace('k', 'e3')}")
