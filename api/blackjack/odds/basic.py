"""Basic strategy: the chart for a full shoe, followed by hand total as a person would follow it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.game.actions import Move
from blackjack.game.cards import full_shoe
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import TOLERANCE, Chart
from blackjack.odds.chart import chart_cell
from blackjack.odds.fixed_play import FixedPlay, fixed_play
from blackjack.odds.hands import NUMBER, SIZE
from blackjack.odds.next_round import hand_values_by_upcard
from blackjack.odds.rule_arrays import HIT, STAY, arrays_for


@dataclass(frozen=True, eq=False)
class BasicStrategy:
    rules: Rules
    chart: Chart
    long_hands: dict[int, bytes]
    """By upcard and hand number, whether to hit. Only for rules with a Charlie, where the total is not enough."""

    def move(self, situation: Situation) -> Move:
        """The move depends only on the hand, the upcard and the allowed moves."""
        if self.long_hands and len(situation.hand) > 2:
            return "hit" if self.long_hands[situation.upcard][NUMBER[situation.hand]] else "stay"
        cell = chart_cell(situation)
        moves = self.chart[cell[0]][cell[1]][cell[2]] if cell else []
        passive: Move = "decline" if situation.before_peek else "stay"
        return next((move for move in moves if move in situation.moves), passive)


def basic_strategy_of(rules: Rules, full_shoe_chart: Chart) -> BasicStrategy:
    by_upcard = hand_values_by_upcard(rules, full_shoe(rules.decks)) if rules.five_card_win != "none" else {}
    hits = {upcard: (values[:, HIT] > values[:, STAY] + TOLERANCE).tobytes() for upcard, values in by_upcard.items()}
    return BasicStrategy(rules, full_shoe_chart, hits)


@lru_cache(maxsize=32)
def fixed_play_of(strategy: BasicStrategy) -> FixedPlay:
    player = fixed_play(strategy.rules, strategy.move)
    for (origin, upcard), plays in player.plays.items() if strategy.long_hands else ():
        may_hit = arrays_for(strategy.rules, origin).plays >> HIT & 1 > 0
        hits = np.frombuffer(strategy.long_hands[upcard], bool) & may_hit
        plays[SIZE > 2] = np.where(hits, 1 << HIT, 1 << STAY)[SIZE > 2]
    return player
