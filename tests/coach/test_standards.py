"""Which moves each standard counts as mistakes, over many rounds."""

from blackjack import lab
from blackjack.coach import TAUGHT_PLAYS
from blackjack.coach.grading import Grader, Grading, cost_of
from blackjack.coach.review import review_round
from blackjack.game.counting import HI_LO
from blackjack.game.seat import SOLO
from blackjack.game.situation import situation_in
from blackjack.odds import basic_strategy, hand_odds
from tests.notation import after, played, rules_of

STANDARDS = ("perfect", "basic", "counting")
TABLE = "vegas-downtown"
RULES = rules_of(TABLE)


def grader(standard):
    return Grader(Grading(standard), RULES, lab.index_plays(RULES.without_stakes, HI_LO)[:TAUGHT_PLAYS])


def play(strategy, rounds, seed):
    """Always makes the `best`, `basic` or `counted` move. Returns the hints shown, and each standard's verdicts."""
    game, hints, decisions = played(TABLE, seed=seed), [], []
    for _ in range(rounds):
        game = after(game, "deal")
        while game.open_round:
            situation = situation_in(RULES.without_stakes, game.round)
            odds = hand_odds(situation)
            basic = basic_strategy(situation.rules).look_up(situation)
            counted = grader("counting").counted(situation.moves, basic, situation.unseen)
            hints.append({"best": odds.best, "basic": basic.move, "counted": counted.move, "count": counted.count})
            game = after(game, hints[-1][strategy])
        decisions += review_round(RULES, game.round, SOLO).decisions
    return hints, {standard: list(map(grader(standard).verdict, decisions)) for standard in STANDARDS}


def count_mistakes(verdicts):
    return [sum(verdict.mistake for verdict in verdicts[standard]) for standard in STANDARDS]


def test_basic_strategy_makes_mistakes_only_under_the_stricter_standards():
    hints, verdicts = play("basic", 200, seed="trip")
    perfect, basic, counting = count_mistakes(verdicts)
    assert basic == cost_of(verdicts["basic"]) == 0 < counting < perfect
    assert counting == sum(hint["basic"] not in (hint["best"], hint["counted"]) for hint in hints)


def test_the_best_move_is_never_a_mistake():
    _, verdicts = play("best", 60, seed="1")
    assert count_mistakes(verdicts) == [0, 0, 0]


def test_the_counted_move_is_never_a_mistake_under_counting():
    hints, verdicts = play("counted", 60, seed="1")
    counting = verdicts["counting"]
    assert [(verdict.counted.count, verdict.counted.move, verdict.mistake) for verdict in counting] == [
        (hint["count"], hint["counted"], False) for hint in hints
    ]
    assert any(verdict.decision.cost > 0 for verdict in counting)
    assert any(hint["counted"] != hint["basic"] for hint in hints)
