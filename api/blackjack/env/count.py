"""The count in an observation. It is carried from round to round, since counting the shoe at each step is slow."""

from blackjack.env.observations import MAX_COUNT
from blackjack.game.counting import System
from blackjack.game.pack import Pack
from blackjack.game.round import Round


class Counter:
    def __init__(self, system: System, pack: Pack) -> None:
        self._tags = (0, *system.halves)
        self._scales = [system.scale(pack, unseen).as_integer_ratio() for unseen in range(pack.size + 1)]
        self._start = self._at_deal = system.start(pack)

    def start_shoe(self) -> None:
        self._at_deal = self._start

    def carry_over(self, finished_round: Round) -> None:
        self._at_deal = self._running(finished_round)

    def count(self, round_: Round, cards_left: int) -> int:
        # The hole card counts as unseen, so the count reveals nothing about it.
        numerator, denominator = self._scales[cards_left + (round_.hole is not None)]
        count = self._running(round_) * numerator // denominator
        return count if abs(count) <= MAX_COUNT else MAX_COUNT if count > 0 else -MAX_COUNT

    def _running(self, round_: Round) -> int:
        """In half points. A refill puts back every card that is not on the table."""
        running, tags = self._at_deal if round_.seen_at_refill is None else self._start, self._tags
        for card in round_.seen:
            running += tags[card.value]
        return running
