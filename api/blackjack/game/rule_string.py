"""The words in which game listings state rules, such as `6D H17 DAS LS 75%`. `inputs/rule_string.py` reads them."""

from dataclasses import asdict, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from blackjack.game.rules import RULES, Rules
from blackjack.game.tables import TABLES

LISTED_TABLE = "vegas-strip"
LISTED_RULES = replace(TABLES[LISTED_TABLE].rules, double_after_split=False, resplit_aces=False, surrender=False)
"""What a listing assumes where it is silent."""

_ALWAYS_SHOWN = ("decks", "dealer_hits_soft_17")
WORDS: dict[str, dict[str, Any]] = {
    **{f"{decks}D": {"decks": decks} for decks in range(1, 9)},
    "H17": {"dealer_stands_on": 17, "dealer_hits_soft_17": True},
    "S17": {"dealer_stands_on": 17, "dealer_hits_soft_17": False},
    **{pays: {"blackjack_pays": pays} for pays in RULES["blackjack_pays"].choices or () if pays},
    "DOA": {"double": "any"},
    "D9": {"double": "9-11"},
    "D10": {"double": "10-11"},
    "DAS": {"double_after_split": True},
    "NDAS": {"double_after_split": False},
    "RSA": {"resplit_aces": True},
    "NRSA": {"resplit_aces": False},
    "HSA": {"hit_split_aces": True},
    **{f"SPL{splits}": {"max_hands": splits + 1} for splits in range(1, 4)},
    "LS": {"surrender": True, "surrender_timing": "late"},
    "ES": {"surrender": True, "surrender_timing": "early"},
    "ES10": {"surrender": True, "surrender_timing": "early_ten"},
    "NS": {"surrender": False},
    "ENHC": {"hole_card": False},
    "OBO": {"hole_card": False, "original_bets_only": True},
    "CSM": {"penetration": 0.0},
}
SYNONYMS = {"SD": "1D", "DD": "2D", "DS": "DAS", "DA2": "DOA", "NLS": "NS"}


@lru_cache(256)
def rule_string(rules: Rules, base: Rules = LISTED_RULES) -> str:
    """The text that turns `base` into the same game as `rules`."""
    wanted, stated, words = asdict(_with_timing(rules, base)), asdict(base), []
    for word, settings in WORDS.items():
        is_news = any(name in _ALWAYS_SHOWN or stated[name] != value for name, value in settings.items())
        if is_news and settings.items() <= wanted.items():
            words.append(word)
            stated |= settings
    if rules.penetration:
        words.append(_penetration(rules))
    changed = [name for name in RULES if name != "penetration" and stated[name] != wanted[name]]
    return " ".join([*words, *(f"{name}={value_text(wanted[name])}" for name in changed)])


def value_text(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(value) or "none"
    return "null" if value is None else str(value).lower()


def _with_timing(rules: Rules, base: Rules) -> Rules:
    """A word for surrender always states its timing, and without surrender the timing means nothing."""
    usual: Any = "late" if rules.hole_card else "early"
    return replace(
        rules, surrender_timing=(rules.surrender_timing or usual) if rules.surrender else base.surrender_timing
    )


def _penetration(rules: Rules) -> str:
    percent, cut = f"{100 * rules.penetration:.4g}", f"{rules.decks * (1 - rules.penetration):.3g}"
    if float(Fraction(percent) / 100) == rules.penetration:
        return f"{percent}%"
    if float(1 - Fraction(cut) / rules.decks) == rules.penetration:
        return f"cut {cut}"
    return f"penetration={rules.penetration}"
