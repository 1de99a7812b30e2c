"""Practice questions: opening hands, exceptions and index plays from a full shoe, and a player's past mistakes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple

from blackjack.coach import PracticeKind, Standard
from blackjack.coach.chances import chances_at_count
from blackjack.coach.grading import CountedMove, Grader, Verdict, counted_at, taught_move
from blackjack.coach.hands import exception_hands, hands_for_play, insurance_hands, likely_first, longer_hands
from blackjack.contract.learning import MISTAKE_THRESHOLD
from blackjack.game.actions import SURRENDER_MOVES, Move
from blackjack.game.cards import BY_CODE, Card
from blackjack.game.counting import HI_LO, System
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, situation_of, with_suits
from blackjack.lab.plays import IndexPlay
from blackjack.odds import Chances, basic_strategy, hand_odds, shoe_odds
from blackjack.odds.answers import Opening
from blackjack.odds.chart import INSURANCE, Cell, Lookup, row_of

_CLOSE_GAP = 0.02
"""A decision is close when the values of its two best moves differ by less than this fraction of the bet."""
_MIN_CLOSE_HANDS = 12
"""The classic table has no decision that close, so this many of the closest hands are always included."""
_INDEX_OFFSETS = range(-3, 3)
"""A question's count is the play's index plus one of these, so the play applies in half of the questions."""
_EARLY_SURRENDER_SHARE = 1 / 3
"""How often to offer early surrender on a hand that should decline it. Otherwise the offer would reveal the answer."""


@dataclass(frozen=True)
class Question:
    situation: Situation
    hand: tuple[Card, ...]
    dealer: tuple[Card, ...]
    best: Move
    ev: dict[Move, float]
    basic: Lookup
    taught: Move
    count: int | None = None
    counted: Move | None = None
    play: IndexPlay | None = None
    chances_at_count: Chances | None = None
    """Set if the count is invented. `ev` is then for a full shoe, and does not apply at that count."""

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
    cells: Collection[Cell] | None = None
    """The chart cells to include, or None for all of them."""
    standard: Standard = "basic"

    def covers(self, cell: Cell | None) -> bool:
        return self.cells is None or cell in self.cells

    def includes(self, situation: Situation) -> bool:
        return self.covers(basic_strategy(self.rules).look_up(situation).cell)


def questions(
    lesson: Lesson, plays: tuple[IndexPlay, ...], limit: int, random: Random, system: System = HI_LO
) -> list[Question]:
    """`plays` and their `system` are used only when the lesson's kind is `indices`."""
    lesson = lesson if lesson.cells is None else lesson._replace(cells=frozenset(lesson.cells))  # it is searched often
    if lesson.kind == "indices":
        return list(islice(_index_play_questions(lesson, plays, system, random), limit))
    if lesson.kind == "exceptions":
        return list(islice(_exception_questions(lesson, random), limit))
    return list(islice(_opening_questions(lesson, random), limit))


def question_from_mistake(verdict: Verdict, situation: Situation, grader: Grader) -> Question:
    """Turns a past decision into a question. It includes the count if the answer depends on the cards left."""
    past, counted = verdict.decision, verdict.counted
    hand, dealer = (tuple(BY_CODE[code] for code in codes) for codes in (past.hand, past.dealer))
    question = Question(situation, hand, dealer, past.best, past.ev, past.lookup, verdict.taught)
    if counted and counted.play:
        return question.with_count(counted)
    if grader.grading.standard == "perfect" and past.best != past.basic:
        return replace(question, count=grader.count_for(past.unseen))
    return question


def _opening_questions(lesson: Lesson, random: Random) -> Iterator[Question]:
    """More likely hands tend to come first, and no hand repeats until every hand has appeared."""
    rules = lesson.rules
    values = shoe_odds(rules, rules.pack.counts).openings()
    if lesson.kind == "close":
        openings = _closest(values)
    else:
        openings = [opening for opening in values if lesson.kind in ("any", row_of(opening[0])[0])]
    situations = [situation_of(rules, *opening) for opening in sorted(openings)]
    situations += longer_hands(rules, sorted(lesson.cells or (), key=str)) if lesson.kind == "any" else []
    situations = [situation for situation in situations if lesson.includes(situation)]
    if rules.insurance and INSURANCE in (lesson.cells or ()):
        situations.append(random.choice(insurance_hands(rules)))
    while situations:
        for situation in likely_first(situations, random):
            yield _question(_with_early_surrender(situation, random), lesson.standard, random)


def _index_play_questions(
    lesson: Lesson, plays: tuple[IndexPlay, ...], system: System, random: Random
) -> Iterator[Question]:
    covered = [play for play in plays if lesson.covers(play.cell)]
    hands = {play: found for play in covered if (found := hands_for_play(lesson.rules, play))}
    while hands:
        for play in random.sample(list(hands), len(hands)):
            situation = random.choice(hands[play])
            question = _question(situation, lesson.standard, random)
            counted = counted_at(plays, situation.moves, question.basic, play.index + random.choice(_INDEX_OFFSETS))
            yield replace(
                question.with_count(counted), chances_at_count=chances_at_count(situation, system, counted.count)
            )


def _exception_questions(lesson: Lesson, random: Random) -> Iterator[Question]:
    while situations := exception_hands(lesson.rules, lesson.covers, random):
        for situation in likely_first(situations, random):
            yield _question(situation, lesson.standard, random)


def _closest(openings: dict[Opening, dict[Move, float]]) -> list[Opening]:
    gaps = {opening: max(ev.values()) - sorted(ev.values())[-2] for opening, ev in openings.items()}
    closest_first = sorted(gaps, key=gaps.__getitem__)
    close_hands = sum(gap < _CLOSE_GAP for gap in gaps.values())
    return closest_first[: max(close_hands, _MIN_CLOSE_HANDS)]


def _with_early_surrender(situation: Situation, random: Random) -> Situation:
    """If surrender is offered before the peek, a hand that should surrender is always asked at that point."""
    if situation.before_peek or not situation.rules.asks_surrender(situation.dealer[0]):
        return situation
    early = situation._replace(moves=SURRENDER_MOVES)
    surrendered = basic_strategy(situation.rules).move(early) == "surrender"
    return early if surrendered or random.random() < _EARLY_SURRENDER_SHARE else situation


def _question(situation: Situation, standard: Standard, random: Random) -> Question:
    cards = _cards(situation.rules, (*situation.hand, *situation.dealer), random)
    hand, dealer = cards[: len(situation.hand)], tuple(cards[len(situation.hand) :])
    # Keep a long hand's higher cards last, so that a player could plausibly have hit to reach it.
    shown = (*random.sample(hand[:2], 2), *hand[2:])
    if situation.pair:
        shown = tuple(sorted(shown, key=lambda card: card.value != situation.pair))
    situation = with_suits(situation, hand, dealer)
    odds, basic = hand_odds(situation), basic_strategy(situation.rules).look_up(situation)
    return Question(situation, shown, dealer, odds.best, odds.ev, basic, taught_move(standard, odds.best, basic.move))


def _cards(rules: Rules, values: Sequence[int], random: Random) -> list[Card]:
    """Picks a card for each value, repeating a card only when all cards of that value have been used."""
    cards: list[Card] = []
    for value in values:
        candidates = [card for card in rules.pack.deck if card.value == value]
        cards.append(random.choice([card for card in candidates if card not in cards] or candidates))
    return cards
