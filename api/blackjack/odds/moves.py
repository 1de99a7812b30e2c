"""The value of each move on a hand."""

from collections.abc import Mapping

from blackjack.game.actions import Move, moves_for
from blackjack.game.situation import Situation
from blackjack.odds.estimate import split_value
from blackjack.odds.hands import NUMBER, Floats, hand_of
from blackjack.odds.player import play_out
from blackjack.odds.position import chance_of_late_blackjack, chance_past_peek, position_in
from blackjack.odds.pruning import Pruning
from blackjack.odds.refill import values_past_refill
from blackjack.odds.rule_arrays import (
    HIT,
    PLAYS,
    STAY,
    Plays,
    RuleArrays,
    against_blackjack,
    arrays_for,
    first_hand_extra,
    mean_of,
    split_origin,
    surrender_payoff,
)

_NO_PRUNING = Pruning()


def hand_values(situation: Situation, only: Plays | None = None) -> Floats:
    """The table that `play_out` fills for this hand and every hand it can draw to. `only` restricts the plays."""
    arrays = _restricted(arrays_for(situation.rules, "deal" if situation.hands == 1 else "split"), only)
    values = values_past_refill(situation, arrays)
    play_out(position_in(situation), arrays, values)
    return values


def move_values(situation: Situation, values: Floats, pruning: Pruning = _NO_PRUNING) -> dict[Move, float]:
    """Each allowed move's value after the peek. `values` is a `hand_values` table that covers this hand."""
    rules, past_peek, blackjack = situation.rules, chance_past_peek(situation), chance_of_late_blackjack(situation)
    # Split hands are valued as if none were its box's first. The first may lose more to a blackjack, whatever its play.
    extra = blackjack * first_hand_extra(rules) if blackjack and situation.hands == situation.waiting + 1 else 0.0
    own, found = values[NUMBER[situation.hand]].tolist(), {}
    for move in situation.moves:
        if move == "surrender":
            value = mean_of(surrender_payoff(rules), blackjack)
        elif move == "split":
            arrays = _restricted(arrays_for(rules, split_origin(situation.hand[0])), pruning.plays)
            to_beat = max(own[HIT], own[STAY]) - extra
            value = split_value(situation, arrays, to_beat, pruning.per_card) / past_peek + extra
        else:
            value = own[PLAYS.index(move)] / past_peek + (extra if situation.hands > 1 else 0.0)
        found[move] = value + 0.0  # adding zero turns -0.0 into 0.0
    return found


def early_surrender_values(situation: Situation, past_peek: Mapping[Move, float]) -> dict[Move, float]:
    """The values of `surrender` and `decline` before the peek, given the values of the moves after it."""
    rules, chance = situation.rules, chance_past_peek(situation)
    against_blackjack_ev = (1 - chance) * against_blackjack(rules, hand_of(*situation.hand))
    return {
        "surrender": surrender_payoff(rules)[0],
        "decline": against_blackjack_ev + chance * max(past_peek.values(), default=0.0),
    }


def after_offers(situation: Situation) -> Situation:
    """The same situation after early surrender and insurance are decided. Every move is assumed to be affordable."""
    return situation._replace(moves=moves_for(situation.rules, hand_of(*situation.hand), 1, situation.upcard))


def _restricted(arrays: RuleArrays, only: Plays | None) -> RuleArrays:
    return arrays if only is None else arrays._replace(plays=arrays.plays & only)
