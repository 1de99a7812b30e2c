"""Hands to practise on: openings and index plays from a full shoe, and one's own mistakes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, islice
from random import Random
from typing import NamedTuple

from blackjack.coach import PracticeKind, Standard
from blackjack.coach.grading import Counted, Grader, Verdict, counted_at, taught_move
from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import ACE, BY_CODE, DECK, VALUES, Card, CardError, full_shoe, value_name
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, situation_of
from blackjack.lab.plays import INSURANCE, IndexPlay, Place, place_of
from blackjack.odds import basic_strategy, hand_odds, shoe_odds
from blackjack.odds.answers import Opening
from blackjack.odds.chart import ROWS, UPCARDS

CELLS: list[Place] = [*((kind, row, upcard) for kind in ROWS for row in ROWS[kind] for upcard in UPCARDS), INSURANCE]
CLOSE = 0.02
"""Two moves nearly tie when their values differ by less than this share of the bet."""
_FEWEST_CLOSE = 12
"""The classic table has no hand that close, so its closest are asked."""
_FROM_INDEX = range(-3, 3)
"""The counts that a play is asked at. It holds at half of them."""
_ASKED_BEFORE_PEEK = 1 / 3
"""Of the hands that are not surrendered early. Were none asked, the question would give its answer away."""
_LONGEST = 8


@dataclass(frozen=True)
class Question:
    hand: tuple[Card, ...]
    upcard: Card
    place: Place | None
    best: Move
    ev: dict[Move, float]
    basic: Move
    taught: Move
    count: int | None = None
    counted: Move | None = None
    play: IndexPlay | None = None

    def at(self, counted: Counted) -> "Question":
        return replace(self, count=counted.count, counted=counted.move, taught=counted.move, play=counted.play)


class Lesson(NamedTuple):
    """What is to be asked."""

    rules: Rules
    kind: PracticeKind
    places: Collection[Place] | None = None
    """These cells alone, if any are named."""
    standard: Standard = "basic"

    def covers(self, place: Place | None) -> bool:
        return self.places is None or place in self.places


def questions(lesson: Lesson, plays: tuple[IndexPlay, ...], limit: int, random: Random) -> list[Question]:
    """`plays` are for the kind `indices`."""
    asked = _on_plays(lesson, plays, random) if lesson.kind == "indices" else _on_openings(lesson, random)
    return list(islice(asked, limit))


def asked_again(verdict: Verdict, grader: Grader) -> Question:
    """A past decision, with its count where the answer depends on the cards that were left."""
    made, counted = verdict.decision, verdict.counted
    hand = tuple(BY_CODE[code] for code in made.hand)
    question = Question(hand, BY_CODE[made.upcard], verdict.place, made.best, made.ev, made.basic, verdict.taught)
    if counted and counted.play:
        return question.at(counted)
    if grader.grading.standard == "perfect" and made.best != made.basic:
        return replace(question, count=grader.count_with(made.unseen))
    return question


def _on_openings(lesson: Lesson, random: Random) -> Iterator[Question]:
    """Likelier hands tend to come sooner, and none comes again until all have come."""
    rules = lesson.rules
    values = shoe_odds(rules, full_shoe(rules.decks)).openings
    of_kind = (
        _closest(values) if lesson.kind == "close" else [one for one in values if lesson.kind in ("any", _kind_of(one))]
    )
    situations = [situation_of(rules, opening[:2], opening[2]) for opening in sorted(of_kind)]
    situations = [situation for situation in situations if lesson.covers(place_of(situation))]
    if rules.insurance and INSURANCE in (lesson.places or ()):
        situations.append(random.choice(_offers_of_insurance(rules)))
    while situations:
        for situation in sorted(situations, key=lambda situation: random.expovariate(_ways(situation))):
            yield _question(_as_first_asked(situation, random), lesson.standard, random)


def _on_plays(lesson: Lesson, plays: tuple[IndexPlay, ...], random: Random) -> Iterator[Question]:
    hands = {play: found for play in plays if lesson.covers(play.place) and (found := _hands_for(lesson.rules, play))}
    while hands:
        for play in random.sample(list(hands), len(hands)):
            situation = random.choice(hands[play])
            question = _question(situation, lesson.standard, random)
            counted = counted_at(plays, situation, question.basic, play.index + random.choice(_FROM_INDEX))
            yield question.at(counted)


def _kind_of(opening: Opening) -> PracticeKind:
    low, high, _ = opening
    return "pairs" if low == high else "soft" if low == ACE else "hard"


def _closest(openings: dict[Opening, dict[Move, float]]) -> list[Opening]:
    gaps = {opening: max(ev.values()) - sorted(ev.values())[-2] for opening, ev in openings.items()}
    closest_first = sorted(gaps, key=gaps.__getitem__)
    return [opening for place, opening in enumerate(closest_first) if gaps[opening] < CLOSE or place < _FEWEST_CLOSE]


def _as_first_asked(situation: Situation, random: Random) -> Situation:
    """Where surrender comes before the peek, a hand that is surrendered meets no other question."""
    if situation.before_peek or not situation.rules.asks_surrender(situation.upcard):
        return situation
    early = situation._replace(moves=SURRENDER_MOVES)
    surrendered = basic_strategy(situation.rules).move(early) == "surrender"
    return early if surrendered or random.random() < _ASKED_BEFORE_PEEK else situation


def _offers_of_insurance(rules: Rules) -> list[Situation]:
    return [situation._replace(moves=INSURANCE_MOVES) for situation in _hands(rules, 2, ACE)]


def _hands_for(rules: Rules, play: IndexPlay) -> list[Situation]:
    """The shortest on which the play bears. Where 16 is surrendered, it takes three cards to hit or stay on it."""
    if play.place == INSURANCE:
        return _offers_of_insurance(rules)
    upcard = next(value for value in VALUES if value_name(value) == play.place[2])
    strategy, early = basic_strategy(rules), "decline" in (play.move, play.instead_of)
    for size in range(2, _LONGEST + 1):
        met = [one._replace(moves=SURRENDER_MOVES) if early else one for one in _hands(rules, size, upcard)]
        if found := [one for one in met if play.bears_on(one, strategy.move(one))]:
            return found
    return []


def _hands(rules: Rules, size: int, upcard: int) -> list[Situation]:
    """All of so many cards that the shoe can deal, and that have a decision to make."""
    hands = []
    for values in combinations_with_replacement(VALUES, size):
        with suppress(CardError):
            hands.append(situation_of(rules, values, upcard))
    return hands


def _ways(situation: Situation) -> int:
    low, high = situation.hand
    left, ways = list(full_shoe(situation.rules.decks)), 1 if low == high else 2
    for value in (low, high, situation.upcard):
        ways *= left[value - 1]
        left[value - 1] -= 1
    return ways


def _question(situation: Situation, standard: Standard, random: Random) -> Question:
    *hand, upcard = _cards((*situation.hand, situation.upcard), random)
    # The later cards of a long hand are its higher ones, so that it could have been hit that far.
    shown, odds = (*random.sample(hand[:2], 2), *hand[2:]), hand_odds(situation)
    taught = taught_move(standard, odds.best, odds.basic)
    return Question(shown, upcard, place_of(situation), odds.best, odds.ev, odds.basic, taught)


def _cards(values: Sequence[int], random: Random) -> list[Card]:
    """No card comes twice while another of its value is left."""
    cards: list[Card] = []
    for value in values:
        of_value = [card for card in DECK if card.value == value]
        cards.append(random.choice([card for card in of_value if card not in cards] or of_value))
    return cards
