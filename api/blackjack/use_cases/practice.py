"""The count, and hands to practise on."""

from random import Random

from blackjack.coach import practice
from blackjack.coach.chances import INSURANCE_BREAK_EVEN
from blackjack.coach.count import count_of
from blackjack.coach.grading import Grader, Grading
from blackjack.coach.review import situations_in
from blackjack.contract import learning as reply
from blackjack.game.actions import free_moves
from blackjack.game.counting import DeckEstimate, System
from blackjack.game.game import Game
from blackjack.game.hand import Hand
from blackjack.inputs.base import InvalidInput
from blackjack.odds import basic_strategy, hand_chances
from blackjack.odds.chart import DEALER_TOTALS, INSURANCE, UPCARDS, USUAL_ROWS
from blackjack.use_cases.cells import missing_cells
from blackjack.use_cases.lab import default_plays
from blackjack.views.cards import Faces
from blackjack.views.lab import by_rank, play_view
from blackjack.views.learning import Graded, by_name


def count(game: Game, system: System, estimate: DeckEstimate) -> reply.Count:
    result = count_of(game, system, estimate)
    return reply.Count(by_rank(result.seen), by_rank(result.unseen), result.running, result.true, result.count)


def cells(*, dealer_cards_exposed: bool = False) -> reply.Cells:
    columns = DEALER_TOTALS if dealer_cards_exposed else UPCARDS
    found = [reply.Cell(kind, row, column) for kind, rows in USUAL_ROWS.items() for row in rows for column in columns]
    return reply.Cells(found if dealer_cards_exposed else [*found, reply.Cell(*INSURANCE)])


def questions(lesson: practice.Lesson, system: System, limit: int, seed: str | None, faces: Faces) -> reply.Practice:
    cells = list(lesson.cells or ())
    # A player's progress has the cells of every table that they played, so only a list with no usable cell is refused.
    missing = missing_cells(lesson.rules, cells, "cells")
    if missing and missing.keys() == set(cells):
        raise InvalidInput(list(missing.values()))
    plays = default_plays(lesson.rules, system) if lesson.kind == "indices" else ()
    found = practice.questions(lesson, plays, limit, Random(seed), system)
    return reply.Practice([_view(question, faces) for question in found], [reply.Cell(*cell) for cell in missing])


def past_mistakes(rounds: list[Graded], grading: Grading, faces: Faces) -> reply.Practice:
    """The mistakes of these rounds as questions, costliest first."""
    mistakes = [
        (verdict, situation, Grader(grading, saved.rules))
        for saved, _, verdicts in rounds
        if any(verdict.mistake for verdict in verdicts)
        for verdict, situation in zip(verdicts, situations_in(saved.rules, saved.round, saved.seat), strict=True)
        if verdict.mistake
    ]
    mistakes.sort(key=lambda mistake: -mistake[0].decision.cost)
    return reply.Practice([_view(practice.question_from_mistake(*mistake), faces) for mistake in mistakes])


def _view(question: practice.Question, faces: Faces) -> reply.Question:
    situation, basic = question.situation, question.basic
    return reply.Question(
        hand=[faces[card] for card in question.hand],
        upcard=faces[question.dealer[0]],
        best=question.best,
        ev=by_name(question.ev),
        basic=basic.move,
        cell=reply.Cell(*basic.cell) if basic.cell else None,
        count=question.count,
        counted=question.counted,
        play=play_view(question.play) if question.play else None,
        taught=question.taught,
        accepted=list(question.accepted),
        chances=reply.Chances(*hand_chances(situation)),
        chances_at_count=reply.Chances(*question.chances_at_count) if question.chances_at_count else None,
        break_even=INSURANCE_BREAK_EVEN if "insure" in question.ev else None,
        dealer=[faces[card] for card in question.dealer],
        doubles=situation.doubles,
        free=situation.free,
        free_moves=list(free_moves(situation.rules, Hand.of(question.hand), question.ev)),
        sheet=None if basic.main else basic_strategy(situation.rules).sheets[basic.sheet].when.title,
    )
