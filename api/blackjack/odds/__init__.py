"""Exact probabilities and expected values, from what a player knows. `docs/odds.md` explains the method.

NumPy and Numba are loaded on first use. Results are cached and shared, so callers must not modify them.
"""

from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from blackjack import compiled
from blackjack.game.cards import Copies, Counts
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import Chances, ChartValue, Odds, ShoeOdds, SideBetOdds
from blackjack.odds.chart import BasicStrategy

if TYPE_CHECKING:
    from blackjack.odds.fixed_play import FixedPlay

__all__ = [
    "MIN_UNSEEN",
    "BasicStrategy",
    "Chances",
    "Odds",
    "ShoeOdds",
    "SideBetOdds",
    "basic_strategy",
    "chart_value",
    "hand_chances",
    "hand_odds",
    "shoe_odds",
    "side_bet_odds",
    "warm_up",
]

MIN_UNSEEN = 26
"""The smallest shoe that `shoe_odds` and `side_bet_odds` take."""


@lru_cache(maxsize=4096)
def hand_odds(situation: Situation) -> Odds:
    """The expected value of each allowed move, and the probability of each dealer outcome."""
    warm_up()
    from blackjack.odds.decision import analyse_decision

    return analyse_decision(situation)


@lru_cache(maxsize=4096)
def hand_chances(situation: Situation) -> Chances:
    """The probabilities that explain a decision, such as that of busting."""
    warm_up()
    from blackjack.odds.chances import analyse_chances

    return analyse_chances(situation)


@lru_cache(maxsize=32)
def shoe_odds(rules: Rules, unseen: Counts) -> ShoeOdds:
    """The expected value of a round dealt from these cards, with best play and with basic strategy, and its chart."""
    basic = _basic_play(rules)
    from blackjack.odds.next_round import analyse_round

    return analyse_round(rules, unseen, basic_strategy(rules).sheets, basic)


def chart_value(rules: Rules, unseen: Counts, own: BasicStrategy) -> ChartValue:
    """The expected value of a round for a player with this chart, and the cost of each change to basic strategy."""
    basic = basic_strategy(rules)
    from blackjack.odds.chart_costs import value_and_costs

    return value_and_costs(rules, unseen, basic, own)


@lru_cache(maxsize=32)
def side_bet_odds(rules: Rules, unseen: Copies) -> dict[str, SideBetOdds]:
    """The odds of every side bet, whether the table offers it or not, on a round dealt from these cards."""
    warm_up()
    from blackjack.odds.side_bets import analyse_side_bets

    return analyse_side_bets(rules, unseen)


@lru_cache(maxsize=256)
def basic_strategy(rules: Rules) -> BasicStrategy:
    """Basic strategy for these rules. Building it costs one whole-shoe analysis. After that, a move is a lookup."""
    warm_up()
    from blackjack.odds.next_round import analyse_round

    return BasicStrategy(analyse_round(rules, rules.pack.counts, None, None).sheets)


@lru_cache(maxsize=32)
def _basic_play(rules: Rules) -> "FixedPlay":
    strategy = basic_strategy(rules)
    from blackjack.odds.fixed_play import FixedPlay

    return FixedPlay(rules, strategy.move)


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from the cache, so that the first request does not have to wait."""
    compiled.load("blackjack.odds.next_round")  # it imports every kernel
    for module in ("chances", "side_bets"):
        import_module(f"blackjack.odds.{module}")
