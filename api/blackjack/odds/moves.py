"""The value of each move at one decision."""

from collections.abc import Mapping
from functools import partial

from blackjack.game.actions import Move, moves_for
from blackjack.game.cards import ACE, TEN
from blackjack.game.money import ONE_CHIP
from blackjack.game.rules import Rules
from blackjack.game.settle import settle
from blackjack.game.situation import Situation, SuitedDraw, Values
from blackjack.odds.estimate import split_value
from blackjack.odds.hands import NUMBER, hand_of
from blackjack.odds.layers import DEAL, SURRENDERED_ROW, hand_in, layer_of, layers_for, origin_of
from blackjack.odds.next_card import next_cards
from blackjack.odds.player import play_out
from blackjack.odds.position import chance_of_blackjack, chance_past_peek, position_in
from blackjack.odds.refill import values_past_refill
from blackjack.odds.rule_arrays import HIT, MOVES, SPLIT, SURRENDER, arrays_for, mean_of, payoffs_of
from blackjack.odds.suits import suited_extra


def move_values(situation: Situation) -> dict[Move, float]:
    """Each allowed move's value after the peek."""
    rules, position = situation.rules, position_in(situation)
    arrays, layer, hand = arrays_for(rules, origin_of(situation)), layer_of(situation), NUMBER[situation.hand]
    values = values_past_refill(situation, arrays)
    play_out(position, arrays, layer, hand, values)
    own = values[layer, hand]
    own[SURRENDER] = mean_of(arrays.payoffs[layer, SURRENDERED_ROW], chance_of_blackjack(situation))
    if "split" in situation.moves:
        own[SPLIT] = split_value(situation, position, partial(arrays_for, rules))
    own /= chance_past_peek(situation)
    if situation.suited:
        own[HIT] += _suited_bonus(situation, situation.suited)
    return {move: float(own[MOVES.index(move)]) + 0.0 for move in situation.moves}  # adding 0 turns -0.0 into 0.0


def early_surrender_values(situation: Situation, past_peek: Mapping[Move, float]) -> dict[Move, float]:
    """The values of `surrender` and `decline` before the peek, given the values of the moves after it."""
    rules, chance = situation.rules, chance_past_peek(situation)
    return {
        "surrender": early_surrender_value(rules),
        "decline": (1 - chance) * against_blackjack(rules, situation.hand)
        + chance * max(past_peek.values(), default=0),
    }


def early_surrender_value(rules: Rules) -> float:
    """It is the same against every ending."""
    return layers_for(rules, DEAL)[0].pays[SURRENDERED_ROW][0] / ONE_CHIP.tenths


def against_blackjack(rules: Rules, hand: Values) -> float:
    return settle(rules, hand_of(*hand), hand_of(ACE, TEN)).net.chips


def after_offers(situation: Situation) -> Situation:
    """The same situation after early surrender and insurance are decided. Every move is assumed to be affordable."""
    moves = moves_for(situation.rules, hand_in(situation), situation.dealer[0], may_split=situation.splits_left > 0)
    return situation._replace(moves=moves)


def _suited_bonus(situation: Situation, draw: SuitedDraw) -> float:
    """What the chance of completing a suited bonus adds to the value of hitting."""
    extra = payoffs_of(situation.rules, suited_extra(situation.rules, origin_of(situation), draw))
    return sum(
        chance * draw.share * mean_of(extra, 0.0 if situation.rules.hole_card else chance_of_blackjack(after))
        for chance, value, after in next_cards(situation)
        if value == draw.cards[-1].value
    )
