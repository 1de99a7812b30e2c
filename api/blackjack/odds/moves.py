"""The value of each move on a hand."""

from collections.abc import Mapping

from blackjack.game.actions import Move, moves_for
from blackjack.game.situation import Situation
from blackjack.odds.estimate import split_value
from blackjack.odds.hands import NUMBER, Floats, hand_of
from blackjack.odds.player import play_out
from blackjack.odds.position import chance_of_late_blackjack, chance_past_peek, position_in
from blackjack.odds.refill import values_past_refill
from blackjack.odds.rule_arrays import PLAYS, against_blackjack, arrays_for, first_hand_extra, mean_of, surrender_payoff


def played_out(situation: Situation) -> Floats:
    """The values of `play_out` for this hand and all that it leads to."""
    arrays = arrays_for(situation.rules, "deal" if situation.hands == 1 else "split")
    values = values_past_refill(situation, arrays)
    play_out(position_in(situation), arrays, values)
    return values


def move_values(situation: Situation, values: Floats) -> dict[Move, float]:
    """Each allowed move's value past the peek, from a table of `played_out` that covers this hand."""
    rules, past_peek, blackjack = situation.rules, chance_past_peek(situation), chance_of_late_blackjack(situation)
    by_move: dict[Move, float] = dict(zip(PLAYS, values[NUMBER[situation.hand]].tolist(), strict=False))
    # Split hands are valued as a box's later ones. Its first may have more to lose, however it is played.
    extra = blackjack * first_hand_extra(rules) if situation.hands == situation.waiting + 1 else 0.0

    def value_of(move: Move) -> float:
        if move == "surrender":
            return mean_of(surrender_payoff(rules), blackjack)
        if move == "split":
            return split_value(situation) / past_peek + extra
        return by_move[move] / past_peek + (extra if situation.hands > 1 else 0.0)

    # Adding zero turns -0.0 into 0.0.
    return {move: value_of(move) + 0.0 for move in situation.moves}


def early_surrender_values(situation: Situation, past_peek: Mapping[Move, float]) -> dict[Move, float]:
    """The two answers before the peek, given the values of the moves after it."""
    rules, chance = situation.rules, chance_past_peek(situation)
    beaten = (1 - chance) * against_blackjack(rules, hand_of(*situation.hand))
    return {"surrender": surrender_payoff(rules)[0], "decline": beaten + chance * max(past_peek.values(), default=0.0)}


def playing_on(situation: Situation) -> Situation:
    """The same cards once the questions before the peek are over. All moves are taken to be within one's means."""
    return situation._replace(moves=moves_for(situation.rules, hand_of(*situation.hand), 1, situation.upcard))
