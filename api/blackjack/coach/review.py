"""What each decision of a round cost, for the cards that were left at that moment."""

from collections.abc import Iterator
from dataclasses import dataclass

from blackjack.game import dealer
from blackjack.game.actions import INSURANCE_MOVES, Move
from blackjack.game.round import Round
from blackjack.game.rules import CHIP, Rules
from blackjack.game.shoe import Shoe
from blackjack.game.situation import situation_in
from blackjack.odds import hand_odds

MISTAKE = 1e-9
"""A smaller cost is a tie, blurred by rounding."""


@dataclass(frozen=True, slots=True)
class Decision:
    hand: tuple[str, ...]
    """Card codes."""
    upcard: str
    action: Move
    best: Move
    ev: dict[Move, float]

    @property
    def cost(self) -> float:
        return max(0.0, self.ev[self.best] - self.ev[self.action])


@dataclass(frozen=True, slots=True)
class RoundReview:
    """Values are in units of the round's bet."""

    game: str
    round: int
    table: str
    bet: int
    decisions: tuple[Decision, ...]
    result: float
    worth: float
    """What the cards dealt were worth with best play."""

    @property
    def cost(self) -> float:
        return sum((decision.cost for decision in self.decisions), 0.0)


def review_round(game: str, number: int, table: str, rules: Rules, finished: Round) -> RoundReview:
    decisions = tuple(_judge(rules, round_, move) for round_, move in _replay(rules, finished))
    hands_paid = sum(result.pays for result in finished.results) / CHIP
    # The hand and the insurance are two bets. Each is worth its first decision's best move, or what it paid if
    # there was none to make. So the result differs from the worth, less the mistakes, by luck alone.
    of_hand = (decision.ev[decision.best] for decision in decisions if decision.action not in INSURANCE_MOVES)
    of_insurance = (decision.ev[decision.best] for decision in decisions if decision.action in INSURANCE_MOVES)
    worth = next(of_hand, hands_paid) + next(of_insurance, 0.0)
    result = hands_paid + finished.insurance_pays / CHIP
    return RoundReview(game, number, table, finished.bet, decisions, result, worth)


def _replay(rules: Rules, finished: Round) -> Iterator[tuple[Round, Move]]:
    """The table as it stood before each move, from dealing the same cards again."""
    round_, shoe, _ = dealer.deal(rules, Shoe(rules.decks, b"", bytes(card.number for card in finished.drawn)), 0)
    round_ = round_._replace(shoe_at_deal=finished.shoe_at_deal)
    for move in finished.moves:
        yield round_, move
        round_, shoe, _ = dealer.play(rules, shoe, round_, move)


def _judge(rules: Rules, round_: Round, move: Move) -> Decision:
    odds = hand_odds(situation_in(rules, round_))
    hand = tuple(card.code for card in round_.hands[round_.active].cards)
    return Decision(hand, round_.dealer.cards[0].code, move, odds.best, odds.ev)
