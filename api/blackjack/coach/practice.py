"""Opening hands to practise on, dealt from a full shoe."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Literal, NamedTuple

from blackjack.game.actions import Move
from blackjack.game.cards import ACE, DECK, Card, full_shoe
from blackjack.game.rules import Rules
from blackjack.game.situation import situation_of
from blackjack.odds import Odds, hand_odds, shoe_odds

Kind = Literal["any", "hard", "soft", "pairs", "close"]
Opening = tuple[int, int, int]
"""The values of the lower card, the higher card and the dealer's."""

CLOSE = 0.02
"""Two moves nearly tie when their values differ by less than this share of the bet."""
_FEWEST_CLOSE = 12
"""The classic table has no hand that close, so its closest are asked."""


class Question(NamedTuple):
    hand: tuple[Card, Card]
    upcard: Card
    odds: Odds


def questions(rules: Rules, kind: Kind, count: int, random: Random) -> list[Question]:
    openings = shoe_odds(rules, full_shoe(rules.decks)).openings
    chosen = _closest(openings) if kind == "close" else [one for one in openings if kind in ("any", _kind_of(one))]
    return [_question(rules, opening, random) for opening in islice(_dealt(rules, sorted(chosen), random), count)]


def _kind_of(opening: Opening) -> Kind:
    low, high, _ = opening
    return "pairs" if low == high else "soft" if low == ACE else "hard"


def _closest(openings: dict[Opening, dict[Move, float]]) -> list[Opening]:
    gaps = {opening: max(ev.values()) - sorted(ev.values())[-2] for opening, ev in openings.items()}
    closest_first = sorted(gaps, key=gaps.__getitem__)
    return [opening for place, opening in enumerate(closest_first) if gaps[opening] < CLOSE or place < _FEWEST_CLOSE]


def _dealt(rules: Rules, openings: list[Opening], random: Random) -> Iterator[Opening]:
    """Likelier hands tend to come sooner, and none comes again until all have come."""
    while openings:
        yield from sorted(openings, key=lambda opening: random.expovariate(_ways(rules, opening)))


def _ways(rules: Rules, opening: Opening) -> int:
    left, ways = list(full_shoe(rules.decks)), 1 if opening[0] == opening[1] else 2
    for value in opening:
        ways *= left[value - 1]
        left[value - 1] -= 1
    return ways


def _question(rules: Rules, opening: Opening, random: Random) -> Question:
    cards: list[Card] = []
    for value in opening:
        cards.append(random.choice([card for card in DECK if card.value == value and card not in cards]))
    first, second = random.sample(cards[:2], 2)
    return Question((first, second), cards[2], hand_odds(situation_of(rules, opening[:2], opening[2])))
