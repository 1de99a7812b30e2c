"""The form for the next round's bets. It has a betting spot for each box, and for each of a box's side bets."""

from typing import Any, NamedTuple

from blackjack import plain_text as text
from blackjack.cli.terminal.bet import BetField
from blackjack.contract.games import State
from blackjack.contract.seats import undealt_bet


class Spot(NamedTuple):
    box: int
    side_bet: str | None = None
    """None for the box's main bet."""


class Stakes:
    """Starts with the bet that waits for the deal, or else the last round's bets if the bankroll covers them."""

    def __init__(self, state: State) -> None:
        self._state, rules = state, state.rules
        last = {Spot(number): box.bet for number, box in enumerate(state.boxes)}
        last |= {Spot(number, bet.name): bet.bet for number, box in enumerate(state.boxes) for bet in box.side_bets}
        self._chips = state.bankroll
        if seat := undealt_bet(state):
            last = {Spot(0, name): chips for name, chips in seat.side_bets.items()} | {Spot(0): seat.bet or 0}
            self._chips = None if self._chips is None else self._chips + sum(last.values())
        if not last or not self._can_pay(sum(last.values())):
            last = {Spot(0): state.next_bet}
        self._fields: dict[Spot, BetField] = {}
        for spot in (Spot(box, name) for box in range(state.max_boxes) for name in (None, *rules.side_bets)):
            minimum = 1 if spot.side_bet else rules.min_bet
            self._fields[spot] = BetField(minimum, rules.max_bet, last.get(spot, 0), optional=spot != Spot(0))
        self.selected = Spot(0)

    @property
    def field(self) -> BetField:
        """The field of the selected spot."""
        return self._fields[self.selected]

    @property
    def chips(self) -> dict[Spot, int]:
        return {spot: field.chips for spot, field in self._fields.items()}

    @property
    def single_bet(self) -> bool:
        """Whether the first box's main bet is selected, and is the only bet."""
        return self.selected == Spot(0) and sum(self.chips.values()) == self.field.chips

    def move(self, steps: int) -> str | None:
        """Selects another spot. If the present one holds an invalid bet, it stays and returns the error message."""
        if error := self._finish_typing():
            return error
        spots = list(self._fields)
        self.selected = spots[(spots.index(self.selected) + steps) % len(spots)]
        return None

    def validate(self) -> str | None:
        """Returns an error message if these bets cannot be dealt."""
        if error := self._finish_typing():
            return error
        chips = self.chips
        if without_main_bet := [spot.box for spot in chips if chips[spot] and not chips[Spot(spot.box)]]:
            return f"Box {without_main_bet[0] + 1} needs a main bet to go with its side bet."
        if not self._can_pay(total := sum(chips.values())):
            return f"The bets total {total}, but you have only {text.amount_text(self._chips or 0)}."
        return None

    def boxes(self) -> list[dict[str, Any]]:
        """The bets as the `boxes` argument of `Game.deal`."""
        bets = {spot: chips for spot, chips in self.chips.items() if chips}
        return [
            {"bet": bet, "side_bets": {name: bets[Spot(box, name)] for box, name in bets if name and box == spot.box}}
            for spot, bet in bets.items()
            if not spot.side_bet
        ]

    def _finish_typing(self) -> str | None:
        """Accepts the typed amount, or discards it and returns an error message."""
        if self.field.finish_typing():
            return None
        state = self._state
        return f"Side bets are from 1 to {state.rules.max_bet}." if self.selected.side_bet else bet_limits(state)

    def _can_pay(self, chips: int) -> bool:
        return self._chips is None or chips <= self._chips


def bet_limits(state: State) -> str:
    return f"Bets are from {state.rules.min_bet} to {state.rules.max_bet}."
