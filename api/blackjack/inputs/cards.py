"""Cards, however they are written."""

from typing import Annotated

from blackjack.game.cards import Card, Rank, parse_card, parse_card_or_rank, split_cards
from blackjack.game.rules import RULES
from blackjack.inputs.base import read_by, shortened, whole_number

_MOST_CARDS = 52 * max(RULES["decks"].range or ())


def _words(value: object) -> list[str]:
    words = split_cards(value) if isinstance(value, str) else value
    if not isinstance(words, list):
        raise ValueError('must be a list of cards, or one string such as "10S KH"')
    _check_number(len(words))
    return [_word(word) for word in words]


def _word(value: object) -> str:
    if isinstance(value, str):
        return shortened(value.strip())
    if isinstance(value, int | float) and not isinstance(value, bool) and value in range(2, 11):
        return str(int(value))
    raise ValueError(f'{shortened(str(value))} is not a card: write one as text, such as "10S" or "AH"')


def _check_number(cards: int) -> None:
    if cards > _MOST_CARDS:
        raise ValueError(f"names {cards} cards, and no shoe holds more than {_MOST_CARDS}")


def _cards(value: object) -> tuple[Card, ...]:
    return tuple(map(parse_card, _words(value)))


def _card_or_rank(value: object) -> Card | Rank:
    return parse_card_or_rank(_word(value))


def _cards_or_ranks(value: object) -> tuple[Card | Rank, ...]:
    return tuple(map(parse_card_or_rank, _words(value)))


def _seen(value: object) -> tuple[Card | Rank, ...]:
    if not isinstance(value, dict):
        return _cards_or_ranks(value)
    seen: list[Card | Rank] = []
    for name, written in value.items():
        card = _card_or_rank(name)
        try:
            copies = whole_number(written)
        except ValueError:
            copies = -1
        if not 0 <= copies <= _MOST_CARDS:
            raise ValueError(f"the count of {name.strip()} must be a whole number, from 0 to as many as the shoe holds")
        seen += [card] * copies
        if len(seen) > 2 * _MOST_CARDS:  # a little too many is refused later, by the name of the rank
            _check_number(len(seen))
    return tuple(seen)


_TEXT = {"type": "string"}
_RANK = [_TEXT, {"type": "integer", "minimum": 2, "maximum": 10}]
_RANKS = [_TEXT, {"type": "array", "items": {"anyOf": _RANK}}]
_BY_RANK = {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0}}

Cards = Annotated[tuple[Card, ...], read_by(_cards, _TEXT, {"type": "array", "items": _TEXT})]
CardOrRank = Annotated[Card | Rank, read_by(_card_or_rank, *_RANK)]
CardsOrRanks = Annotated[tuple[Card | Rank, ...], read_by(_cards_or_ranks, *_RANKS)]
Seen = Annotated[tuple[Card | Rank, ...], read_by(_seen, *_RANKS, _BY_RANK)]
