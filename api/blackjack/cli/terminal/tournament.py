"""Draws a tournament's stage and its podium."""

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.layout import Block, side_by_side
from blackjack.cli.terminal.names import NAME_WIDTH, short_name
from blackjack.contract.games import Room
from blackjack.contract.rooms import Standing

_STEPS = {2: (2, "color(250)"), 1: (3, "color(220)"), 3: (1, "color(173)")}
"""From left to right: each place's height in rows, and its colour."""
_MOST_NAMES = 2
_MIN_STEP_WIDTH = 12


def stage_items(room: Room, you: int | None) -> Block:
    """The round, and who plays first in it. Empty outside a tournament."""
    if not (tournament := room.tournament):
        return []
    items = [Text(text.tournament_stage(tournament), "bold yellow")]
    for standing in tournament.standings:
        if tournament.state == "playing" and standing.seat == tournament.first_seat:
            items.append(Text("You play first" if standing.seat == you else f"{short_name(standing.name)} plays first"))
    return items


def podium_lines(room: Room, you: int | None, width: int, ascii_only: bool) -> Block:
    """Empty until a tournament has finished, or if the window is too narrow."""
    step_width = min(NAME_WIDTH, (width - 2) // len(_STEPS))
    if not room.tournament or room.tournament.state != "finished" or step_width < _MIN_STEP_WIDTH:
        return []
    steps = []
    for place, (height, colour) in _STEPS.items():
        if holders := [one for one in room.tournament.standings if one.place == place]:
            fill = "#" if ascii_only else "█"
            top = Text(f" {text.ordinal(place)} ".center(step_width, fill), colour)
            steps.append([*_names(holders, you, step_width), top, *[Text(fill * step_width, colour)] * (height - 1)])
    rows = max(map(len, steps))
    return [*side_by_side([[*[Text()] * (rows - len(step)), *step] for step in steps], gap=1), Text()]


def _names(holders: list[Standing], you: int | None, width: int) -> Block:
    names = ["You" if one.seat == you and not one.left else short_name(one.name, width) for one in holders]
    lines = [Text(name, "bold") for name in (names if len(names) <= _MOST_NAMES else [f"{len(names)} players"])]
    for line in lines:
        line.align("center", width)
    return lines
