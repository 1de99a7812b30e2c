"""Teaching: what each decision cost, the count, and hands to practise on."""

from typing import Literal

Standard = Literal["perfect", "basic", "counting"]
"""What a move may be, besides the best: nothing else, basic strategy's, or that of basic strategy with index plays."""
PracticeKind = Literal["any", "hard", "soft", "pairs", "close", "indices"]
