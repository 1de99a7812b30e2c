"""Estimates as text, in no more digits than their margins justify."""

import math

_MAX_DECIMALS = 6


def rounded(value: float, margin: float, sign: str = "") -> str:
    """Round to the margin's first digit, or to its second if the first is a 1 or a 2. `sign` may be `+`."""
    decimals = min(-math.floor(math.log10(margin / 3)), _MAX_DECIMALS) if margin > 0 else 0
    return f"{round(value, decimals):{sign}z,.{max(decimals, 0)}f}"


def percentage(chance: float, margin: float) -> str:
    """Never shows 0% or 100% for what is only close to it."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.99 < chance < 1:
        return "over 99%"
    return f"{rounded(100 * chance, 100 * min(max(margin, 0.003), chance, 1 - chance))}%"
