"""The bets that a seat places on a round, and their validation."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from blackjack.game.box import Box, stake_of
from blackjack.game.money import Money
from blackjack.game.rules import Rules
from blackjack.game.seat import Seat

MAX_BOXES_PER_SEAT = 3
MAX_BANKROLL = 1_000_000_000


class Bet(NamedTuple):
    """The stakes on one box, in whole chips."""

    chips: int | None = None
    """None means the seat's `next_bet`."""
    side_bets: Mapping[str, int] = MappingProxyType({})


ONE_BOX = (Bet(),)
"""The default for a deal: one box, with the seat's `next_bet`."""


class BetError(ValueError):
    """The table does not accept these bets. `box` and `side_bet` say which is wrong, or are None for the whole set."""

    def __init__(self, message: str, box: int | None = None, side_bet: str | None = None) -> None:
        super().__init__(message)
        self.box, self.side_bet = box, side_bet


def check_bankroll(rules: Rules, chips: int) -> None:
    if not rules.betting:
        raise ValueError("a bankroll needs betting: choose a table that has it, or leave the bankroll out")
    if not rules.min_bet <= chips <= MAX_BANKROLL:
        raise ValueError(f"must be from {rules.min_bet}, the smallest bet, to {MAX_BANKROLL} chips")


def new_seat(rules: Rules, bankroll: int | None = None) -> Seat:
    if bankroll is None:
        return Seat(rules.min_stake)
    check_bankroll(rules, bankroll)
    return Seat(rules.min_stake, buy_in=Money.of(bankroll))


def boxes_for(rules: Rules, seat_number: int, seat: Seat, bets: Sequence[Bet], max_boxes: int) -> tuple[Box, ...]:
    """Validate the seat's bets, and open a box for each."""
    if not 1 <= len(bets) <= max_boxes:
        raise BetError(f"{len(bets)} boxes were requested, but a player has at least 1 and at most {max_boxes} here")
    for index, bet in enumerate(bets):
        _check_bet(rules, bet, index)
    boxes = tuple([_open_box(rules, seat_number, seat, bet) for bet in bets])
    if (chips := seat.chips) is not None and (stake := stake_of(boxes)) > chips:
        raise BetError(f"the bets come to {stake.chips}, and the bankroll has {chips.chips} left")
    return boxes


def _check_bet(rules: Rules, bet: Bet, box: int) -> None:
    if bet.chips is not None and bet.chips not in rules.bets:
        raise BetError(f"the bet must be {rules.bet_limits}", box)
    for name, chips in bet.side_bets.items():
        if name not in rules.side_bets:
            offered = ", ".join(rules.side_bets) or "none"
            raise BetError(f"{name} is not offered here. This table's side bets: {offered}", box, name)
        if not 1 <= chips <= rules.max_bet:
            raise BetError(f"the bet on {name} must be a whole number from 1 to {rules.max_bet} chips", box, name)


def _open_box(rules: Rules, seat_number: int, seat: Seat, bet: Bet) -> Box:
    side_bets = [(name, Money.of(bet.side_bets[name])) for name in rules.side_bets if name in bet.side_bets]
    return Box.opened(seat_number, seat.next_bet if bet.chips is None else Money.of(bet.chips), side_bets)
