"""Practice questions: opening hands and index plays from a full shoe, and a player's past mistakes."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, islice
from random import Random
from typing import NamedTuple

from blackjack.coach import PracticeKind, Standard
from blackjack.coach.chances import chances_at_count
from blackjack.coach.grading import CountedMove, Grader, Verdict, counted_at, taught_move
from blackjack.contract.learning import MISTAKE_THRESHOLD
from blackjack.game.actions import INSURANCE_MOVES, SURRENDER_MOVES, Move
from blackjack.game.cards import ACE, BY_CODE, DECK, VALUES, Card, CardError, full_shoe, value_name
from blackjack.game.counting import HI_LO, System
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, situation_of
from blackjack.lab.plays import INSURANCE, CellKey, IndexPlay, cell_of
from blackjack.odds import Chances, basic_strategy, hand_chances, hand_odds, shoe_odds
from blackjack.odds.answers import Opening
from blackjack.odds.chart import ROWS, UPCARDS

CELLS: list[CellKey] = [*((kind, row, upcard) for kind in ROWS for row in ROWS[kind] for upcard in UPCARDS), INSURANCE]
_CLOSE_GAP = 0.02
"""A decision is close when the values of its two best moves differ by less than this fraction of the bet."""
_MIN_CLOSE_HANDS = 12
"""The classic table has no decision that close, so this many of the closest hands are always included."""
_INDEX_OFFSETS = range(-3, 3)
"""A question's count is the play's index plus one of these, so the play applies in half of the questions."""
_EARLY_SURRENDER_SHARE = 1 / 3
"""How often to offer early surrender on a hand that should decline it. Otherwise the offer would reveal the answer."""
_MAX_HAND_SIZE = 8


@dataclass(frozen=True)
class Question:
    hand: tuple[Card, ...]
    upcard: Card
    cell: CellKey | None
    best: Move
    ev: dict[Move, float]
    basic: Move
    taught: Move
    chances: Chances
    count: int | None = None
    counted: Move | None = None
    play: IndexPlay | None = None
    chances_at_count: Chances | None = None
    """Set if the count is invented. `ev` and `chances` are then for a full shoe, and do not apply at that count."""

    @property
    def accepted(self) -> list[Move]:
        """The right answers. As in a game, the best move is never a mistake."""
        best = [move for move, value in self.ev.items() if self.ev[self.best] - value <= MISTAKE_THRESHOLD]
        return [move for move in self.ev if move == self.taught or (not self.chances_at_count and move in best)]

    def with_count(self, counted: CountedMove) -> "Question":
        return replace(self, count=counted.count, counted=counted.move, taught=counted.move, play=counted.play)


class Lesson(NamedTuple):
    """Selects which questions to generate."""

    rules: Rules
    kind: PracticeKind
    cells: Collection[CellKey] | None = None
    """The chart cells to include, or None for all of them."""
    standard: Standard = "basic"

    def covers(self, cell: CellKey | None) -> bool:
        return self.cells is None or cell in self.cells


def questions(
    lesson: Lesson, plays: tuple[IndexPlay, ...], limit: int, random: Random, system: System = HI_LO
) -> list[Question]:
    """`plays` and their `system` are used only when the lesson's kind is `indices`."""
    if lesson.kind == "indices":
        return list(islice(_index_play_questions(lesson, plays, system, random), limit))
    return list(islice(_opening_questions(lesson, random), limit))


def question_from_mistake(verdict: Verdict, situation: Situation, grader: Grader) -> Question:
    """Turns a past decision into a question. It includes the count if the answer depends on the cards left."""
    past, counted = verdict.decision, verdict.counted
    hand = tuple(BY_CODE[code] for code in past.hand)
    question = Question(
        hand,
        BY_CODE[past.upcard],
        verdict.cell,
        past.best,
        past.ev,
        past.basic,
        verdict.taught,
        hand_chances(situation),
    )
    if counted and counted.play:
        return question.with_count(counted)
    if grader.grading.standard == "perfect" and past.best != past.basic:
        return replace(question, count=grader.count_for(past.unseen))
    return question


def _opening_questions(lesson: Lesson, random: Random) -> Iterator[Question]:
    """More likely hands tend to come first, and no hand repeats until every hand has appeared."""
    rules = lesson.rules
    values = shoe_odds(rules, full_shoe(rules.decks)).openings
    if lesson.kind == "close":
        openings = _closest(values)
    else:
        openings = [opening for opening in values if lesson.kind in ("any", _kind_of(opening))]
    situations = [situation_of(rules, opening[:2], opening[2]) for opening in sorted(openings)]
    situations = [situation for situation in situations if lesson.covers(cell_of(situation))]
    if rules.insurance and INSURANCE in (lesson.cells or ()):
        situations.append(random.choice(_insurance_situations(rules)))
    while situations:
        for situation in sorted(situations, key=lambda situation: random.expovariate(_ways_to_deal(situation))):
            yield _question(_with_early_surrender(situation, random), lesson.standard, random)


