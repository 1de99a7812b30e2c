"""Cards as people and other tools write them."""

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
# Unicode's playing cards have a knight between the jack and the queen. Phones add a selector to a suit, for colour.
_PICTURES = {
    0x1F0A1 + 0x10 * row + place + (place > RANKS.index("J")): f" {rank}{letter} "
    for row, letter in enumerate(SUITS)
    for place, rank in enumerate(RANKS)
} | dict.fromkeys((0xFE0E, 0xFE0F), "")

_RANK, _SUIT = "10|[02-9atjqk]", "[shdc♠♤♥♡♦♢♣♧]"
_IN_WORDS = re.compile(
    rf"""(?<![a-z\d]) ({"|".join(_RANK_OF)}|1[1-4]) [ _-]? (?:of[ _-]?)?
    ( (?:spade|heart|diamond|club)s? (?![a-z]) | [♠♤♥♡♦♢♣♧] (?![a-z\d]) )""",
    re.IGNORECASE | re.ASCII | re.VERBOSE,
)
_SOFT_OR_HARD = re.compile(r"\s*(?:soft|hard)\s*\d\d?\s*", re.IGNORECASE | re.ASCII)
_BETWEEN = re.compile(r" [-–/+|] |[\s,;]+|(?<=[^\s,;])[-–/+|](?=\S)")
_RANK_FIRST = re.compile(f"(?P<rank>{_RANK}|1)(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(f"(?P<suit>{_SUIT})(?P<rank>{_RANK}|1)")
_RANKS_ALONE = re.compile("10|[2-9atjqk]")
_NUMBERED_COURT = re.compile(f"{_SUIT}?(1[1-4]){_SUIT}?")
_QUOTED = 40


def parse_card(text: str) -> Card:
    """`10S`, `ts`, `0S`, `10♠`, `♠10`, `🂪` or `Ten of Spades`."""
    return with_suit(only_one(parse_cards(text), text))


def parse_cards(text: str, *, hand: bool = False) -> list[Card | Rank]:
    """Any number of cards or ranks, parted or run together. Only in a `hand` is a number such as 88 two of them."""
    if hand and _SOFT_OR_HARD.fullmatch(text):
        raise CardError(_is_a_total(text.strip(), "A 7" if "soft" in text.lower() else "10 6"))
    plain = _IN_WORDS.sub(_as_code, " ".join(text.translate(_PICTURES).split()))
    return [card for word in _BETWEEN.split(plain) if word for card in _in_word(word, hand)]


def only_one(cards: list[Card | Rank], text: str) -> Card | Rank:
    if len(cards) != 1:
        raise CardError(f"{text[:_QUOTED]!r} is {f'{len(cards)} cards, not one' if cards else 'not a card'}")
    return cards[0]


def with_suit(card: Card | Rank) -> Card:
    if isinstance(card, Rank):
        raise CardError(f"{card.rank!r} needs a suit (S, H, D, C) here, as in {card.rank}S")
    return card


def _as_code(found: re.Match[str]) -> str:
    return _RANK_OF.get(found[1].lower(), found[1]) + _SUIT_OF[found[2].lower()]


def _in_word(typed: str, hand: bool) -> list[Card | Rank]:
    word = typed.lower()
    if word in _RANK_OF or word == "11":
        return [_rank(_RANK_OF.get(word, "A"))]
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        if found := _run_of(pattern, word):
            return [BY_CODE[_RANK_OF[card["rank"]] + _SUIT_OF[card["suit"]]] for card in found]
    if (hand or not word.isdecimal()) and (found := _run_of(_RANKS_ALONE, word)):
        return [_rank(_RANK_OF[rank[0]]) for rank in found]
    raise CardError(_why_not(typed[:_QUOTED], hand))


def _run_of(pattern: re.Pattern[str], word: str) -> list[re.Match[str]]:
    """The matches, if they make up the whole word."""
    found = list(pattern.finditer(word))
    return found if sum(len(one[0]) for one in found) == len(word) else []


def _rank(rank: str) -> Rank:
    return Rank(rank, BY_CODE[f"{rank}S"].value)


def _is_a_total(typed: str, example: str) -> str:
    return f'{typed} is a total, and the odds depend on the cards that make it: name them, as in "{example}"'


def _why_not(typed: str, hand: bool) -> str:
    if hand and typed.isascii() and typed.isdecimal() and int(typed) in range(12, 22):
        return _is_a_total(typed, "10 9 2" if typed == "21" else f"10 {int(typed) - 10}")
    if court := _NUMBERED_COURT.fullmatch(typed.lower()):
        meanings = {"11": "an ace or a jack", "12": "a queen or a jack", "13": "a king or a queen"}
        return (
            f"{typed!r} may be {meanings.get(court[1], 'an ace or a king')}, as decks are numbered: write A, J, Q or K"
        )
    return f"{typed!r} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (S, H, D, C), as in 10S"
