"""Exact probabilities and expected values, from what a player knows. `docs/odds.md` explains the method.

NumPy and Numba are loaded on first use. Results are cached and shared, so callers must not modify them.
"""

from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING

from blackjack import compiled
from blackjack.game.cards import Copies, Counts, full_shoe
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import Chances, Odds, ShoeOdds, SideBetOdds
from blackjack.odds.chart import chart_cell

if TYPE_CHECKING:
    from blackjack.odds.basic import BasicStrategy

__all__ = [
    "MIN_UNSEEN",
    "Chances",
    "Odds",
    "ShoeOdds",
    "SideBetOdds",
    "basic_strategy",
    "basic_value",
    "chart_cell",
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

    return analyse_decision(situation, basic_strategy(situation.rules).move(situation))


@lru_cache(maxsize=4096)
def hand_chances(situation: Situation) -> Chances:
    """The probabilities that explain a decision, such as that of busting."""
    warm_up()
    from blackjack.odds.chances import analyse_chances

    return analyse_chances(situation)


@lru_cache(maxsize=32)
def shoe_odds(rules: Rules, unseen: Counts) -> ShoeOdds:
    """The expected value of a round dealt from these cards, and its strategy chart."""
    warm_up()
    from blackjack.odds.next_round import analyse_round, hand_values_by_upcard

    return analyse_round(rules, unseen, hand_values_by_upcard(rules, unseen))


@lru_cache(maxsize=32)
def side_bet_odds(rules: Rules, unseen: Copies) -> dict[str, SideBetOdds]:
    """The odds of every side bet, whether the table offers it or not, on a round dealt from these cards."""
    warm_up()
    from blackjack.odds.side_bets import analyse_side_bets

    return analyse_side_bets(rules, unseen)


@lru_cache(maxsize=32)
def basic_value(rules: Rules, unseen: Counts) -> float:
    """The expected value of a round dealt from these cards and played by basic strategy."""
    strategy = basic_strategy(rules)
    from blackjack.odds.basic import fixed_play_of
    from blackjack.odds.fixed_play import round_value

    return round_value(rules, unseen, fixed_play_of(strategy))


@lru_cache(maxsize=256)
def basic_strategy(rules: Rules) -> "BasicStrategy":
    """Basic strategy for these rules. Building it costs one whole-shoe analysis. After that, a move is a lookup."""
    chart = shoe_odds(rules, full_shoe(rules.decks)).chart
    from blackjack.odds.basic import basic_strategy_of

    return basic_strategy_of(rules, chart)


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from the cache, so that the first request does not have to wait."""
    compiled.load("blackjack.odds.decision")  # it imports every kernel
    for module in ("basic", "chances", "side_bets"):
        import_module(f"blackjack.odds.{module}")
