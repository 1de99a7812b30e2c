"""Parses cards in the many notations that people and other tools use."""

import re

from blackjack.game.cards import BY_CODE, RANKS, SUITS, Card, CardError, Rank

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_RANK_OF = (
    {rank.lower(): rank for rank in RANKS}
    | dict(zip(_RANK_WORDS, RANKS, strict=True))
    | {"t": "10", "0": "10", "1": "A", "deuce": "2"}
)
_SUIT_OF = {
    word: letter
    for (letter, suit), symbols in zip(SUITS.items(), ("♠♤", "♥♡", "♦♢", "♣♧"), strict=True)
    for word in (letter.lower(), suit, suit.removesuffix("s"), *symbols)
}
# Unicode's playing cards have a knight between the jack and the queen. Phones add a variation selector after a suit.
_UNICODE_CARDS = {
    0x1F0A1 + 0x10 * row + index + (index > RANKS.index("J")): f" {rank}{letter} "
    for row, letter in enumerate(SUITS)
    for index, rank in enumerate(RANKS)
} | dict.fromkeys((0xFE0E, 0xFE0F), "")

_RANK, _SUIT = "10|[02-9atjqk]", "[shdc♠♤♥♡♦♢♣♧]"
_SPELLED_OUT = re.compile(
    rf"""(?<![a-z\d]) ({"|".join(_RANK_OF)}|1[1-4]) [ _-]? (?:of[ _-]?)?
    ( (?:spade|heart|diamond|club)s? (?![a-z]) | [♠♤♥♡♦♢♣♧] (?![a-z\d]) )""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_SOFT_OR_HARD = re.compile(r"\s*(?:soft|hard)\s*\d\d?\s*", re.IGNORECASE | re.ASCII)
_SEPARATOR = re.compile(r" [-–/+|] |[\s,;]+|(?<=[^\s,;])[-–/+|](?=\S)")
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK}|1)(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SUIT})(?P<rank>{_RANK}|1)")
_RANK_ONLY = re.compile("10|[2-9atjqk]")
_NUMBERED_FACE_CARD = re.compile(f"{_SUIT}?(1[1-4]){_SUIT}?")
_MAX_QUOTED_LENGTH = 40


def parse_card(text: str) -> Card:
    """Accepts `10S`, `ts`, `0S`, `10♠`, `♠10`, `🂪` or `Ten of Spades`."""
    return require_suit(single_card(parse_cards(text), text))


def parse_cards(text: str, *, hand: bool = False) -> list[Card | Rank]:
    """Parses cards or ranks, with or without separators. A number such as 88 is two ranks only if `hand` is true."""
    if hand and _SOFT_OR_HARD.fullmatch(text):
        raise CardError(_total_message(text.strip(), "A 7" if "soft" in text.lower() else "10 6"))
    normalised = _SPELLED_OUT.sub(_as_code, " ".join(text.translate(_UNICODE_CARDS).split()))
    return [card for word in _SEPARATOR.split(normalised) if word for card in _parse_word(word, hand)]


def single_card(cards: list[Card | Rank], text: str) -> Card | Rank:
    if len(cards) != 1:
        raise CardError(f"{text[:_MAX_QUOTED_LENGTH]!r} is {f'{len(cards)} cards, not one' if cards else 'not a card'}")
    return cards[0]


def require_suit(card: Card | Rank) -> Card:
    if isinstance(card, Rank):
        raise CardError(f"{card.rank!r} needs a suit (S, H, D, C) here, as in {card.rank}S")
    return card


def _as_code(found: re.Match[str]) -> str:
    return _RANK_OF.get(found[1].lower(), found[1]) + _SUIT_OF[found[2].lower()]


def _parse_word(text: str, hand: bool) -> list[Card | Rank]:
    word = text.lower()
    if word in _RANK_OF or word == "11":
        return [_rank(_RANK_OF.get(word, "A"))]
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        if found := _consecutive_matches(pattern, word):
            return [BY_CODE[_RANK_OF[card["rank"]] + _SUIT_OF[card["suit"]]] for card in found]
    if (hand or not word.isdecimal()) and (found := _consecutive_matches(_RANK_ONLY, word)):
        return [_rank(_RANK_OF[rank[0]]) for rank in found]
    raise CardError(_error_message(text[:_MAX_QUOTED_LENGTH], hand))


def _consecutive_matches(pattern: re.Pattern[str], word: str) -> list[re.Match[str]]:
    """Returns the matches if together they cover the whole word, and otherwise an empty list."""
    found = list(pattern.finditer(word))
    return found if sum(len(match[0]) for match in found) == len(word) else []


def _rank(rank: str) -> Rank:
    return Rank(rank, BY_CODE[f"{rank}S"].value)


def _total_message(text: str, example: str) -> str:
    return f'{text} is a total, but the odds depend on the individual cards: list them, as in "{example}"'


def _error_message(text: str, hand: bool) -> str:
    if hand and text.isascii() and text.isdecimal() and int(text) in range(12, 22):
        return _total_message(text, "10 9 2" if text == "21" else f"10 {int(text) - 10}")
    if face_card := _NUMBERED_FACE_CARD.fullmatch(text.lower()):
        meanings = {"11": "an ace or a jack", "12": "a queen or a jack", "13": "a king or a queen"}
        meaning = meanings.get(face_card[1], "an ace or a king")
        return f"{text!r} could be {meaning}, depending on how cards are numbered: write A, J, Q or K"
    return f"{text!r} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 10S"
