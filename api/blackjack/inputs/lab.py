"""Requests for effects of removal, index plays and simulations."""

import secrets
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidatorFunctionWrapHandler, WrapValidator

from blackjack.coach import TAUGHT_PLAYS
from blackjack.contract.lab import DEFAULT_ROUNDS
from blackjack.game.counting import HI_LO, DeckEstimate
from blackjack.inputs.base import ANY_CASE, DECIMAL, INTEGER, InvalidInput, default, integer_or_negative
from blackjack.inputs.counts import MAX_PLAYS, Bets, Count, Play
from blackjack.inputs.games import Seed
from blackjack.inputs.tables import TableRequest
from blackjack.lab.plan import Plan

_MAX_SPREAD = 1000
_PLAYS = TypeAdapter(list[Play])


def _plays_or_number(value: object, _: ValidatorFunctionWrapHandler) -> list[Play] | int:
    """Picks the union's member by hand, so that an error names the invalid play instead of reporting both types."""
    number = len(value) if isinstance(value, list) else integer_or_negative(value)
    if not 0 <= number <= MAX_PLAYS:
        raise ValueError(f"must be a list of up to {MAX_PLAYS} index plays, or a number from 0 to {MAX_PLAYS}")
    return _PLAYS.validate_python(value) if isinstance(value, list) else number


class RemovalRequest(TableRequest):
    """The table and rules to analyse, starting from a full shoe."""


class CountingRequest(TableRequest):
    count: Annotated[Count, default(HI_LO)]
    """A name from `GET /counts`, or tags in steps of 0.5: `{"A": -1, "2": 1, …}`. The default is `hi-lo`."""


class IndexRequest(CountingRequest):
    """The table, rules and counting system to find index plays for."""

    limit: Annotated[int, default(TAUGHT_PLAYS, ge=1, le=MAX_PLAYS), INTEGER]
    """The maximum number of plays to return. The default is as many as the `counting` standard uses."""


class SimulationRequest(CountingRequest):
    """The table and rules to simulate, with the playing and betting strategy."""

    rounds: Annotated[int, default(DEFAULT_ROUNDS, ge=1), INTEGER]
    """The number of rounds to simulate. The default is 10,000,000."""
    seed: Seed | None = None
    """The same seed gives the same results."""
    deck_estimate: Annotated[DeckEstimate, default("exact"), ANY_CASE]
    """How the true count measures the unseen cards: `exact` (the default), or to the nearest `half` or `whole` deck."""
    indices: Annotated[list[Play] | int, default(0), WrapValidator(_plays_or_number)]
    """The index plays to use: a list, or a number N for the N most valuable. The default is none."""
    bets: Bets | None = None
    """The bet ramp: the units to bet at each count and above, as in `{"0": 1, "2": 4}`.
    Counts below the lowest entry use that entry's bet. The default is a flat bet of 1."""
    spread: Annotated[int, Field(ge=1, le=_MAX_SPREAD), INTEGER] | None = None
    """Instead of `bets`: finds the rising ramp of whole bets, from 1 to this many units, with the best `ev` ÷ `sd`."""
    others: Annotated[int, default(0, ge=0), INTEGER]
    """The number of other players at the table. They use basic strategy and play first. The default is 0."""
    bankroll: Annotated[float, Field(gt=0, le=1e12, strict=True), DECIMAL] | None = None
    """The bankroll in units, used to calculate the risk of ruin."""

    def plan(self, max_rounds: int | None = None) -> Plan:
        rules = self.chosen_rules()
        if max_rounds and self.rounds > max_rounds:
            raise InvalidInput.field("rounds", f"must be at most {max_rounds} here. `blackjack simulate` has no limit")
        if self.bets and self.spread:
            raise InvalidInput.field("spread", "cannot be sent with 'bets', because it chooses the bets itself")
        if self.others >= rules.max_table_boxes:
            limit = rules.max_table_boxes
            raise InvalidInput.field("others", f"must be at most {limit - 1}, because this shoe supports {limit} boxes")
        return Plan(
            rules=rules,
            rounds=self.rounds,
            seed=str(secrets.randbits(48)) if self.seed is None else self.seed,
            system=self.count,
            estimate=self.deck_estimate,
            plays=self.indices if isinstance(self.indices, int) else tuple(play.play() for play in self.indices),
            bets=self.spread or self.bets or {0: 1},
            others=self.others,
            bankroll=self.bankroll,
        )
