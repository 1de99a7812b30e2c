"""Requests for effects of removal, index plays, simulations and plans."""

import re
import secrets
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter, ValidatorFunctionWrapHandler, WrapValidator

from blackjack.coach import TAUGHT_PLAYS
from blackjack.contract.lab import DEFAULT_ROUNDS
from blackjack.game.counting import HI_LO, DeckEstimate
from blackjack.game.rules import Rules
from blackjack.game.tables import LAB_TABLE
from blackjack.inputs.base import ANY_CASE, INTEGER, InvalidInput, default, field_errors, validated
from blackjack.inputs.charts import OwnChart, own_sheets
from blackjack.inputs.counts import Count
from blackjack.inputs.files import MAX_PLAYS, read_plays
from blackjack.inputs.games import Seed
from blackjack.inputs.numbers import number_or_none, read_number, read_share, read_whole_number
from blackjack.inputs.plays import Play
from blackjack.inputs.ramps import Bets, Boxes, Spread
from blackjack.inputs.suggestions import letters_of
from blackjack.inputs.tables import TableName, TableRequest
from blackjack.lab.experiment import Budget, Experiment, Ramp
from blackjack.lab.play_lists import LISTS
from blackjack.lab.plays import StatedPlay

_MAX_SPREAD = 1000
_PLAYS = TypeAdapter(list[Play])
_WHOLE, _NUMBER, _SHARE = map(BeforeValidator, (read_whole_number, read_number, read_share))
_Bankroll = Annotated[float, Field(gt=0, le=10**12), _NUMBER]


def list_named(text: str) -> str | None:
    """The published list of plays that the text names, if any."""
    return next((name for name in LISTS if letters_of(name) == letters_of(text)), None)


def _plays(value: object, _: ValidatorFunctionWrapHandler) -> list[Play] | int | str:
    """Picks the union's member by hand, so that an error names the invalid play instead of reporting every type."""
    if isinstance(value, list) and len(value) <= MAX_PLAYS:
        return _PLAYS.validate_python(value)
    if (number := number_or_none(value)) in range(MAX_PLAYS + 1):
        return int(number or 0)
    if isinstance(value, str) and (name := list_named(value)):
        return name
    if isinstance(value, str) and re.search(r"[,;\t\r\n\[{]", value):
        return value  # a file, which takes a while to read
    raise ValueError(
        f"must be a list of up to {MAX_PLAYS} index plays, a number from 0 to {MAX_PLAYS}, the text of a file of "
        f"plays, or one of {', '.join(LISTS)}"
    )


def _risk(value: object) -> float:
    if not 0 < (risk := read_share(value)) < 1:
        raise ValueError("must be a probability above 0 and below 1, as in 0.05 or 5%")
    return risk


class LabRequest(TableRequest):
    default_table = LAB_TABLE

    table: TableName | None = None
    """The name of a table. The default is `american`, or `vegas-strip` if `rules` is text."""


class RemovalRequest(LabRequest):
    """The table and rules to analyse, starting from a full shoe."""


class CountingRequest(TableRequest):
    count: Annotated[Count, default(HI_LO)]
    """A name or title from `GET /counts`, or tags in steps of 0.5: `{"A": -1, "2": 1, …}`, or ten in a row from the ace
    to the ten. The default is `hi-lo`."""


class IndexRequest(LabRequest, CountingRequest):
    """The table, rules and counting system to find index plays for."""

    limit: Annotated[int, default(TAUGHT_PLAYS, ge=1, le=MAX_PLAYS), INTEGER]
    """The maximum number of plays to return. The default is as many as the `counting` standard uses."""


class _ExperimentRequest(LabRequest, CountingRequest):
    rounds: Annotated[int, default(DEFAULT_ROUNDS, ge=1, le=10**15), _WHOLE]
    """The number of rounds to simulate. The default is 10,000,000."""
    seed: Seed | None = None
    """The same seed gives the same results."""
    deck_estimate: Annotated[DeckEstimate, default("exact"), ANY_CASE]
    """How the true count measures the unseen cards: `exact` (the default), or to the nearest `half` or `whole` deck."""
    chart: OwnChart | None = None
    """The player's own strategy: a chart or a list of sheets as `POST /analysis/shoe` gives them, or the text of a CSV
    file. A cell is a list of moves, or a mark such as `Dh`. Cells that it leaves out are basic strategy's."""
    indices: Annotated[list[Play] | int | str, default(0), WrapValidator(_plays)]
    """The index plays to use: a list, the text of a CSV file, a number N for the N most valuable, `illustrious-18`,
    `fab-4` or `illustrious-18+fab-4`. The default is none."""
    boxes: Boxes | None = None
    """The boxes to play at each count and above, from 1 to 3, as in `{"0": 1, "2": 2}`. Each takes the count's bet."""
    leave_below: Annotated[int, Field(ge=-9999, le=9999), _WHOLE] | None = None
    """Before a deal at a lower count, the player moves to a fresh shoe, and plays that round whatever its count."""
    others: Annotated[int, default(0, ge=0), INTEGER]
    """The number of other players at the table. They use basic strategy and play first. The default is 0."""

    def _chosen_plays(self) -> tuple[StatedPlay, ...] | int | str:
        plays = self.indices
        if isinstance(plays, str) and plays not in LISTS:
            with field_errors("indices"):
                read = read_plays(plays)
            plays = validated(_ExperimentRequest, {"indices": read}).indices
        return tuple(play.play() for play in plays) if isinstance(plays, list) else plays

    def _experiment(
        self, rules: Rules, max_rounds: int | None, boxes: dict[int, int] | None, **rest: Any
    ) -> Experiment:
        if max_rounds and self.rounds > max_rounds:
            raise InvalidInput.field("rounds", f"must be at most {max_rounds} here. The commands have no limit")
        boxes, limit = boxes or {0: 1}, rules.max_table_boxes
        if self.others + (own := max(boxes.values())) > limit:
            reason = f"this shoe supports {limit} boxes" + (f", and you play {own}" if own > 1 else "")
            raise InvalidInput.field("others", f"must be at most {limit - own}, because {reason}")
        return Experiment(
            table=self.chosen_table(),
            rules=rules,
            rounds=self.rounds,
            seed=str(secrets.randbits(48)) if self.seed is None else self.seed,
            system=self.count,
            estimate=self.deck_estimate,
            chart=own_sheets(self.chart, rules),
            plays=self._chosen_plays(),
            boxes=boxes,
            leave_below=self.leave_below,
            others=self.others,
            **rest,
        )


