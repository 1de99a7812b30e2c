"""The stakes for the next round: a spot for each box's bet, and for each side bet beside it."""

from typing import NamedTuple

from blackjack import plain_text as text
from blackjack.cli.terminal.bet import Bet
from blackjack.contract.games import State


class Spot(NamedTuple):
    box: int
    side_bet: str | None = None


class Stakes:
    """They start as the last round's, if those can still be paid for."""

    def __init__(self, state: State) -> None:
        self._state, rules = state, state.rules
        last = {Spot(number): box.bet for number, box in enumerate(state.boxes)}
        last |= {Spot(number, bet.name): bet.bet for number, box in enumerate(state.boxes) for bet in box.side_bets}
        if not last or not self._can_pay(sum(last.values())):
            last = {Spot(0): state.next_bet}
        spots = [Spot(box, name) for box in range(state.max_boxes) for name in (None, *rules.side_bets)]
        self._bets = {
            spot: Bet(1 if spot.side_bet else rules.min_bet, rules.max_bet, last.get(spot, 0), optional=spot != Spot(0))
            for spot in spots
        }
        self.spot = Spot(0)

    @property
    def bet(self) -> Bet:
        """On the spot that keys go to."""
        return self._bets[self.spot]

    @property
    def chips(self) -> dict[Spot, int]:
        return {spot: bet.chips for spot, bet in self._bets.items()}

    @property
    def plain(self) -> bool:
        """Whether there is nothing to it but the first box's bet."""
        return self.spot == Spot(0) and sum(self.chips.values()) == self.bet.chips

    def move(self, steps: int) -> str | None:
        """Go to another spot, or say why this one cannot be left."""
        if fault := self._refuse_typing():
            return fault
        self.bet.keep()
        spots = list(self._bets)
        self.spot = spots[(spots.index(self.spot) + steps) % len(spots)]
        return None

    def fault(self) -> str | None:
        """Why the table would not take them."""
        if fault := self._refuse_typing():
            return fault
        self.bet.keep()
        chips = self.chips
        if lone := [spot.box for spot in chips if chips[spot] and not chips[Spot(spot.box)]]:
            return f"Box {lone[0] + 1} needs a bet beside its side bet."
        if not self._can_pay(whole := sum(chips.values())):
            return f"The bets come to {whole}, and you have {text.amount_text(self._state.bankroll or 0)}."
        return None

    def boxes(self) -> list[dict[str, object]]:
        """As `deal` takes them."""
        staked = {spot: chips for spot, chips in self.chips.items() if chips}
        return [
            {"bet": bet, "side_bets": {name: staked[Spot(of, name)] for of, name in staked if name and of == spot.box}}
            for spot, bet in staked.items()
            if not spot.side_bet
        ]

    def _refuse_typing(self) -> str | None:
        if self.bet.allowed:
            return None
        self.bet.forget()
        rules = self._state.rules
        return f"Side bets are from 1 to {rules.max_bet}." if self.spot.side_bet else limits(self._state)

    def _can_pay(self, chips: int) -> bool:
        return self._state.bankroll is None or chips <= self._state.bankroll


def limits(state: State) -> str:
    return f"Bets are from {state.rules.min_bet} to {state.rules.max_bet}."
