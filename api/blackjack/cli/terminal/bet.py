"""The bet for the next round, as it is typed or stepped."""

from blackjack.contract.games import State

_STEPS = [digits * 10**power for power in range(6) for digits in (1, 2, 5, 10, 15, 25, 75)]


class Bet:
    def __init__(self, state: State) -> None:
        self._least, self._most, self._proposed = state.rules.min_bet, state.rules.max_bet, state.next_bet
        self._typed = ""

    @property
    def chips(self) -> int:
        return int(self._typed or self._proposed)

    @property
    def allowed(self) -> bool:
        return self._least <= self.chips <= self._most

    def type(self, digit: str) -> None:
        """The first digit replaces the proposed bet. One digit too many is kept, so that the bet is refused."""
        self._typed = (self._typed.lstrip("0") + digit)[: len(str(self._most)) + 1]

    def erase(self) -> None:
        self._typed = self._typed[:-1]

    def forget(self) -> None:
        self._typed = ""

    def step(self, *, up: bool) -> None:
        steps = [self._least, self._most, *(step for step in _STEPS if self._least < step < self._most)]
        higher, lower = [step for step in steps if step > self.chips], [step for step in steps if step < self.chips]
        self._proposed = min(higher, default=self._most) if up else max(lower, default=self._least)
        self.forget()
