"""The input field for one bet. The player types an amount, or steps it up and down."""

_ROUND_AMOUNTS = [digits * 10**power for power in range(6) for digits in (1, 2, 5, 10, 15, 25, 75)]


class BetField:
    def __init__(self, minimum: int, maximum: int, amount: int, *, optional: bool = False) -> None:
        """An optional bet may also be 0."""
        self._minimum, self._maximum, self._amount = minimum, maximum, amount
        self._lowest = 0 if optional else minimum
        self._typed = ""

    @property
    def chips(self) -> int:
        return int(self._typed or self._amount)

    def type(self, digit: str) -> None:
        """The first digit replaces the amount. One excess digit is kept, so that a huge bet is refused, not cut."""
        self._typed = (self._typed.lstrip("0") + digit)[: len(str(self._maximum)) + 1]

    def erase(self) -> None:
        """Deletes the last digit typed. With nothing typed, it clears an optional bet."""
        if not self._typed and not self._lowest:
            self._amount = 0
        self._typed = self._typed[:-1]

    def finish_typing(self) -> bool:
        """Makes the typed digits the amount if they are a valid bet, or else discards them and returns False."""
        valid = self.chips == self._lowest or self._minimum <= self.chips <= self._maximum
        self._amount, self._typed = self.chips if valid else self._amount, ""
        return valid

    def step(self, *, up: bool) -> None:
        """Goes to the next round amount or table limit."""
        within_limits = [amount for amount in _ROUND_AMOUNTS if self._minimum < amount < self._maximum]
        steps = [self._lowest, self._minimum, self._maximum, *within_limits]
        higher, lower = [step for step in steps if step > self.chips], [step for step in steps if step < self.chips]
        self._amount = min(higher, default=self._maximum) if up else max(lower, default=self._lowest)
        self._typed = ""
