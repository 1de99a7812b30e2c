"""The rules that make one table differ from another.

Each is declared once, in `Rules`. The API's fields, the browser's form, the stored snapshot and the tests' random rules
are all generated from that declaration.
"""

from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, get_args

from blackjack.game.cards import ACE, TEN
from blackjack.game.money import Money
from blackjack.game.side_bets import SIDE_BETS

_MAX_BOXES = 7

_CARDS, _WINNING, _BETS, _PLAYS = "Cards and dealer", "Winning", "Bets", "Doubles and splits"
_HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11)}


class RulesError(ValueError):
    """A rule is out of its range, or conflicts with another."""


class RuleConflict(RulesError):
    """Rules that cannot all hold. The message is a template that names each rule in braces."""

    def __init__(self, template: str) -> None:
        super().__init__(template.format_map({name: name for name in RULES}))
        labelled = template.format_map({name: f"“{rule.label}”" for name, rule in RULES.items()})
        self.advice = f"{labelled}."
        """The same message for a form, with the rules' labels in place of their names."""


class Rule(NamedTuple):
    """A rule's label and allowed values. A rule with neither a range nor choices is a flag."""

    label: str
    group: str
    range: tuple[int, int] | None = None
    choices: dict[Any, str] | None = None
    """Each value, with its label."""
    several: bool = False
    """Whether the value is a list of choices rather than a single one."""

    def check(self, name: str, value: Any) -> None:
        if self.range and not self.range[0] <= value <= self.range[1]:
            raise RulesError(f"{name} must be from {self.range[0]} to {self.range[1]}")
        chosen = value if self.several else (value,)
        if self.choices and any(one not in self.choices for one in chosen):
            must = "takes only" if self.several else "must be one of"
            raise RulesError(f"{name} {must} {', '.join(map(str, self.choices))}")
        if twice := [one for index, one in enumerate(chosen) if one in chosen[:index]]:
            raise RulesError(f"{name} names {twice[0]} twice")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Every rule of a table."""

    # The defaults are the classic game. A game stored before a rule existed is played with that rule's default.

    decks: Annotated[int, Rule("Decks", _CARDS, range=(1, 8))] = 1
    """52-card decks in the shoe."""

    penetration: Annotated[float, Rule("Shuffle when % dealt", _CARDS, range=(0, 1))] = 1.0
    """The share of the shoe that is dealt before it is shuffled."""

    dealer_stands_on: Annotated[int, Rule("Dealer stands on", _CARDS, range=(17, 19))] = 19
    """The dealer draws while below this total."""

    dealer_hits_soft_17: Annotated[bool, Rule("Dealer hits soft 17", _CARDS)] = False
    """The dealer also draws on a soft 17."""

    hole_card: Annotated[bool, Rule("Dealer has a hole card", _CARDS)] = True
    """Without one, the dealer's second card comes after the player has finished."""

    blackjack_pays: Annotated[
        Literal["3:2", "6:5", "1:1", "2:1"] | None,
        Rule(
            "Blackjack pays",
            _WINNING,
            choices={"3:2": "3 to 2", "6:5": "6 to 5", "1:1": "1 to 1", "2:1": "2 to 1", None: "No blackjack"},
        ),
    ] = None
    """Where this is null there is no blackjack, and a two-card 21 is an ordinary 21."""

    ties: Annotated[
        Literal["push", "dealer"], Rule("Ties", _WINNING, choices={"push": "Push", "dealer": "Dealer wins"})
    ] = "dealer"
    """Who wins equal totals, two blackjacks included."""

    five_card_win: Annotated[
        Literal["none", "player", "both"],
        Rule("Charlie wins for", _WINNING, choices={"none": "No one", "player": "The player", "both": "Both"}),
    ] = "both"
    """Who wins with a Charlie: `charlie_cards` cards that total 21 or less."""

    charlie_cards: Annotated[int, Rule("Cards in a Charlie", _WINNING, range=(5, 7))] = 5
    """Results and odds call a Charlie `five_cards`, whatever this number is."""

    stay_on_21: Annotated[bool, Rule("21 stays by itself", _WINNING)] = False
    """A hand that totals 21, hard or soft, stays automatically."""

    betting: Annotated[bool, Rule("Betting", _BETS)] = False
    """Without it every stake is 0, and only wins are counted."""

    min_bet: Annotated[int, Rule("Smallest bet", _BETS, range=(1, 1_000_000))] = 1
    max_bet: Annotated[int, Rule("Largest bet", _BETS, range=(1, 1_000_000))] = 1000
    surrender: Annotated[bool, Rule("Surrender", _BETS)] = False

    surrender_timing: Annotated[
        Literal["late", "early_ten", "early"] | None,
        Rule(
            "Surrender is",
            _BETS,
            choices={None: "As usual", "late": "Late", "early_ten": "Early, but no ace", "early": "Early"},
        ),
    ] = None
    """An early surrender holds against a dealer's blackjack. `early_ten` allows none under an ace.
    Null is late with a hole card, and early without."""

    original_bets_only: Annotated[bool, Rule("Blackjack takes original bets only", _BETS)] = False
    """Without a hole card, a dealer's blackjack takes a box's opening bet and no more."""

    insurance: Annotated[bool, Rule("Insurance", _BETS)] = False

    side_bets: Annotated[
        tuple[str, ...],
        Rule("Side bets", _BETS, choices={bet.name: bet.title for bet in SIDE_BETS.values()}, several=True),
    ] = ()
    """The side bets on offer."""

    double: Annotated[
        Literal["none", "any", "9-11", "10-11"],
        Rule(
            "Double on", _PLAYS, choices={"any": "Any two", "9-11": "9 to 11", "10-11": "10 or 11", "none": "Nothing"}
        ),
    ] = "none"
    """The two-card hands that may double. The ranges are hard totals."""

    double_after_split: Annotated[bool, Rule("Double after a split", _PLAYS)] = False

    max_hands: Annotated[int, Rule("Most hands", _PLAYS, range=(1, 4))] = 1
    """The most hands that a box can split into. 1 means no splitting."""

    resplit_aces: Annotated[bool, Rule("Resplit aces", _PLAYS)] = False

    hit_split_aces: Annotated[bool, Rule("Hit split aces", _PLAYS)] = False
    """Split aces play on as other hands do, doubling included, rather than ending on one card."""

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            rule.check(name, getattr(self, name))
        need_betting = {
            "double": self.double != "none",
            "surrender": self.surrender,
            "insurance": self.insurance,
            "side_bets": bool(self.side_bets),
        }
        if not self.betting and (offered := [f"{{{rule}}}" for rule, on in need_betting.items() if on]):
            raise RuleConflict(f"{{betting}} is needed for {', '.join(offered)}: turn it on, or turn off what needs it")
        if self.insurance and self.blackjack_pays is None:
            raise RuleConflict("{insurance} needs {blackjack_pays}: set a payout, or turn insurance off")
        if self.min_bet > self.max_bet:
            raise RuleConflict(f"{{min_bet}} ({self.min_bet}) is more than {{max_bet}} ({self.max_bet})")

    @property
    def shoe_size(self) -> int:
        return 52 * self.decks

    @property
    def bets(self) -> range:
        return range(self.min_bet, self.max_bet + 1) if self.betting else range(1)

    @property
    def min_stake(self) -> Money:
        return Money.of(self.bets.start)

    @property
    def bet_limits(self) -> str:
        if not self.betting:
            return "0, as this table has no bets"
        return f"a whole number from {self.min_bet} to {self.max_bet} chips"

    @property
    def without_stakes(self) -> "Rules":
        """These rules without bet limits and side bets, which affect no move: a cache key for odds and strategy."""
        return _without_stakes(self)

    @property
    def max_table_boxes(self) -> int:
        """The most boxes for which one round cannot exhaust the shoe."""
        return min(_MAX_BOXES, 10 * self.decks // self.max_hands)

    @property
    def surrenders_late(self) -> bool:
        """Whether a dealer's blackjack comes before a surrender, and so takes the whole bet."""
        return self.surrender_timing == "late" if self.surrender_timing else self.hole_card

    def may_have_blackjack(self, upcard: int) -> bool:
        return self.blackjack_pays is not None and upcard in (ACE, TEN)

    def may_surrender(self, upcard: int) -> bool:
        return self.surrender and not (upcard == ACE and self.surrender_timing == "early_ten")

    def asks_surrender(self, upcard: int) -> bool:
        """Whether surrender is offered before the dealer peeks, rather than as a move afterwards."""
        peeks = self.hole_card and self.may_have_blackjack(upcard)
        return peeks and self.may_surrender(upcard) and not self.surrenders_late

    def may_double(self, total: int, soft: bool) -> bool:
        return self.double == "any" or (not soft and total in _HARD_DOUBLES.get(self.double, ()))

    def dealer_draws(self, total: int, soft: bool, cards: int) -> bool:
        if cards >= self.charlie_cards and self.five_card_win == "both":
            return False
        return total < self.dealer_stands_on or (total == 17 and soft and self.dealer_hits_soft_17)


@lru_cache(256)
def _without_stakes(rules: Rules) -> Rules:
    return replace(rules, min_bet=Rules.min_bet, max_bet=Rules.max_bet, side_bets=())


RULES: dict[str, Rule] = {field.name: get_args(field.type)[1] for field in fields(Rules)}
RULE_TYPES: dict[str, Any] = {field.name: get_args(field.type)[0] for field in fields(Rules)}
