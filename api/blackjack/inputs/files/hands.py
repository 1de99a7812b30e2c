"""The labels that people give to hands and upcards, such as `16`, `A,7`, `TT`, `17+` or `A2-A3`."""

import re
from typing import NamedTuple

from blackjack.inputs.files.text import quoted
from blackjack.inputs.numbers import plain
from blackjack.odds.chart import DEALER_TOTALS, ROWS, UPCARDS

_ACE, _MAX_LENGTH = 11, 40
_VALUES = {str(value): value for value in range(2, 11)} | dict.fromkeys("tjqkx", 10) | {"ten": 10}
_VALUES |= {"a": _ACE, "ace": _ACE}
_RANK = "|".join(sorted(_VALUES, key=len, reverse=True))
_NUMBERS = {"hard": range(2, 22), "soft": range(12, 22), "pairs": range(2, _ACE + 1)}
_COLUMNS = {name: UPCARDS[value - 2] for name, value in (_VALUES | {"1": _ACE, "11": _ACE}).items()} | {
    name: total for total in DEALER_TOTALS for name in (total, total.replace(" ", ""), total[0] + total[5:])
}
_SECTIONS = {
    "hard": r"hard(?! ?\d).*",
    "soft": r"soft(?! ?\d).*",
    "pairs": r"pairs?(?! (of )?(\d|.s?$|aces|tens)).*|split(s|ting)?( pairs| hands)?",
    "surrender": r"(late |early )?surrenders?( hands| totals)?",
}


class Hand(NamedTuple):
    group: str
    number: int
    """The total, or the value of a pair's cards, with 11 for aces."""

    @property
    def row(self) -> str | None:
        """None if a chart has no such row, as for hard 4."""
        row = UPCARDS[self.number - 2] if self.group == "pairs" else str(self.number)
        return row if row in ROWS[self.group] else None

    def __str__(self) -> str:
        return f"{self.row},{self.row}" if self.group == "pairs" else f"{self.group} {self.number}"


def read_hands(label: str, group: str = "hard") -> list[Hand]:
    """Like `hands_in`, but raises for a label that is not a hand. A bare number belongs to `group`."""
    if hands := hands_in(label, group):
        return hands
    if found := re.fullmatch(rf"({_RANK})[ ,+-]*({_RANK})", _text(label)):
        total = _VALUES[found[1]] + _VALUES[found[2]]
        raise ValueError(
            f"{quoted(label)} is not a row of the chart, which goes by totals. For every {total}, write {total}"
        )
    where = "" if group == "hard" else f" under {group.capitalize()}"
    raise ValueError(f"{quoted(label)} is not a hand{where}: write one such as 16, Soft 18, A7, 88 or TT")


def hands_in(label: str, group: str = "hard") -> list[Hand]:
    """Empty if the label is not a hand or a range of hands."""
    if len(text := _text(label)) > _MAX_LENGTH:
        return []
    if hand := _hand(text, group):
        return [hand]
    return _open_range(text, group) or _two_labels(text, group)


def starts_with_hand(text: str) -> bool:
    words = re.split(r"[ ;:]+|,(?=..)", plain(text), maxsplit=2)
    return bool(hands_in(words[0]) or hands_in(" ".join(words[:2])))


def section_in(title: str) -> str | None:
    """A group of hands, or `surrender`, if the title names one."""
    text = re.sub(r"^(player'?s?|your) |\([^()]*\)|:", "", plain(title)).strip()
    return next((section for section, pattern in _SECTIONS.items() if re.fullmatch(pattern, text)), None)


def columns_in(label: str) -> tuple[str, ...]:
    """The chart's columns for an upcard, a range such as `2-6`, or a total such as `hard 12`. Empty for other text."""
    text = re.sub(r"^(dealer|vs?\.?) ?", "", _text(label))
    if text in _COLUMNS:
        return (_COLUMNS[text],)
    first, _, last = (_COLUMNS.get(end.strip()) for end in text.partition("-"))
    return UPCARDS[UPCARDS.index(first) : UPCARDS.index(last) + 1] if first in UPCARDS and last in UPCARDS else ()


def _text(label: str) -> str:
    """The label in plain form. A spreadsheet may have saved 12 as 12.0."""
    return re.sub(r"(?<=\d)[.,]00?$", "", plain(label).replace("≥", ">=").replace("≤", "<="))


def _hand(text: str, group: str) -> Hand | None:
    if found := re.fullmatch(rf"({_RANK}) ?[ ,/+-]? ?({_RANK})", text):
        low, high = sorted(_VALUES[rank] for rank in found.groups())
        if low == high or high == _ACE:
            return Hand("pairs", low) if low == high else Hand("soft", _ACE + low)
    if found := re.fullmatch(rf"(?:pairs? (?:of )?|p)({_RANK})(?:['’]?s)?|({_RANK})['’]?s", text):
        return Hand("pairs", _VALUES[found[1] or found[2]])
    if group == "pairs" and text in _VALUES:
        return Hand(group, _VALUES[text])
    if found := re.fullmatch(r"(h|hard|s|soft)? ?([0-9]{1,2}) ?(h|hard|s|soft)?", text):
        group = {"h": "hard", "s": "soft", "": group}[(found[1] or found[3] or "")[:1]]
        if int(found[2]) in _NUMBERS[group] and not (found[1] and found[3]):
            return Hand(group, int(found[2]))
    return None


def _open_range(text: str, group: str) -> list[Hand]:
    """Such as `17+`, `8 or less` or `<9`."""
    text = re.sub(r" ?\+$| (or|and|&) (more|higher|above|over|up|greater)$", ">=", text)
    text = re.sub(r" ?-$| (or|and|&) (less|lower|below|under|down|fewer)$", "<=", text)
    found = re.fullmatch(r"([^<>]*)([<>])(=?) ?([^<>]*)", text)
    if not found or not (end := _hand(found[1] + found[4], group)):
        return []
    sign, least = 1 if found[2] == ">" else -1, 0 if found[3] else 1
    return [Hand(end.group, number) for number in _NUMBERS[end.group] if sign * (number - end.number) >= least]


def _two_labels(text: str, group: str) -> list[Hand]:
    """A range such as `13-16`, `A2-A3` or `A2-5`, or two neighbours such as `2,2 / 3,3`."""
    for joint in re.finditer(r" ?(?:(?P<range>-|to|through)|[/&]|and|or) ?|, ?| ", text):
        first = _hand(text[: joint.start()], group)
        rest = text[joint.end() :]
        last = first and _hand(f"a{rest}" if text[0] == "a" and rest in _VALUES else rest, first.group)
        if first and last and first.group == last.group and first.number < last.number:
            numbers = range(first.number, last.number + 1)
            two_cards = first.group == "hard" and first.number <= 10  # `5/6` may be a five and a six
            if joint["range"] or (len(numbers) == 2 and not two_cards):
                return [Hand(first.group, number) for number in numbers]
    return []
