"""A list of games, with a row for each: `Casino,Decks,Cut,Min,Max,Players,Rules`."""

import re
from dataclasses import replace
from itertools import pairwise

from blackjack.contract.files import GameList, LineProblem, ListedGame
from blackjack.game.rule_string import WORDS, rule_string
from blackjack.game.rules import Rules
from blackjack.game.tables import TABLES, VARIANTS
from blackjack.inputs.base import match_name
from blackjack.inputs.files.game_rules import RULE_COLUMNS, is_rule_string, number_in, read_rules
from blackjack.inputs.files.records import Layout, Record
from blackjack.inputs.files.text import checked, quoted
from blackjack.inputs.numbers import plain
from blackjack.inputs.suggestions import letters_of

MAX_GAMES, _MAX_NAME_LENGTH, _MAX_ROUNDS_PER_HOUR = 500, 80, 10_000

_TITLES = {
    "casino": "Casino, Casinos, Casino name, Venue, Property",
    "name": "Name",
    "game": "Game, Game name, Game type",
    "table": "Table",
    "decks": "Decks, Deck, Dks, Number of decks, No. of decks, # of decks, Num decks",
    "cut": "Cut, Cut off, Decks cut, Decks cut off, Cut card",
    "penetration": "Penetration, Pen, Deck penetration, Dealt",
    "min_bet": "Min, Minimum, Min bet, Minimum bet, Table min, Table minimum, Min stake",
    "max_bet": "Max, Maximum, Max bet, Maximum bet, Table max, Table maximum, Max stake",
    "limits": "Limits, Limit, Table limits, Bet limits, Min-max, Stakes",
    "players": "Players, Player count, Number of players, No. of players, # of players, Num players, Avg players",
    "others": "Others, Other players",
    "rounds_per_hour": "Rounds per hour, Rounds/hour, Rounds/hr, Rounds an hour, RPH, Hands per hour, Hands/hour, "
    "Hands/hr, HPH, Speed, Pace",
    "rules": "Rules, Rule, Rule string, Rule set, House rules, Table rules, Rules/notes, Conditions",
}
_VARIANTS = [table.name for table in TABLES.values() if table.group == VARIANTS]
_VARIANT_WORDS = re.compile("spanish|free ?-?bet|exposure|europe|switch|pontoon|super ?fun")
_SUBSTITUTES = [
    ["decks"],
    ["cut", "penetration"],
    ["min_bet", "limits"],
    ["max_bet", "limits"],
    ["players", "others"],
    ["rounds_per_hour"],
    ["rules"],
]
_LAYOUT = Layout("Casino,Decks,Cut,Min,Max,Players,Rules", _TITLES | RULE_COLUMNS, _SUBSTITUTES)


def read_games(text: str) -> GameList:
    records = list(_LAYOUT.records(checked(text)))
    if not records:
        raise ValueError("there are no games below the header")
    if len(records) > MAX_GAMES:
        raise ValueError(f"line {records[MAX_GAMES].row.line}: a list may have at most {MAX_GAMES} games")
    in_decks = any(map(_has_penetration_in_decks, records))
    listed = GameList([], [])
    for record in records:
        try:
            listed.games.append(_unless_repeated(_game(record, in_decks), listed.games))
        except ValueError as error:
            listed.problems.append(LineProblem(record.row.line, str(error)))
    return listed


def _has_penetration_in_decks(record: Record) -> bool:
    """Whether this row or its header gives the penetration in decks. If so, 0.8 in any row is not a share."""
    if (position := record.header.positions.get("penetration")) is None:
        return False
    cell, title = record.row.cell(position), record.header.row.cell(position)
    return bool(re.fullmatch(r"[1-8]([.,]\d*)?", cell)) or "decks" in plain(title)


def _game(record: Record, penetration_in_decks: bool) -> ListedGame:
    cells = _cells(record)
    name = _name(cells) or f"Line {record.row.line}"
    if plain(name) in ("total", "totals", "sum", "average") or len([cell for cell in record.row.cells if cell]) == 1:
        raise ValueError(f"{quoted(next(filter(None, record.row.cells)))} is not a game")
    table = match_name("table", cells["table"], TABLES) if cells.get("table") else None
    rules = read_rules(cells, table, penetration_in_decks)
    return ListedGame(
        line=record.row.line,
        name=name,
        table=table,
        rules=_rule_string(rules, table),
        others=_others(cells, rules),
        rounds_per_hour=_rounds_per_hour(cells),
        max_spread=rules.max_bet // rules.min_bet,
    )


