"""The fields that take cards."""

from typing import Annotated

from blackjack.game.cards import Card, Rank
from blackjack.game.rules import RULES
from blackjack.inputs.base import read_by, shortened, whole_number
from blackjack.inputs.card_text import only_one, parse_cards, with_suit

_MOST_CARDS = 52 * max(RULES["decks"].range or ())


def _text(value: object) -> str:
    """A card may also be a number, or an object with a `code`, or with a `rank` or `value` and a `suit`."""
    match value:
        case str():
            return value
        case int() | float() if not isinstance(value, bool) and value in range(1, 100):
            return str(int(value))
        case {"code": str(code)}:
            return code
        case {"rank": 0} | {"value": 0}:
            raise ValueError("a rank of 0 may be an ace or a two, as decks are numbered: write A or 2")
        case {"rank": str() | int() as rank, "suit": str(suit)} | {"value": str() | int() as rank, "suit": str(suit)}:
            return f"{rank}{suit}".replace(" ", "")
        case {"code": None}:
            raise ValueError("a card that is face down is not known: leave it out")
    raise ValueError(f'{shortened(str(value))} is not a card: write one as text, such as "10S" or "AH"')


def _several(value: object, *, hand: bool = False) -> tuple[Card | Rank, ...]:
    if isinstance(value, list):
        _check_number(len(value))
        return tuple(only_one(parse_cards(text, hand=hand), text) for text in map(_text, value))
    cards = parse_cards(_text(value), hand=hand)
    _check_number(len(cards))
    return tuple(cards)


def _check_number(cards: int) -> None:
    if cards > _MOST_CARDS:
        raise ValueError(f"names {cards} cards, and no shoe holds more than {_MOST_CARDS}")


def _cards(value: object) -> tuple[Card, ...]:
    return tuple(map(with_suit, _several(value)))


def card_or_rank(value: object) -> Card | Rank:
    return only_one(parse_cards(_text(value)), _text(value))


def _hand(value: object) -> tuple[Card | Rank, ...]:
    if len(cards := _several(value, hand=True)) == 1:
        raise ValueError('a hand has at least two cards. Name them, and not their total: "6 5" for 11')
    return cards


def _seen(value: object) -> tuple[Card | Rank, ...]:
    if isinstance(value, int | float):
        raise ValueError('must name the cards, and not their number: "5 5 KH", or {"5": 2}')
    if not isinstance(value, dict):
        return _several(value)
    seen: list[Card | Rank] = []
    for name, written in value.items():
        card = card_or_rank(name)
        try:
            copies = whole_number(written)
        except ValueError:
            copies = -1
        if not 0 <= copies <= _MOST_CARDS:
            raise ValueError(f"the count of {card.rank} must be a whole number, from 0 to as many as the shoe holds")
        seen += [card] * copies
        if len(seen) > 2 * _MOST_CARDS:  # a little too many is refused later, by the name of the rank
            _check_number(len(seen))
    return tuple(seen)


def _seen_with_suits(value: object) -> tuple[Card, ...]:
    return tuple(map(with_suit, _seen(value)))


_TEXT = {"type": "string"}
_CARD = [_TEXT, {"type": "object", "properties": {"code": {"anyOf": [_TEXT, {"type": "null"}]}}, "required": ["code"]}]
_CARDS = [_TEXT, {"type": "array", "items": {"anyOf": _CARD}}]
_RANK = [*_CARD, {"type": "integer", "minimum": 1, "maximum": 11}]
_RANKS = [_TEXT, {"type": "array", "items": {"anyOf": _RANK}}]
_BY_RANK = {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}

Cards = Annotated[tuple[Card, ...], read_by(_cards, *_CARDS)]
CardOrRank = Annotated[Card | Rank, read_by(card_or_rank, *_RANK)]
HandOfCards = Annotated[tuple[Card | Rank, ...], read_by(_hand, *_RANKS)]
Seen = Annotated[tuple[Card | Rank, ...], read_by(_seen, *_RANKS, _BY_RANK)]
SeenWithSuits = Annotated[tuple[Card, ...], read_by(_seen_with_suits, *_CARDS, _BY_RANK)]
