"""The count and practice as JSON."""

from blackjack.coach.count import Count
from blackjack.coach.practice import Question
from blackjack.contract import learning as view
from blackjack.views.cards import Faces
from blackjack.views.lab import by_rank, play
from blackjack.views.learning import by_name


def count(kept: Count) -> view.Count:
    return view.Count(by_rank(kept.seen), by_rank(kept.unseen), kept.running, kept.true, kept.count)


def practice(questions: list[Question], faces: Faces) -> view.Practice:
    return view.Practice([_question(asked, faces) for asked in questions])


def _question(asked: Question, faces: Faces) -> view.Question:
    return view.Question(
        hand=[faces[card] for card in asked.hand],
        upcard=faces[asked.upcard],
        best=asked.best,
        ev=by_name(asked.ev),
        basic=asked.basic,
        cell=view.Cell(*asked.place) if asked.place else None,
        count=asked.count,
        counted=asked.counted,
        play=play(asked.play) if asked.play else None,
        taught=asked.taught,
    )
