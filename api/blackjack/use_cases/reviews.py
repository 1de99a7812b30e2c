"""Grading past moves."""

from blackjack.coach.grading import Grader, Grading
from blackjack.coach.review import RoundReview, decisions_in, review_round
from blackjack.contract import learning as reply
from blackjack.game.rules import Rules
from blackjack.sessions.saved import SavedGame, SavedRound
from blackjack.use_cases.lab import default_plays
from blackjack.views import learning as views
from blackjack.views.cards import Faces
from blackjack.views.learning import Graded

REVIEWED_ROUNDS = 200


def grader(grading: Grading, rules: Rules) -> Grader:
    """Slow the first time under the standard `counting`, which needs the index plays for these rules."""
    return Grader(grading, rules, default_plays(rules, grading.system) if grading.standard == "counting" else ())


def review(saved: SavedRound) -> RoundReview:
    """The odds of each decision. They are the same under every standard, so the server stores them."""
    return review_round(saved.rules, saved.round, saved.seat)


def grade(saved: SavedRound, odds: RoundReview, grader: Grader) -> Graded:
    return Graded(saved, odds, [grader.verdict(decision) for decision in odds.decisions])


def current_round(saved: SavedGame, grader: Grader, faces: Faces) -> reply.RoundReview:
    """The decisions so far in the round on the table."""
    game = saved.game
    decisions = decisions_in(game.rules, game.round, saved.seat) if game.round and game.boxes_of(saved.seat) else ()
    return views.current_round(saved, [grader.verdict(decision) for decision in decisions], faces)
