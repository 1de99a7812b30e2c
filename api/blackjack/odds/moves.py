"""The value of each move on a hand, past the peek."""

from blackjack.game.actions import Move
from blackjack.game.situation import Situation
from blackjack.odds.estimate import split_value
from blackjack.odds.hands import NUMBER, Floats
from blackjack.odds.player import play_out
from blackjack.odds.position import chance_past_peek, position_in
from blackjack.odds.refill import values_past_refill
from blackjack.odds.rule_arrays import PLAYS, arrays_for, surrender_value


def played_out(situation: Situation) -> Floats:
    """The values of `play_out` for this hand and all that it leads to."""
    arrays = arrays_for(situation.rules, "deal" if situation.hands == 1 else "split")
    values = values_past_refill(situation, arrays)
    play_out(position_in(situation), arrays, values)
    return values


def move_values(situation: Situation, values: Floats) -> dict[Move, float]:
    """Each allowed move's value, from a table of `played_out` that covers this hand."""
    by_move: dict[Move, float] = dict(zip(PLAYS, values[NUMBER[situation.hand]].tolist(), strict=False))
    if "split" in situation.moves:
        by_move["split"] = split_value(situation)
    past_peek = chance_past_peek(situation)
    # Adding zero turns -0.0 into 0.0.
    return {
        move: surrender_value(situation.rules) if move == "surrender" else by_move[move] / past_peek + 0.0
        for move in situation.moves
    }
