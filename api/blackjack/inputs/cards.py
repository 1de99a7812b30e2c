"""Field types for cards, hands and seen cards."""

from typing import Annotated

from blackjack.game.cards import Card, Rank
from blackjack.game.rules import RULES
from blackjack.inputs.base import integer_or_negative, parsed_by, truncate
from blackjack.inputs.card_text import parse_cards, require_suit, single_card

_MAX_CARDS = 52 * max(RULES["decks"].range or ())


def _card_text(value: object) -> str:
    """Converts a card to text. It may be a number, or an object with a `code`, or a `suit` and a `rank` or `value`."""
    match value:
        case str():
            return value
        case int() | float() if not isinstance(value, bool) and value in range(1, 100):
            return str(int(value))
        case {"code": str(code)}:
            return code
        case {"rank": 0} | {"value": 0}:
            raise ValueError("a rank of 0 could be an ace or a two, depending on how cards are numbered: write A or 2")
        case {"rank": str() | int() as rank, "suit": str(suit)} | {"value": str() | int() as rank, "suit": str(suit)}:
            return f"{rank}{suit}".replace(" ", "")
        case {"code": None}:
            raise ValueError("a card that is face down is unknown: leave it out")
    raise ValueError(f'{truncate(str(value))} is not a card: write one as text, such as "10S" or "AH"')


def _cards_or_ranks(value: object, *, hand: bool = False) -> tuple[Card | Rank, ...]:
    if isinstance(value, list):
        _check_card_count(len(value))
        return tuple(single_card(parse_cards(text, hand=hand), text) for text in map(_card_text, value))
    cards = parse_cards(_card_text(value), hand=hand)
    _check_card_count(len(cards))
    return tuple(cards)


def _check_card_count(cards: int) -> None:
    if cards > _MAX_CARDS:
        raise ValueError(f"has {cards} cards, but no shoe holds more than {_MAX_CARDS}")


def _cards(value: object) -> tuple[Card, ...]:
    return tuple(map(require_suit, _cards_or_ranks(value)))


def card_or_rank(value: object) -> Card | Rank:
    return single_card(parse_cards(_card_text(value)), _card_text(value))


def _hand(value: object) -> tuple[Card | Rank, ...]:
    if len(cards := _cards_or_ranks(value, hand=True)) == 1:
        raise ValueError('must have at least two cards. List the cards, not their total: "6 5" for 11')
    return cards


def _upcard(value: object) -> Card | Rank:
    if isinstance(value, list | str) and len(_cards_or_ranks(value)) == 2:
        raise ValueError("is 2 cards, not one. At a table where both are face up, give them as 'dealer'")
    return card_or_rank(value)


def _dealer_cards(value: object) -> tuple[Card | Rank, ...]:
    return _cards_or_ranks(value, hand=True)


def _seen(value: object) -> tuple[Card | Rank, ...]:
    if isinstance(value, int | float):
        raise ValueError('must list the cards, not how many there are: "5 5 KH", or {"5": 2}')
    if not isinstance(value, dict):
        return _cards_or_ranks(value)
    seen: list[Card | Rank] = []
    for name, amount in value.items():
        card, copies = card_or_rank(name), integer_or_negative(amount)
        if not 0 <= copies <= _MAX_CARDS:
            raise ValueError(f"the count of {card.rank} must be a whole number, from 0 to the number in the shoe")
        seen += [card] * copies
        if len(seen) > 2 * _MAX_CARDS:  # a small excess gets a better error later, which names the rank
            _check_card_count(len(seen))
    return tuple(seen)


def _seen_with_suits(value: object) -> tuple[Card, ...]:
    return tuple(map(require_suit, _seen(value)))


_TEXT = {"type": "string"}
_CARD = [_TEXT, {"type": "object", "properties": {"code": {"anyOf": [_TEXT, {"type": "null"}]}}, "required": ["code"]}]
_CARDS = [_TEXT, {"type": "array", "items": {"anyOf": _CARD}}]
_RANK = [*_CARD, {"type": "integer", "minimum": 1, "maximum": 11}]
_RANKS = [_TEXT, {"type": "array", "items": {"anyOf": _RANK}}]
_BY_RANK = {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}

Cards = Annotated[tuple[Card, ...], parsed_by(_cards, *_CARDS)]
Upcard = Annotated[Card | Rank, parsed_by(_upcard, *_RANK)]
HandOfCards = Annotated[tuple[Card | Rank, ...], parsed_by(_hand, *_RANKS)]
DealerCards = Annotated[tuple[Card | Rank, ...], parsed_by(_dealer_cards, *_RANKS)]
Seen = Annotated[tuple[Card | Rank, ...], parsed_by(_seen, *_RANKS, _BY_RANK)]
SeenWithSuits = Annotated[tuple[Card, ...], parsed_by(_seen_with_suits, *_CARDS, _BY_RANK)]