def _cells(record: Record) -> dict[str, str]:
    cells, last = record.cells, len(record.header.row.cells) - 1
    # Rules are often typed with commas and no quotes, which is safe in the last column.
    if record.header.positions.get("rules") == last and is_rule_string(rest := ", ".join(record.row.cells[last:])):
        cells["rules"] = rest
    else:
        record.check_width()
    _check_stray_cells(record, cells)
    return cells | _from_game(cells)


def _from_game(cells: dict[str, str]) -> dict[str, str]:
    """The table or the rules that the column Game states. Raises if a plain name seems to imply rules."""
    game = re.sub(r"\bblackjack\b", "", plain(cells.get("game", "")))
    if is_rule_string(game):
        return {"rules": f"{game} {cells.get('rules', '')}"}
    if cells.get("table"):
        return {}
    for name in _VARIANTS:
        if letters_of(game) == letters_of(name):
            return {"table": name}
    if _rule_words(game) or _VARIANT_WORDS.search(game):
        raise ValueError(
            f"the game {quoted(cells['game'])} seems to have rules of its own: put them under Rules or Table"
        )
    return {}


def _rule_words(text: str) -> set[str]:
    return WORDS.keys() & set(re.split("[ ,;()]", text.upper()))


def _check_stray_cells(record: Record, cells: dict[str, str]) -> None:
    """Reject a cell that would be misread or ignored: half of a number, or rules outside their column."""
    known = record.header.positions.values()
    for position, (before, cell) in enumerate(pairwise(record.row.cells), 1):
        if position - 1 in known and re.fullmatch(r"\D?\d{1,3},0\d\d", f"{before},{cell}"):
            raise ValueError(f'{before},{cell} is split at its comma: put quotes around it, as in "$2,000"')
    for position, (title, cell) in enumerate(zip(record.header.row.cells, record.row.cells, strict=False)):
        if not cell or position in known:
            continue
        if "rules" not in cells and _rule_words(cell):
            raise ValueError(f"{quoted(cell)} looks like rules: call its column Rules, or add such a column")
        # Notes may mention a rule, and two letters may be a state or a country.
        if title.upper() in WORDS or (len(cell) > 2 and _rule_words(cell) and is_rule_string(cell)):
            raise ValueError(f"{quoted(cell)} under {quoted(title)} looks like a rule: move it to the column Rules")
    if cells.get("rules", "").isdecimal():
        raise ValueError(
            f"Rules is only the number {quoted(cells['rules'])}. "
            'If a cell before it has a comma, put quotes around that, as in "$2,000"'
        )


def _name(cells: dict[str, str]) -> str:
    name = ", ".join(cells[column] for column in ("casino", "name", "game") if cells.get(column))
    return name if len(name) <= _MAX_NAME_LENGTH else name[: _MAX_NAME_LENGTH - 1] + "…"


def _rule_string(rules: Rules, table: str | None) -> str:
    """A rule string that gives these rules both with and without `table`."""
    words = rule_string(rules).split()
    if table:
        words += [word for word in rule_string(rules, TABLES[table].rules).split() if word not in words]
    return " ".join(words)


def _others(cells: dict[str, str], rules: Rules) -> int:
    most, stated = rules.max_table_boxes, set()
    if cells.get("players"):
        stated.add(number_in(cells["players"], "Players (including you)", 1, most) - 1)
    if cells.get("others"):
        stated.add(number_in(cells["others"], "Others", 0, most - 1))
    if len(stated) > 1:
        raise ValueError("Players includes you, so it must be one more than Others")
    if not stated and not cells.keys().isdisjoint(("players", "others")) and not cells.get("rounds_per_hour"):
        raise ValueError("Players is empty. Write 1 if you play alone")
    return int(max(stated, default=0))


def _rounds_per_hour(cells: dict[str, str]) -> float | None:
    text = cells.get("rounds_per_hour")
    return number_in(text, "Rounds per hour", 1, _MAX_ROUNDS_PER_HOUR, whole=False) if text else None


def _unless_repeated(game: ListedGame, earlier: list[ListedGame]) -> ListedGame:
    """Reject an exact duplicate. The same name alone is fine, as a casino may have several games."""
    for other in earlier:
        if (other.name, other.rules) == (game.name, game.rules) and replace(other, line=game.line) == game:
            raise ValueError(f"this repeats line {other.line}")
    return game
