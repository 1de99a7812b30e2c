"""The rules that make one table differ from another.

Each is declared once, in `Rules`. The API's fields, the browser's form, the stored snapshot and the tests' random rules
are all generated from that declaration.
"""

from dataclasses import asdict, dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, Literal, NamedTuple, get_args

from blackjack.game.cards import ACE, TEN
from blackjack.game.money import Money
from blackjack.game.pack import Pack, pack_of
from blackjack.game.side_bets import SIDE_BETS

_MAX_BOXES, _ONE_DECK_BOXES = 7, 5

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
    """The number of decks in the shoe."""

    spanish_decks: Annotated[bool, Rule("Spanish decks, with no 10s", _CARDS)] = False
    """Each deck has 48 cards: the four 10s are removed, and the court cards stay."""

    penetration: Annotated[float, Rule("Shuffle when % dealt", _CARDS, range=(0, 1))] = 1.0
    """The share of the shoe that is dealt before it is shuffled."""

    dealer_stands_on: Annotated[int, Rule("Dealer stands on", _CARDS, range=(17, 19))] = 19
    """The dealer draws while below this total."""

    dealer_hits_soft_17: Annotated[bool, Rule("Dealer hits soft 17", _CARDS)] = False
    """The dealer also draws on a soft 17."""

    hole_card: Annotated[bool, Rule("Dealer has a hole card", _CARDS)] = True
    """Without one, the dealer's second card comes after the player has finished."""

    dealer_cards_exposed: Annotated[bool, Rule("Both dealer cards face up", _CARDS)] = False
    """The hole card is dealt face up."""

    blackjack_pays: Annotated[
        Literal["3:2", "7:5", "6:5", "1:1", "2:1"] | None,
        Rule(
            "Blackjack pays",
            _WINNING,
            choices={pays: pays.replace(":", " to ") for pays in ("3:2", "7:5", "6:5", "1:1", "2:1")}
            | {None: "No blackjack"},
        ),
    ] = None
    """Where this is null there is no blackjack, and a two-card 21 is an ordinary 21."""

    ties: Annotated[
        Literal["push", "dealer"], Rule("Ties", _WINNING, choices={"push": "Push", "dealer": "Dealer wins"})
    ] = "dealer"
    """Who wins equal totals."""

    tied_blackjack: Annotated[
        Literal["tie", "push", "win"],
        Rule("Two blackjacks", _WINNING, choices={"tie": "Like any tie", "push": "Push", "win": "Player wins"}),
    ] = "tie"
    """When the player and the dealer both have a blackjack: `tie` follows `ties`, and `win` pays in full."""

    dealer_22_pushes: Annotated[bool, Rule("Dealer's 22 pushes", _WINNING)] = False
    """A dealer's total of exactly 22 pushes every hand that was waiting for the dealer."""

    player_21_wins: Annotated[bool, Rule("Player's 21 always wins", _WINNING)] = False
    """A 21 ends the hand and wins. The dealer does not draw for it."""

    bonus_21: Annotated[bool, Rule("Bonuses on 21", _WINNING)] = False
    """An undoubled 21 of five or more cards, 6-7-8 or 7-7-7 pays a bonus in place of even money."""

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
    """The hands that may double. The ranges are hard totals."""

    double_after_split: Annotated[bool, Rule("Double after a split", _PLAYS)] = False

    double_any_cards: Annotated[bool, Rule("Double on any number of cards", _PLAYS)] = False

    max_doubles: Annotated[int, Rule("Most doubles", _PLAYS, range=(1, 3))] = 1
    """How often one hand may double. Each double adds the hand's whole stake."""

    double_rescue: Annotated[bool, Rule("Rescue after a double", _PLAYS)] = False
    """A doubled hand may `surrender`, and loses half its stake whatever the dealer gets."""

    free_doubles: Annotated[bool, Rule("Free doubles", _PLAYS)] = False
    """The house puts up the extra stake when a two-card hard 9, 10 or 11 doubles."""

    free_splits: Annotated[bool, Rule("Free splits", _PLAYS)] = False
    """The house puts up the new hand's stake when any pair but tens is split."""

    max_hands: Annotated[int, Rule("Most hands", _PLAYS, range=(1, 4))] = 1
    """The most hands that a box can split into. 1 means no splitting."""

    resplit_aces: Annotated[bool, Rule("Resplit aces", _PLAYS)] = False

    hit_split_aces: Annotated[bool, Rule("Hit split aces", _PLAYS)] = False
    """Split aces play on as other hands do, doubling included, rather than ending on one card."""

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            rule.check(name, getattr(self, name))
        self._check_bets()
        self._check_variants()

    def _check_bets(self) -> None:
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

    def _check_variants(self) -> None:
        if self.bonus_21 and not self.player_21_wins:
            raise RuleConflict("{bonus_21} needs {player_21_wins}: turn that on, or turn the bonuses off")
        if self.dealer_cards_exposed and not self.hole_card:
            raise RuleConflict("{dealer_cards_exposed} needs {hole_card}: turn that on, or hide the cards")
        not_with_free_bets = {
            "{max_doubles} above 1": self.max_doubles > 1,
            "{double_rescue}": self.double_rescue,
            "{original_bets_only}": self.original_bets_only,
        }
        conflicts = {
            "free_doubles": not_with_free_bets,
            "free_splits": not_with_free_bets,
            "dealer_cards_exposed": {
                "{insurance}": self.insurance,
                "an early {surrender} ({surrender_timing})": self.surrender and not self.surrenders_late,
            },
        }
        for rule, others in conflicts.items():
            if getattr(self, rule) and (clashing := [other for other, on in others.items() if on]):
                raise RuleConflict(f"{{{rule}}} cannot be combined with {' or '.join(clashing)}: change one of them")

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """Rules are the key of many caches, and hashing every field each time would show in a profile."""
        return hash(tuple([getattr(self, name) for name in RULES]))

    def __getstate__(self) -> dict[str, Any]:
        """Leaves out the hash, which differs in another process."""
        return asdict(self)

    @property
    def pack(self) -> Pack:
        return pack_of(self.decks, self.spanish_decks)

    @property
    def hides_hole_card(self) -> bool:
        return self.hole_card and not self.dealer_cards_exposed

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
    def max_table_hands(self) -> int:
        """The most hands for which one round cannot exhaust the shoe. No split is offered beyond that."""
        return (9 if self.spanish_decks else 10) * self.decks

    @property
    def max_table_boxes(self) -> int:
        """A single deck serves fewer boxes, unless every one of them could split in full."""
        usual = _ONE_DECK_BOXES if self.decks == 1 else _MAX_BOXES
        return max(usual, min(_MAX_BOXES, self.max_table_hands // self.max_hands))

    @property
    def surrenders_late(self) -> bool:
        """Whether a dealer's blackjack comes before a surrender, and so takes the whole bet."""
        return self.surrender_timing == "late" if self.surrender_timing else self.hole_card

    def may_have_blackjack(self, upcard: int) -> bool:
        """Whether the dealer's second card may make a blackjack."""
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
