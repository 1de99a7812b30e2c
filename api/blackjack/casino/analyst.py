"""Odds on request. A hint has a queue of its own, so it never waits behind whole shoes and reviews."""

from typing import TYPE_CHECKING, NamedTuple

from blackjack import odds
from blackjack.casino.queue import FairQueue
from blackjack.casino.refusals import NoDecision
from blackjack.game.cards import Copies, Counts, values_of
from blackjack.game.game import Game
from blackjack.game.rules import Rules
from blackjack.game.situation import Situation, situation_in

if TYPE_CHECKING:
    from blackjack.odds.basic import BasicStrategy


class Outlook(NamedTuple):
    shoe: odds.ShoeOdds
    basic_ev: float
    side_bets: dict[str, odds.SideBetOdds]
    """Those on offer."""


class Analyst:
    def __init__(self) -> None:
        self.hints = FairQueue("requests for odds", places=256)
        self.studies = FairQueue("analyses and reviews", places=32)

    async def hand(self, situation: Situation) -> odds.Odds:
        return await self.hints.run(odds.hand_odds, situation)

    async def shoe(self, rules: Rules, unseen: Counts) -> tuple[odds.ShoeOdds, float]:
        """With the value by basic strategy."""
        return await self.studies.run(_shoe, rules, unseen)

    async def basic_strategy(self, rules: Rules) -> "BasicStrategy":
        """A whole room may be waiting for it, so it goes with the hints."""
        return await self.hints.run(odds.basic_strategy, rules)

    async def side_bets(self, rules: Rules, unseen: Copies) -> dict[str, odds.SideBetOdds]:
        return await self.studies.run(odds.side_bet_odds, rules, unseen)

    async def outlook(self, game: Game) -> Outlook | None:
        """None where the shoe is too small to be analysed."""
        unseen = game.shoe_for_deal()
        return await self.studies.run(_outlook, game.rules, unseen) if sum(unseen) >= odds.FEWEST_UNSEEN else None


def decision_in(game: Game, seat: int) -> Situation:
    if (phase := game.phase_of(seat)) == "waiting":
        raise NoDecision("This seat has no decision to make: it is waiting for others.")
    if not game.round or phase in ("ready", "finished"):
        raise NoDecision("There is no decision to make between rounds. Deal first.")
    return situation_in(game.rules, game.round)


def _shoe(rules: Rules, unseen: Counts) -> tuple[odds.ShoeOdds, float]:
    return odds.shoe_odds(rules, unseen), odds.basic_value(rules, unseen)


def _outlook(rules: Rules, unseen: Copies) -> Outlook:
    side_bets = {name: odds.side_bet_odds(rules, unseen)[name] for name in rules.side_bets}
    return Outlook(*_shoe(rules, values_of(unseen)), side_bets)