def _index_play_questions(
    lesson: Lesson, plays: tuple[IndexPlay, ...], system: System, random: Random
) -> Iterator[Question]:
    hands = {play: found for play in plays if lesson.covers(play.cell) and (found := _hands_for(lesson.rules, play))}
    while hands:
        for play in random.sample(list(hands), len(hands)):
            situation = random.choice(hands[play])
            question = _question(situation, lesson.standard, random)
            counted = counted_at(plays, situation, question.basic, play.index + random.choice(_INDEX_OFFSETS))
            yield replace(
                question.with_count(counted), chances_at_count=chances_at_count(situation, system, counted.count)
            )


def _kind_of(opening: Opening) -> PracticeKind:
    low, high, _ = opening
    return "pairs" if low == high else "soft" if low == ACE else "hard"


def _closest(openings: dict[Opening, dict[Move, float]]) -> list[Opening]:
    gaps = {opening: max(ev.values()) - sorted(ev.values())[-2] for opening, ev in openings.items()}
    closest_first = sorted(gaps, key=gaps.__getitem__)
    close_hands = sum(gap < _CLOSE_GAP for gap in gaps.values())
    return closest_first[: max(close_hands, _MIN_CLOSE_HANDS)]


def _with_early_surrender(situation: Situation, random: Random) -> Situation:
    """If surrender is offered before the peek, a hand that should surrender is always asked at that point."""
    if situation.before_peek or not situation.rules.asks_surrender(situation.upcard):
        return situation
    early = situation._replace(moves=SURRENDER_MOVES)
    surrendered = basic_strategy(situation.rules).move(early) == "surrender"
    return early if surrendered or random.random() < _EARLY_SURRENDER_SHARE else situation


def _insurance_situations(rules: Rules) -> list[Situation]:
    return [situation._replace(moves=INSURANCE_MOVES) for situation in _hands(rules, 2, ACE)]


def _hands_for(rules: Rules, play: IndexPlay) -> list[Situation]:
    """The shortest hands that the play covers. If a two-card 16 surrenders, a hit-or-stay play needs three cards."""
    if play.cell == INSURANCE:
        return _insurance_situations(rules)
    upcard = next(value for value in VALUES if value_name(value) == play.cell[2])
    strategy, early = basic_strategy(rules), "decline" in (play.move, play.instead_of)
    for size in range(2, _MAX_HAND_SIZE + 1):
        situations = [hand._replace(moves=SURRENDER_MOVES) if early else hand for hand in _hands(rules, size, upcard)]
        if found := [situation for situation in situations if play.applies_to(situation, strategy.move(situation))]:
            return found
    return []


def _hands(rules: Rules, size: int, upcard: int) -> list[Situation]:
    """Every hand of `size` cards that the shoe can deal and that has a decision to make."""
    hands = []
    for values in combinations_with_replacement(VALUES, size):
        with suppress(CardError):
            hands.append(situation_of(rules, values, upcard))
    return hands


def _ways_to_deal(situation: Situation) -> int:
    low, high = situation.hand
    left, ways = list(full_shoe(situation.rules.decks)), 1 if low == high else 2
    for value in (low, high, situation.upcard):
        ways *= left[value - 1]
        left[value - 1] -= 1
    return ways


def _question(situation: Situation, standard: Standard, random: Random) -> Question:
    *hand, upcard = _cards((*situation.hand, situation.upcard), random)
    # Keep a long hand's higher cards last, so that a player could plausibly have hit to reach it.
    shown, odds = (*random.sample(hand[:2], 2), *hand[2:]), hand_odds(situation)
    taught = taught_move(standard, odds.best, odds.basic)
    return Question(shown, upcard, cell_of(situation), odds.best, odds.ev, odds.basic, taught, hand_chances(situation))


def _cards(values: Sequence[int], random: Random) -> list[Card]:
    """Picks a card for each value, repeating a card only when all cards of that value have been used."""
    cards: list[Card] = []
    for value in values:
        candidates = [card for card in DECK if card.value == value]
        cards.append(random.choice([card for card in candidates if card not in cards] or candidates))
    return cards
