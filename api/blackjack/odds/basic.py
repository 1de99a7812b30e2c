"""Basic strategy: the chart for a full shoe, played as a person plays it."""

from typing import NamedTuple

from blackjack.game.actions import Move
from blackjack.game.cards import VALUES, count_values, full_shoe, without
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation
from blackjack.odds.answers import NOISE, Chart
from blackjack.odds.chart import chart_cell
from blackjack.odds.hands import NUMBER
from blackjack.odds.moves import played_out
from blackjack.odds.rule_arrays import HIT, STAY


class BasicStrategy(NamedTuple):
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
    upcards = VALUES if rules.five_card_win != "none" else ()
    return BasicStrategy(full_shoe_chart, {upcard: _hits(rules, upcard) for upcard in upcards})


def _hits(rules: Rules, upcard: int) -> bytes:
    shoe = full_shoe(rules.decks)
    values = played_out(Situation(rules, (), (), upcard, without(shoe, count_values([upcard])), discards=shoe))
    return bytes((values[:, HIT] > values[:, STAY] + NOISE).tobytes())
