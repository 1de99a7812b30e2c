"""Draws a scene as lines of text."""

from collections.abc import Iterable
from typing import get_args

from rich.console import Console
from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.cards import Size, draw_cards
from blackjack.cli.terminal.felt import Felt
from blackjack.cli.terminal.keys import KEY_OF
from blackjack.cli.terminal.layout import Block, padded, side_by_side, width_of, wrap_items
from blackjack.cli.terminal.room import other_seat_lines
from blackjack.cli.terminal.scene import Scene, StakesView
from blackjack.contract.games import Dealer, Hand, State
from blackjack.contract.odds import Odds

_MAX_WIDTH = 78
_HAND_ROWS = 7
"""A hand's name, its drawn cards and its notes."""
_FELT_COLUMN = 26
"""Where the felt's text starts. It leaves room for three of the dealer's cards, so that it seldom has to move."""
_KEY_NAMES = {"deal": "Enter", "new": "Shift-N", "quit": "Shift-Q", "bet": "0-9 + -", "next": "Tab"}
_COLOURS = {"win": "bold green", "loss": "bold red"}


def draw_scene(scene: Scene, console: Console) -> Block:
    """Uses the largest cards that fit the terminal."""
    width = min(console.width - 1, _MAX_WIDTH)
    heading, odds = _heading(scene, width), odds_lines(scene.odds, scene.state, width) if scene.odds else []
    clock = "" if scene.seconds_left is None else f" ({scene.seconds_left} s)"
    other_seats = other_seat_lines(scene.state, console.options.ascii_only)
    for line in other_seats:
        line.truncate(width, overflow="ellipsis" if not console.options.ascii_only else "crop")
    warning = Text(scene.warning, "yellow").wrap(console, width) if scene.warning else ()
    controls = [
        *warning,
        *Text(scene.message + clock, "bold").wrap(console, width),
        *spot_lines(scene.stakes),
        *key_lines(scene, width),
    ]
    side_bets = [line for box in text.side_bet_lines(scene.state) for line in Text(box, "yellow").wrap(console, width)]
    for size in get_args(Size):
        cards = hand_lines(scene.state, size, console.options.ascii_only)
        for gap in ([Text()], []):
            block = [*heading, *gap, *cards, *side_bets, *other_seats, *gap, *controls, *(odds and gap), *odds]
            if width_of(cards) <= width and len(block) <= console.height:
                top, rows = len(heading) + len(gap), 0 if size == "line" else _HAND_ROWS
                return _with_felt(block, slice(top, top + rows), scene.felt, width, console.height)
    return [*cards, *controls, *odds, *heading, *side_bets, *other_seats]  # nothing fits: put the least important last


def _with_felt(block: Block, dealer_rows: slice, felt: Felt, width: int, height: int) -> Block:
    """Adds the felt's text beside the dealer's cards, or else at the foot of the screen, if it fits in either place."""
    dealer = block[dealer_rows]
    column = max(width_of(dealer) + 3, _FELT_COLUMN)
    if beside := _felt_lines(felt, width - column, len(dealer)):
        rows = side_by_side([[padded(line, column) for line in dealer], beside], gap=0)
        return [*block[: dealer_rows.start], *rows, *block[dealer_rows.stop :]]
    below = _felt_lines(felt, width, height - len(block) - 1)
    return [*block, Text(), *below] if below else block


def _felt_lines(felt: Felt, width: int, height: int) -> Block:
    """Empty if the text does not fit."""
    lines = [line for phrases in felt for line in wrap_items((Text(one, "green") for one in phrases), width, gap=1)]
    return lines if width_of(lines) <= width and len(lines) <= height else []


