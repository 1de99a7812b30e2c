"""The rules of one listed game, from the cells of its row."""

import re
from collections.abc import Collection
from dataclasses import replace

from blackjack.game.rules import RULES, Rules
from blackjack.inputs.base import InvalidInput, validated
from blackjack.inputs.files.text import located, quoted
from blackjack.inputs.numbers import plain, read_number, read_share
from blackjack.inputs.rule_string import read_penetration, read_rule_string
from blackjack.inputs.tables import TableRequest

_YES_OR_NO = {
    # The titles of a column for one rule, and the words for a yes and a no in it. It may also hold a word itself.
    "H17, Hit soft 17, Hits soft 17, Dealer hits soft 17": ("H17", "S17"),
    "S17, Stands on soft 17": ("S17", "H17"),
    "DAS, DS, Double after split": ("DAS", "NDAS"),
    "RSA, Resplit aces": ("RSA", "NRSA"),
    "HSA, Hit split aces": ("HSA", "hit_split_aces=false"),
    "Surrender, LS, Late surrender, Surr": ("LS", "NS"),
    "ES, Early surrender": ("ES", ""),
    "ENHC, No hole card": ("ENHC", "hole_card=true"),
    "Hole card, Peek": ("hole_card=true", "ENHC"),
    "CSM": ("CSM", ""),
}
_WORDS_ONLY = ("Soft 17, H17/S17, S17/H17", "Payout, Pays, Blackjack pays, BJ pays, BJ payout, BJ", "Double, Doubling")
RULE_COLUMNS = {titles.partition(",")[0]: titles for titles in (*_YES_OR_NO, *_WORDS_ONLY)}
_ANSWERS = {titles.partition(",")[0]: words for titles, words in _YES_OR_NO.items()}
_YES, _NO = ("y", "yes", "true", "1", "x", "✓", "✔"), ("n", "no", "false", "0", "-", "none")
_IN_A_COLUMN = {"late": "LS", "early": "ES", "any": "DOA", "any two": "DOA", "9-11": "D9", "10-11": "D10"}
_IN_A_COLUMN |= {"1.5": "3:2", "1.2": "6:5"}

_HIGHEST_BET = max(RULES["max_bet"].range or ())
_SAME_SHARE = 0.01
"""Two columns may give the penetration, each rounded in its own way."""


def read_rules(cells: dict[str, str], table: str | None, penetration_in_decks: bool) -> Rules:
    cells = cells | _limits(cells)
    words = ["" if plain(cells.get("rules", "")) in _NO else cells.get("rules", "")]
    words += [_word(column, cells[column]) for column in RULE_COLUMNS if cells.get(column)]
    if decks := cells.get("decks"):
        words.append(decks if is_rule_string(decks) else f"{number_in(decks, 'Decks', 1, 8)}D")
    for rule, title in (("min_bet", "Min"), ("max_bet", "Max")):
        if cells.get(rule):
            words.append(f"{rule}={number_in(cells[rule], title, 1, _HIGHEST_BET)}")
    stated = read_rule_string("; ".join(words))
    cuts = _cuts(cells, penetration_in_decks)
    _check_gaps(cells, [*stated, *(["penetration"] if cuts else [])], table)
    if "max_bet" not in stated and not table:
        words.append(f"max_bet={_HIGHEST_BET}")
    rules = _validated(table, "; ".join(words))
    if not rules.betting:
        raise ValueError("this table has no bets, so there is nothing to plan")
    shares = [rules.penetration] if "penetration" in stated else []
    shares += [0.0 if cut == "csm" else read_penetration(cut).share_with(rules.decks) for cut in cuts]
    if shares and max(shares) - min(shares) > _SAME_SHARE:
        raise ValueError(f"the penetration is given as both {min(shares):.0%} and {max(shares):.0%}: keep one of them")
    return replace(rules, penetration=shares[0]) if shares else rules


def is_rule_string(text: str) -> bool:
    try:
        return bool(read_rule_string(text))
    except ValueError:
        return False


def number_in(cell: str, title: str, low: int, high: int, *, whole: bool = True) -> float:
    with located(title):
        number = read_number(cell)
    if not low <= number <= high or (whole and not isinstance(number, int)):
        raise ValueError(f"{title} must be a {'whole ' * whole}number from {low} to {high:,}, and not {quoted(cell)}")
    return number


def _limits(cells: dict[str, str]) -> dict[str, str]:
    """Min and Max, from one cell such as `$25-$2,000`."""
    if "limits" not in cells or cells.get("min_bet") or cells.get("max_bet"):
        return {}
    limits = re.split(r"-|/|\bto\b", plain(cells["limits"]))
    if len(limits) != 2:
        raise ValueError(f"Limits must be a minimum and a maximum, as in 25-2000, and not {quoted(cells['limits'])}")
    return {"min_bet": limits[0], "max_bet": limits[1]}


def _word(column: str, cell: str) -> str:
    if column in _ANSWERS and plain(cell) in (*_YES, *_NO):
        return _ANSWERS[column][plain(cell) in _NO]
    word = _IN_A_COLUMN.get(plain(cell)) or re.sub(r"(?<=\d) to (?=\d)", ":", plain(cell))  # as in `3 to 2`
    with located(column):
        read_rule_string(word)
    return word


def _cuts(cells: dict[str, str], penetration_in_decks: bool) -> list[str]:
    """The columns Cut and Penetration, as a rule string would have them."""
    cut, dealt = plain(cells.get("cut", "")), plain(cells.get("penetration", "")).replace(",", ".")
    if re.search(r"\d ?[%/]", cut):
        raise ValueError(f"Cut is the decks cut off, as in 1.5. Put {quoted(cut)} in a column called Penetration")
    if cut not in ("", "csm"):
        with located("Cut"):
            decks = read_share(cut)
        if not 0 <= decks <= 8:
            raise ValueError(f"Cut is the decks cut off, as in 1.5, and cannot be {quoted(cut)}")
        cut = f"cut {decks:g}"
    if re.fullmatch(r"\d{0,9}\.?\d{1,20}", dealt):
        number = float(dealt)
        if number <= 8 and penetration_in_decks:
            raise ValueError(
                f"Penetration {quoted(dealt)} could be the decks dealt or the decks cut off. "
                "Write it as in 75% or 4.5/6, or call the column Cut"
            )
        dealt = f"{number if number > 8 else 100 * number:g}%"
    if dealt not in ("", "csm"):
        with located("Penetration"):
            read_penetration(dealt)
    return [text for text in (cut, dealt) if text]


def _check_gaps(cells: dict[str, str], stated: Collection[str], table: str | None) -> None:
    """Reject missing figures: a default among other rows' real ones would misplace the game in a ranking."""
    if "min_bet" not in (*stated, *cells) and not table:
        raise ValueError("there is no minimum bet: add a column called Min")
    columns = {"min_bet": "Min", "max_bet": "Max"}
    columns |= {} if table else {"decks": "Decks", "cut": "Cut", "penetration": "Penetration"}
    for column, title in columns.items():
        if column in cells and ("penetration" if column == "cut" else column) not in stated:
            raise ValueError(f"{title} is empty")


def _validated(table: str | None, text: str) -> Rules:
    try:
        return validated(TableRequest, {"table": table, "rules": text}).chosen_rules()
    except InvalidInput as invalid:
        error = invalid.errors[0]
        raise ValueError(f"{error['field'].partition('.')[2]} {error['message']}".strip()) from None
