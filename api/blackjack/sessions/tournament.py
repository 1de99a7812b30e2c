"""A tournament: who is in it, when it deals and who plays first, how the seats rank, and what its bots bet."""

from typing import Literal, NamedTuple

from blackjack.game.game import Game
from blackjack.game.money import NOTHING, Money
from blackjack.game.rules import Rules
from blackjack.sessions.common import Identity, Person

MAX_ROUNDS = 200
MIN_ENTRANTS = 2
_LAST_ROUNDS = 5
_AWAY_BETTING_SECONDS = 5
"""The betting time for a player who is away. They are dealt into every round, so they need a gap to return in."""


class Entrant(NamedTuple):
    seat: int
    who: Identity | None
    """None for a bot."""
    chips: Money
    """After the last finished round."""
    out: int = 0
    """0 while they are in. Otherwise, the later they went out, the higher it is."""
    left: bool = False


class Tournament(NamedTuple):
    rounds: int
    chips: int
    state: Literal["gathering", "playing", "finished"] = "gathering"
    entrants: tuple[Entrant, ...] = ()
    """In the order of their seats."""
    played: int = 0
    """How many rounds have been finished."""
    last_first_seat: int = -1
    """The seat that played first in the latest round that was dealt."""

    @property
    def still_in(self) -> dict[int, Entrant]:
        return {entrant.seat: entrant for entrant in self.entrants if not entrant.out}

    @property
    def is_decided(self) -> bool:
        return self.played == self.rounds or len(self.still_in) < MIN_ENTRANTS

    @property
    def in_last_rounds(self) -> bool:
        return self.state == "playing" and self.rounds - self.played <= _LAST_ROUNDS

    @property
    def next_first_seat(self) -> int:
        seats = self.still_in
        return next((seat for seat in seats if seat > self.last_first_seat), min(seats))

    def standings(self) -> list[tuple[int, Entrant]]:
        """Each entrant with their place, best first. Leaving with many chips ranks below staying with few."""
        ranked = sorted(self.entrants, key=_rank)
        ranks = [_rank(entrant) for entrant in ranked]
        return [(ranks.index(_rank(entrant)) + 1, entrant) for entrant in ranked]

    def behind(self, seat: int) -> Money:
        """How far a seat that is still in is from the leader."""
        still_in = self.still_in
        return max(entrant.chips for entrant in still_in.values()) - still_in[seat].chips

    def deal_time(self, people: dict[int, Person], betting_since: float, turn_seconds: int) -> float:
        """When the next round is dealt. The clock runs even before the first bet, so a tournament always ends."""
        bettors = [people[seat] for seat in self.still_in.keys() & people]
        bets = [person.bet_at for person in bettors if person.bet_at is not None]
        if len(bets) == len(bettors):
            return max(bets, default=betting_since)
        if not bets or any(person.is_awaited for person in bettors):
            return betting_since + turn_seconds
        return max(*bets, betting_since + min(turn_seconds, _AWAY_BETTING_SECONDS))

    def bots_bets(self, rules: Rules) -> dict[int, int]:
        """By seat."""
        return {seat: self.bot_bet(seat, rules) for seat, entrant in self.still_in.items() if not entrant.who}

    def bot_bet(self, seat: int, rules: Rules) -> int:
        """The minimum, but in the last rounds a bot that trails bets enough to pass a leader who wins a minimum bet."""
        behind = self.behind(seat) if self.in_last_rounds else NOTHING
        if not behind:
            return rules.min_bet
        enough = behind + rules.min_stake.times(2)
        return min(int(min(enough, self.still_in[seat].chips).chips), rules.max_bet)

    def started(self, occupants: dict[int, Identity | None]) -> "Tournament":
        entrants = [Entrant(seat, occupants[seat], Money.of(self.chips)) for seat in sorted(occupants)]
        return Tournament(self.rounds, self.chips, "playing", tuple(entrants))

    def after_round(self, game: Game) -> "Tournament":
        entrants, order = [], self._next_out
        for entrant in self.entrants:
            chips = game.seats[entrant.seat].chips
            assert chips is not None
            out = entrant.out or (order if chips < game.rules.min_stake else 0)
            entrants.append(entrant._replace(chips=chips, out=out))
        return self._replace(entrants=tuple(entrants), played=self.played + 1)

    def without(self, seat: int) -> "Tournament":
        """Mark the seat's entrant as having left. That does not change a finished tournament's places."""
        order = self._next_out if self.state == "playing" else 0
        entrants = [one._replace(out=one.out or order, left=True) if one.seat == seat else one for one in self.entrants]
        return self._replace(entrants=tuple(entrants))

    @property
    def _next_out(self) -> int:
        return 1 + max(entrant.out for entrant in self.entrants)


def _rank(entrant: Entrant) -> tuple[bool, int, Money]:
    return bool(entrant.out), -entrant.out, -entrant.chips
