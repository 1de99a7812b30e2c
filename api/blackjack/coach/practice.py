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


class Question(NamedTuple):
    hand: tuple[Card, Card]
    upcard: Card
    odds: Odds


def questions(rules: Rules, kind: Kind, count: int, random: Random) -> list[Question]:
    openings = shoe_odds(rules, full_shoe(rules.decks)).openings
    chosen = [opening for opening, ev in openings.items() if _is_of_kind(opening, ev, kind)]
    return [_question(rules, opening, random) for opening in islice(_dealt(rules, chosen, random), count)]


def _is_of_kind(opening: Opening, ev: dict[Move, float], kind: Kind) -> bool:
    low, high, _ = opening
    if kind == "close":
        second, best = sorted(ev.values())[-2:]
        return best - second < CLOSE
    return kind in ("any", "pairs" if low == high else "soft" if low == ACE else "hard")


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
