"""A round as it lies on the table."""

from typing import Literal, NamedTuple

from blackjack.game.actions import INSURANCE_MOVES, Move, moves_for
from blackjack.game.cards import Card, Counts
from blackjack.game.hand import Hand
from blackjack.game.rules import CHIP, Rules
from blackjack.game.settle import Result

RoundPhase = Literal["insurance", "playing", "finished"]


class Round(NamedTuple):
    bet: int
    """Whole chips."""
    shoe_at_deal: Counts
    drawn: tuple[Card, ...]
    """Every card on the table, in the order that it left the shoe."""
    moves: tuple[Move, ...]
    phase: RoundPhase
    dealer: Hand
    """The dealer's face-up cards."""
    hole: Card | None
    """The dealer's second card, while it is face down."""
    hands: tuple[Hand, ...]
    active: int
    """The hand whose turn it is, or is next."""
    results: tuple[Result, ...]
    """One for each hand, once the round is finished."""

    def allowed_moves(self, rules: Rules) -> tuple[Move, ...]:
        if self.phase == "playing":
            return moves_for(rules, self.hands[self.active], len(self.hands))
        return INSURANCE_MOVES if self.phase == "insurance" else ()

    @property
    def insured(self) -> bool:
        return "insure" in self.moves

    @property
    def insurance_pays(self) -> int:
        """Half a bet at two to one: tenths of a chip for each chip of the bet, once the round is finished."""
        if not self.insured:
            return 0
        return CHIP if self.dealer.natural else -CHIP // 2

    @property
    def net(self) -> int:
        """Tenths of a chip won in the finished round, insurance included."""
        return self.bet * (sum(result.pays for result in self.results) + self.insurance_pays)
