"""The chips on one spot, as they are typed or stepped."""

_STEPS = [digits * 10**power for power in range(6) for digits in (1, 2, 5, 10, 15, 25, 75)]


class Bet:
    def __init__(self, least: int, most: int, proposed: int, *, optional: bool = False) -> None:
        """An optional one may also be 0."""
        self._least, self._most, self._proposed = least, most, proposed
        self._lowest = 0 if optional else least
        self._typed = ""

    @property
    def chips(self) -> int:
        return int(self._typed or self._proposed)

    @property
    def allowed(self) -> bool:
        return self.chips == self._lowest or self._least <= self.chips <= self._most

    def type(self, digit: str) -> None:
        """The first digit replaces the proposed bet. One digit too many is kept, so that the bet is refused."""
        self._typed = (self._typed.lstrip("0") + digit)[: len(str(self._most)) + 1]

    def erase(self) -> None:
        """With nothing typed, it takes an optional bet back."""
        if not self._typed and not self._lowest:
            self._proposed = 0
        self._typed = self._typed[:-1]

    def keep(self) -> None:
        """What was typed is done with, so that the next digit starts afresh."""
        self._proposed, self._typed = self.chips, ""

    def forget(self) -> None:
        self._typed = ""

    def step(self, *, up: bool) -> None:
        steps = [self._lowest, self._least, self._most, *(step for step in _STEPS if self._least < step < self._most)]
        higher, lower = [step for step in steps if step > self.chips], [step for step in steps if step < self.chips]
        self._proposed = min(higher, default=self._most) if up else max(lower, default=self._lowest)
        self.forget()
