"""The odds of a round that is not yet dealt."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from blackjack.game.actions import Move
from blackjack.game.cards import Counts
from blackjack.game.rules import Rules
from blackjack.odds.answers import Opening, ShoeOdds
from blackjack.odds.chart import Sheet
from blackjack.odds.first_moves import FirstMoves
from blackjack.odds.fixed_play import FixedPlay
from blackjack.odds.hands import Floats
from blackjack.odds.layers import DEAL
from blackjack.odds.openings import FIRST_CARDS, Deals
from blackjack.odds.position import position_in
from blackjack.odds.rule_arrays import HIT, MOVES, STAY, arrays_for, mean_of, payoffs_of
from blackjack.odds.sheets import SheetBuilder
from blackjack.odds.suits import suited_draws, suited_extra


def analyse_round(rules: Rules, shoe: Counts, layout: Sequence[Sheet] | None, basic: FixedPlay | None) -> ShoeOdds:
    """One pass serves both best play and `basic`, so that they share the dealer's endings."""
    deals, arrays = Deals(rules, shoe), partial(arrays_for, rules, mean_suits=True)
    builder, best, by_basic = SheetBuilder(deals, layout), FirstMoves(deals), basic.start(deals) if basic else None
    for number, start in deals:
        position = position_in(start)
        builder.add(number, position, best.add(number, position, arrays))
        if basic and by_basic:
            by_basic.add(number, position, basic.arrays_against(start.dealer))
    values = best.values()
    return ShoeOdds(
        ev=_value_with_best_play(deals, values),
        sheets=builder.sheets(values, deals.surrender_gain(best_values(deals, values))),
        basic_ev=basic.value(deals, by_basic) if basic and by_basic else None,
        openings=partial(_by_opening, deals, values),
    )


def best_values(deals: Deals, values: Floats) -> Floats:
    """For each deal, the value of its best first move. A hand that has none stays."""
    allowed = deals.openings.allowed
    return np.where(allowed.any(axis=-1), np.where(allowed, values, -np.inf).max(axis=-1), values[..., STAY])


def _value_with_best_play(deals: Deals, values: Floats) -> float:
    def by_deal(values: Floats) -> Floats:
        best = best_values(deals, values)
        with_surrender: Floats = deals.before_peek(best) + np.maximum(deals.surrender_gain(best), 0)
        return with_surrender

    if not deals.rules.bonus_21:
        return float(np.vdot(deals.chance, by_deal(values)))
    # `values` has a suited bonus at its mean. A player sees the suits, and may hit only where they can complete it.
    chances, extras = _suited_hits(deals)
    mixed, hit = values.copy(), np.eye(len(MOVES))[HIT]
    mixed[..., HIT] -= np.sum(chances * extras, axis=0)
    total = (1 - chances.sum(axis=0)) * by_deal(mixed)
    for chance, extra in zip(chances, extras, strict=True):
        total += chance * by_deal(mixed + extra[..., None] * hit)
    return float(np.vdot(deals.chance, total))


def _suited_hits(deals: Deals) -> tuple[Floats, Floats]:
    """By suit and deal: the probability that both cards are of it, and what a suited bonus then adds to hitting."""
    rules = deals.rules
    draws = [suited_draws(rules, cards) for cards in FIRST_CARDS]
    chances, extras = np.zeros((2, max(map(len, draws)), *deals.chance.shape))
    for index, by_suit in enumerate(draws):
        for suit, (chance, draw) in enumerate(by_suit):
            # The third card is not one that makes a blackjack, which makes a blackjack slightly likelier.
            blackjack = deals.blackjack[:, index] * deals.unseen_cards / (deals.unseen_cards - 1)
            extra = mean_of(payoffs_of(rules, suited_extra(rules, DEAL, draw)), blackjack)
            chances[suit, :, index] = chance
            extras[suit, :, index] = deals.unseen[:, index, draw.cards[-1].value - 1] * draw.share * extra
    return chances, extras * (deals.played > 0)


def _by_opening(deals: Deals, values: Floats) -> dict[Opening, dict[Move, float]]:
    allowed = deals.openings.allowed
    return {
        (FIRST_CARDS[index], deals.starts[number].dealer): {
            MOVES[move]: float(values[number, index, move] / deals.past_peek[number, index])
            for move in np.flatnonzero(allowed[number, index]).tolist()
        }
        for number, index in np.argwhere((deals.played > 0) & allowed.any(axis=-1)).tolist()
    }