def hand_lines(state: State, size: Size, ascii_only: bool) -> Block:
    several = len(state.hands) > 1
    holders: list[tuple[Text, Hand | Dealer]] = [(Text("Dealer", "bold"), state.dealer)]
    for index, hand in enumerate(state.hands):
        box_has_offer = state.active_hand is None and hand.box == state.active_box
        active = several and (box_has_offer or index == state.active_hand)
        label = f"{'> ' if active else ''}{text.hand_name(state, index)}"
        holders.append((Text(label, "bold reverse" if active else "bold"), hand))
    if not state.hands:
        holders.append((Text("You", "bold"), Dealer([], 0, False)))
    blocks = []
    for name, holder in holders:
        cards = draw_cards(holder.cards, size, ascii_only)
        total, notes = Text(text.total(holder) if holder.total else ""), _notes(holder)
        if size == "line":
            blocks.append([Text.assemble(padded(name, 9), _joined([*cards, total, *notes]))])
        else:
            blocks.append([_joined([name, total]), *cards, _joined(notes)])
    if size == "line":
        return [line for block in blocks for line in block]
    return [*blocks[0], *side_by_side(blocks[1:], gap=3)]


def spot_lines(stakes: StakesView | None) -> Block:
    """A line for each box, with brackets round the selected spot."""
    if not (stakes and stakes.selected):
        return []
    lines: dict[int, Text] = {}
    for spot, chips in stakes.chips.items():
        name = text.side_bet_title(spot.side_bet) if spot.side_bet else f"Box {spot.box + 1}"
        digits = f"{chips or '-':>4}"
        amount = Text(f"[{digits}]", "bold reverse") if spot == stakes.selected else Text(f" {digits} ")
        lines[spot.box] = _joined([lines.get(spot.box, Text()), Text.assemble((name, "dim"), " ", amount)])
    edges = [f"{text.side_bet_title(name)}: {text.edge(ev, digits=2)}" for name, ev in stakes.side_bet_evs.items()]
    return [*lines.values(), *wrap_items(map(Text, edges), _MAX_WIDTH)]


def odds_lines(odds: Odds, state: State, width: int) -> Block:
    moves = [
        Text(f"{text.action_name(state, move)} {odds.ev[move]:+z.1%}", "bold green" if move == odds.best else "")
        for move in text.best_first(odds)
    ]
    outcomes = text.dealer_outcomes(odds, state.rules.charlie_cards)
    dealer = [Text.assemble((f"{outcome}: ", "dim"), f"{chance:.0%}") for outcome, chance in outcomes.items()]
    label = "Approx." if odds.estimated else "Value"
    return [
        *wrap_items([Text(f"{label:6}", "dim"), *moves], width),
        *wrap_items([Text("Dealer", "dim"), *dealer], width),
    ]


def key_lines(scene: Scene, width: int) -> Block:
    deal = f"deal for {sum(scene.stakes.chips.values())}" if scene.stakes else "deal"
    labels = {"deal": deal, "new": "new game", "next": "next spot" if scene.state.rules.side_bets else "next box"}
    labels = {name: text.action_name(scene.state, name) for name in scene.commands} | labels
    items = [
        Text.assemble((_KEY_NAMES.get(name) or KEY_OF[name].upper(), "bold cyan"), " ", labels[name])
        for name in scene.commands
    ]
    return wrap_items(items, width)


def _heading(scene: Scene, width: int) -> Block:
    state, record = scene.state, scene.record
    title = [Text(scene.title, "bold green"), Text(f"{state.deck.remaining} cards left", "dim")]
    if scene.count_line:
        title.append(Text(scene.count_line))
    if record:
        wins_and_losses = f" {record.wins}-{record.losses}" + ("" if state.ranked else ", unranked game")
        title.insert(1, Text.assemble((record.name, "bold"), wins_and_losses))
    figures = text.score(state).title().split(", ")
    figures += [f"Insured for {state.insurance.bet}"] if state.insurance else []
    return [*wrap_items(title, width), *wrap_items(map(Text, figures), width)]


def _notes(holder: Hand | Dealer) -> list[Text]:
    if isinstance(holder, Dealer):
        return []
    bet = Text(text.stake(holder), "yellow")
    if holder.outcome:
        return [bet, Text(text.result(holder), _COLOURS.get(holder.outcome, "bold"))]
    return [bet, Text(text.status(holder) if holder.status in ("bust", "surrendered") else "", _COLOURS["loss"])]


def _joined(parts: Iterable[Text]) -> Text:
    return Text("  ").join(part for part in parts if part)
