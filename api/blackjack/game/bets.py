"""What a seat asks to stake on a round, and whether it may."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from blackjack.game.box import Box, stake_of
from blackjack.game.money import Money
from blackjack.game.rules import Rules
from blackjack.game.seat import Seat

MOST_BOXES_OF_A_SEAT = 3
MOST_BANKROLL = 1_000_000_000


class Bet(NamedTuple):
    """The stakes on one box, in whole chips."""

    chips: int | None = None
    """Without it, the seat's `next_bet`."""
    side_bets: Mapping[str, int] = MappingProxyType({})


ONE_BOX = (Bet(),)
"""What a deal stakes if it names nothing."""


class BetError(ValueError):
    """Bets that the table does not take. It says which box and side bet are at fault, unless they all are."""

    def __init__(self, message: str, box: int | None = None, side_bet: str | None = None) -> None:
        super().__init__(message)
        self.box, self.side_bet = box, side_bet


def check_bankroll(rules: Rules, chips: int) -> None:
    if not rules.betting:
        raise ValueError("a bankroll needs betting: choose a table that has it, or leave the bankroll out")
    if not rules.min_bet <= chips <= MOST_BANKROLL:
        raise ValueError(f"must be from {rules.min_bet}, the smallest bet, to {MOST_BANKROLL} chips")


def new_seat(rules: Rules, bankroll: int | None = None) -> Seat:
    if bankroll is None:
        return Seat(rules.least_stake)
    check_bankroll(rules, bankroll)
    return Seat(rules.least_stake, buy_in=Money.of(bankroll))


def boxes_for(rules: Rules, number: int, seat: Seat, bets: Sequence[Bet], most: int) -> tuple[Box, ...]:
    """The boxes that these bets open for the seat with this number."""
    if not 1 <= len(bets) <= most:
        raise BetError(f"{len(bets)} boxes are asked for, and a player has at least 1 and at most {most} here")
    for place, bet in enumerate(bets):
        _check(rules, bet, place)
    boxes = tuple([_opened(rules, number, seat, bet) for bet in bets])
    if (chips := seat.chips) is not None and (stake := stake_of(boxes)) > chips:
        raise BetError(f"the bets come to {stake.chips}, and the bankroll has {chips.chips} left")
    return boxes


def _check(rules: Rules, bet: Bet, place: int) -> None:
    if bet.chips is not None and bet.chips not in rules.bets:
        raise BetError(f"the bet must be {rules.bet_limits}", place)
    for name, chips in bet.side_bets.items():
        if name not in rules.side_bets:
            offered = ", ".join(rules.side_bets) or "none"
            raise BetError(f"{name} is not offered here. This table's side bets: {offered}", place, name)
        if not 1 <= chips <= rules.max_bet:
            raise BetError(f"the bet on {name} must be a whole number from 1 to {rules.max_bet} chips", place, name)


def _opened(rules: Rules, number: int, seat: Seat, bet: Bet) -> Box:
    side_bets = [(name, Money.of(bet.side_bets[name])) for name in rules.side_bets if name in bet.side_bets]
    return Box.opened(number, seat.next_bet if bet.chips is None else Money.of(bet.chips), side_bets)
