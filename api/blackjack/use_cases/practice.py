"""The count, and hands to practise on."""

from random import Random

from blackjack.coach import practice
from blackjack.coach.chances import INSURANCE_BREAK_EVEN
from blackjack.coach.count import count_of
from blackjack.coach.grading import Grader, Grading
from blackjack.coach.review import situations_in
from blackjack.contract import learning as reply
from blackjack.game.counting import DeckEstimate, System
from blackjack.game.game import Game
from blackjack.use_cases.lab import by_rank, default_plays, play_view
from blackjack.views.cards import Faces
from blackjack.views.learning import Graded, by_name


def count(game: Game, system: System, estimate: DeckEstimate) -> reply.Count:
    result = count_of(game, system, estimate)
    return reply.Count(by_rank(result.seen), by_rank(result.unseen), result.running, result.true, result.count)


def cells() -> reply.Cells:
    return reply.Cells([reply.Cell(*cell) for cell in practice.CELLS])


def questions(lesson: practice.Lesson, system: System, limit: int, seed: str | None, faces: Faces) -> reply.Practice:
    plays = default_plays(lesson.rules, system) if lesson.kind == "indices" else ()
    found = practice.questions(lesson, plays, limit, Random(seed), system)
    return reply.Practice([_view(question, faces) for question in found])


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
    return reply.Question(
        hand=[faces[card] for card in question.hand],
        upcard=faces[question.upcard],
        best=question.best,
        ev=by_name(question.ev),
        basic=question.basic,
        cell=reply.Cell(*question.cell) if question.cell else None,
        count=question.count,
        counted=question.counted,
        play=play_view(question.play) if question.play else None,
        taught=question.taught,
        accepted=list(question.accepted),
        chances=reply.Chances(*question.chances),
        chances_at_count=reply.Chances(*question.chances_at_count) if question.chances_at_count else None,
        break_even=INSURANCE_BREAK_EVEN if "insure" in question.ev else None,
    )
