"""Basic strategy: the chart for a full shoe, played as a person plays it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blackjack.game.actions import Move
from blackjack.game.cards import full_shoe
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import NOISE, Chart
from blackjack.odds.chart import chart_cell
from blackjack.odds.fixed_play import FixedPlay, fixed_play
from blackjack.odds.hands import NUMBER, SIZE
from blackjack.odds.next_round import played_out_by_upcard
from blackjack.odds.rule_arrays import HIT, STAY, arrays_for


@dataclass(frozen=True, eq=False)
class BasicStrategy:
    rules: Rules
    chart: Chart
    long_hands: dict[int, bytes]
    """Where a Charlie wins, a total is not enough to go by. By upcard, whether each numbered hand is best hit."""

    def move(self, situation: Situation) -> Move:
        """It looks at the hand, the upcard and the moves allowed, and at no other card."""
        if self.long_hands and len(situation.hand) > 2:
            return "hit" if self.long_hands[situation.upcard][NUMBER[situation.hand]] else "stay"
        cell = chart_cell(situation)
        moves = self.chart[cell[0]][cell[1]][cell[2]] if cell else []
        passive: Move = "decline" if situation.before_peek else "stay"
        return next((move for move in moves if move in situation.moves), passive)


def basic_strategy_of(rules: Rules, full_shoe_chart: Chart) -> BasicStrategy:
    against = played_out_by_upcard(rules, full_shoe(rules.decks)) if rules.five_card_win != "none" else {}
    hits = {upcard: (values[:, HIT] > values[:, STAY] + NOISE).tobytes() for upcard, values in against.items()}
    return BasicStrategy(rules, full_shoe_chart, hits)


@lru_cache(maxsize=32)
def fixed_play_of(strategy: BasicStrategy) -> FixedPlay:
    player = fixed_play(strategy.rules, strategy.move)
    for (origin, upcard), plays in player.plays.items() if strategy.long_hands else ():
        hits = np.frombuffer(strategy.long_hands[upcard], bool) & (
            arrays_for(strategy.rules, origin).plays >> HIT & 1 > 0
        )
        plays[SIZE > 2] = np.where(hits, 1 << HIT, 1 << STAY)[SIZE > 2]
    return player