class SimulationRequest(_ExperimentRequest):
    """The table and rules to simulate, with the playing and betting strategy."""

    bets: Bets | None = None
    """The bet ramp: the units to bet at each count and above, as in `{"0": 1, "2": 4}` or `0=1,2=4`, where `2=2x4` is
    two boxes of 4. Counts below the lowest entry use that entry's bet. The default is a flat bet of 1."""
    spread: Spread | None = None
    """Instead of `bets`: finds the rising ramp of whole bets, from 1 to this many units, with the best `ev` ÷ `sd`.
    It is `12` or `1-12`, and at most 1,000."""
    bankroll: _Bankroll | None = None
    """The bankroll in units, used to calculate the risk of ruin."""

    def experiment(self, max_rounds: int | None = None) -> Experiment:
        rules, boxes = self.chosen_rules(), self.bets.boxes if self.bets else None
        if boxes and self.boxes:
            raise InvalidInput.field("boxes", "cannot be sent with 'bets' that name their boxes, such as 2x4")
        return self._experiment(rules, max_rounds, boxes or self.boxes, bets=self._bets(rules), bankroll=self.bankroll)

    def _bets(self, rules: Rules) -> Ramp | int:
        if self.spread and self.bets:
            raise InvalidInput.field("spread", "cannot be sent with 'bets', because it chooses the bets itself")
        if self.spread:
            _check_limits("spread", self.spread.ratio, rules)
            if self.spread.ratio % 1 or self.spread.ratio > _MAX_SPREAD:
                raise InvalidInput.field("spread", f"must come to a whole number of units from 1 to {_MAX_SPREAD}")
            return int(self.spread.ratio)
        ramp = self.bets.bets if self.bets else {0: 1}
        _check_limits("bets", round(max(ramp.values()) / min(filter(None, ramp.values())), 9), rules)
        return ramp


class PlanRequest(_ExperimentRequest):
    """A game, a way to play it, and a bankroll. Money is in chips, within the rules `min_bet` and `max_bet`."""

    bankroll: _Bankroll
    kelly: Annotated[float, default(0.5, ge=0.01, le=2), _SHARE]
    """Each count's bet is this share of the Kelly bet, which is bankroll × `ev` ÷ `sd`². The default is 0.5."""
    risk: Annotated[float, Field(gt=0, lt=1), BeforeValidator(_risk)] | None = None
    """In place of `kelly`: the bets that win the most with at most this risk of ruin."""
    spread: Spread | None = None
    """The highest bet is at most this many times the minimum, as in `12` or `1-12`. The default is the table's."""
    chip: Annotated[int, default(5, ge=1, le=1_000_000), _WHOLE]
    """A bet is the minimum, or a multiple of this. The default is 5."""
    sit_out: Annotated[bool, default(False, strict=True)]
    """Whether to bet nothing at counts with no advantage."""
    hours: Annotated[float, default(40, ge=0.1, le=1_000_000), _NUMBER]
    """The length of the trip. The default is 40."""
    rounds_per_hour: Annotated[float, Field(ge=1, le=10_000), _NUMBER] | None = None
    """The default depends on the number of boxes in play, from 209 for one to 52 for seven, and on table changes."""

    @classmethod
    def explain_unknown(cls, name: str) -> str:
        return (
            "a plan chooses the bets itself. To try your own, simulate them"
            if name == "bets"
            else super().explain_unknown(name)
        )

    def experiment(self, max_rounds: int | None = None) -> Experiment:
        rules = self.chosen_rules()
        if self.risk and "kelly" in self.model_fields_set:
            raise InvalidInput.field("risk", "cannot be sent with 'kelly', because each of them sizes the bets")
        highest = max(self._highest(rules) // self.chip * self.chip, rules.min_bet)
        budget = Budget(self.bankroll, rules.min_bet, highest, self.chip, self.kelly, self.risk, self.sit_out)
        time = {"hours": self.hours, "rounds_per_hour": self.rounds_per_hour}
        return self._experiment(rules, max_rounds, self.boxes, bets=budget, bankroll=self.bankroll, **time)

    def _highest(self, rules: Rules) -> int:
        if not self.spread:
            return rules.max_bet
        if self.spread.low not in (1, rules.min_bet):
            message = (
                f"starts at {self.spread.low}, but this table's minimum is {rules.min_bet}. Change the rule min_bet"
            )
            raise InvalidInput.field("spread", f"{message}, or write 1-{self.spread.ratio:g}")
        _check_limits("spread", self.spread.ratio, rules)
        return min(int(round(self.spread.ratio * rules.min_bet, 2)), rules.max_bet)


def _check_limits(field: str, ratio: float, rules: Rules) -> None:
    if rules.betting and ratio > (most := round(rules.max_bet / rules.min_bet, 9)):
        raise InvalidInput.field(
            field,
            f"the highest bet is {ratio:g} times the lowest, but this table takes bets from {rules.min_bet} to "
            f"{rules.max_bet}, which allows {most:g} times",
        )
