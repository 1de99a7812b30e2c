"""Amounts of chips."""

from dataclasses import dataclass

_TENTHS = 10


@dataclass(frozen=True, slots=True, order=True)
class Money:
    """Stored in tenths of a chip, so that every payout is an integer. Arithmetic with plain numbers is a TypeError."""

    tenths: int = 0

    @classmethod
    def of(cls, chips: int) -> "Money":
        return cls(chips * _TENTHS)

    @property
    def chips(self) -> int | float:
        return self.tenths / _TENTHS if self.tenths % _TENTHS else self.tenths // _TENTHS

    @property
    def whole(self) -> "Money":
        """Rounded down to whole chips."""
        return Money.of(self.tenths // _TENTHS)

    def times(self, numerator: int, denominator: int = 1) -> "Money":
        tenths, rest = divmod(self.tenths * numerator, denominator)
        if rest:
            raise ArithmeticError(f"{numerator}/{denominator} of {self.chips} chips cannot be paid exactly")
        return Money(tenths)

    def __add__(self, other: "Money") -> "Money":
        return Money(self.tenths + other.tenths) if isinstance(other, Money) else NotImplemented

    def __sub__(self, other: "Money") -> "Money":
        return Money(self.tenths - other.tenths) if isinstance(other, Money) else NotImplemented

    def __neg__(self) -> "Money":
        return Money(-self.tenths)

    def __bool__(self) -> bool:
        return bool(self.tenths)


NOTHING = Money()
ONE_CHIP = Money.of(1)
