"""The rule values that make one table differ from another."""

from dataclasses import dataclass
from typing import Literal, get_args

Ties = Literal["push", "dealer"]
FiveCardWin = Literal["none", "player", "both"]
Payout = Literal["3:2", "6:5", "1:1", "2:1"]
Doubling = Literal["none", "any", "9-11", "10-11"]

CHIP = 10
"""Money is counted in tenths of a chip, in which every payout is whole."""

BLACKJACK_PAYS: dict[Payout | None, int] = {"3:2": 15, "6:5": 12, "1:1": 10, "2:1": 20, None: 0}
"""Tenths won for each chip staked."""

RANGES = {
    "decks": (1, 8),
    "dealer_stands_on": (17, 19),
    "min_bet": (1, 1_000_000),
    "max_bet": (1, 1_000_000),
    "max_hands": (1, 4),
    "penetration": (0, 1),
}
_WORDS = {
    "ties": get_args(Ties),
    "five_card_win": get_args(FiveCardWin),
    "blackjack_pays": tuple(BLACKJACK_PAYS),
    "double": get_args(Doubling),
}
_HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11)}


class RulesError(ValueError):
    """A rule out of its range, or two rules that cannot both hold."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every rule of a table."""

    decks: int
    """52-card decks in the shoe."""
    dealer_stands_on: int
    """The dealer draws while below this total."""
    dealer_hits_soft_17: bool
    """The dealer also draws on a soft 17."""
    ties: Ties
    """Who takes equal totals, two blackjacks included."""
    five_card_win: FiveCardWin
    """Who wins by holding five cards that total 21 or less."""
    blackjack_pays: Payout | None
    """Where this is null there is no blackjack, and a two-card 21 is an ordinary 21."""
    hole_card: bool
    """Without one, the dealer's second card comes after the player has finished."""
    betting: bool
    """Without it every stake is 0, and only wins are counted."""
    min_bet: int
    max_bet: int
    double: Doubling
    """The two-card hands that may double. The ranges are hard totals."""
    double_after_split: bool
    max_hands: int
    """How many hands splitting may lead to: 1 means no splitting."""
    resplit_aces: bool
    hit_split_aces: bool
    """Split aces play on as other hands do, rather than ending on one card."""
    surrender: bool
    insurance: bool
    penetration: float
    """The share of the shoe that is dealt before it is shuffled."""
    stay_on_21: bool
    """A hand that totals 21, hard or soft, stays by itself."""

    def __post_init__(self) -> None:
        for rule, (low, high) in RANGES.items():
            if not low <= getattr(self, rule) <= high:
                raise RulesError(f"{rule} must be from {low} to {high}")
        for rule, words in _WORDS.items():
            if getattr(self, rule) not in words:
                raise RulesError(f"{rule} must be one of {', '.join(map(str, words))}")
        for_money = {"double": self.double != "none", "surrender": self.surrender, "insurance": self.insurance}
        if not self.betting and (offered := [rule for rule, on in for_money.items() if on]):
            raise RulesError(f"betting is needed for {' and '.join(offered)}: turn betting on, or the other off")
        if self.insurance and self.blackjack_pays is None:
            raise RulesError("insurance needs blackjack_pays: set a payout, or turn insurance off")
        if self.min_bet > self.max_bet:
            raise RulesError(f"min_bet ({self.min_bet}) may not pass max_bet ({self.max_bet})")

    @property
    def shoe_size(self) -> int:
        return 52 * self.decks

    @property
    def bets(self) -> range:
        return range(self.min_bet, self.max_bet + 1) if self.betting else range(1)

    def may_double(self, total: int, soft: bool) -> bool:
        return self.double == "any" or (not soft and total in _HARD_DOUBLES.get(self.double, ()))

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        if cards == 5 and self.five_card_win == "both":
            return False
        return total < self.dealer_stands_on or (total == 17 and soft and self.dealer_hits_soft_17)
