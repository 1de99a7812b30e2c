"""What the lab is asked."""

import secrets
from typing import Annotated

from pydantic import Field, TypeAdapter, ValidatorFunctionWrapHandler, WrapValidator

from blackjack.contract.lab import USUAL_PLAYS, USUAL_ROUNDS
from blackjack.game.counting import HI_LO, DeckEstimate
from blackjack.inputs.base import ANY_CASE, DECIMAL, WHOLE, Invalid, default, whole_number
from blackjack.inputs.counts import MOST_PLAYS, Bets, Count, Play
from blackjack.inputs.games import Seed
from blackjack.inputs.tables import AtTable
from blackjack.lab.plan import Plan

_MOST_SPREAD = 1000
_PLAYS = TypeAdapter(list[Play])


def _plays_or_number(value: object, _: ValidatorFunctionWrapHandler) -> list[Play] | int:
    """Told apart here, so that an error names the play at fault, and not the form that was not meant."""
    try:
        number = len(value) if isinstance(value, list) else whole_number(value)
    except ValueError:
        number = -1
    if not 0 <= number <= MOST_PLAYS:
        raise ValueError(
            f"must be a list of up to {MOST_PLAYS} index plays, or a number of them from 0 to {MOST_PLAYS}"
        )
    return _PLAYS.validate_python(value) if isinstance(value, list) else number


class RemovalRequest(AtTable):
    """A game, from its full shoe."""


class WithCount(AtTable):
    count: Annotated[Count, default(HI_LO)]
    """A name from `GET /counts`, or tags in steps of a half: `{"A": -1, "2": 1, …}`. It is `hi-lo` unless named."""


class IndexRequest(WithCount):
    """A game, and a count to play it by."""

    limit: Annotated[int, default(USUAL_PLAYS, ge=1, le=MOST_PLAYS), WHOLE]
    """How many plays to give. It is 22 unless named."""


class SimulationRequest(WithCount):
    """A game, and how it is played and bet."""

    rounds: Annotated[int, default(USUAL_ROUNDS, ge=1), WHOLE]
    """10,000,000 unless named."""
    seed: Seed | None = None
    """The same seed gives the same reply."""
    deck_estimate: Annotated[DeckEstimate, default("exact"), ANY_CASE]
    """For the true count, the unseen cards may be rounded to the nearest `half` or `whole` deck."""
    indices: Annotated[list[Play] | int, default(0), WrapValidator(_plays_or_number)]
    """Index plays, or a number: so many of the most valuable."""
    bets: Bets | None = None
    """Units from each count up: `{"0": 1, "2": 4}`. Counts below the lowest take its bet. The default is a flat 1."""
    spread: Annotated[int, Field(ge=1, le=_MOST_SPREAD), WHOLE] | None = None
    """In place of `bets`: find the rising ramp of whole bets from 1 to this that has the best `ev` for its `sd`."""
    others: Annotated[int, default(0, ge=0), WHOLE]
    """Players of basic strategy, who play first."""
    bankroll: Annotated[float, Field(gt=0, le=1e12, strict=True), DECIMAL] | None = None
    """In units, for the risk of ruin."""

    def plan(self, most_rounds: int | None = None) -> Plan:
        rules = self.chosen_rules()
        if most_rounds and self.rounds > most_rounds:
            raise Invalid.field("rounds", f"must be {most_rounds} at most here. `blackjack simulate` has no limit")
        if self.bets and self.spread:
            raise Invalid.field("spread", "finds the bets, so it goes in place of bets and not beside them")
        if self.others >= rules.most_boxes:
            raise Invalid.field(
                "others", f"must be {rules.most_boxes - 1} at most, as this shoe serves {rules.most_boxes} boxes"
            )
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
