"""A scene as lines of text."""

from collections.abc import Iterable
from typing import get_args

from rich.console import Console
from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.cards import Size, draw_cards
from blackjack.cli.terminal.company import others
from blackjack.cli.terminal.keys import KEY_OF
from blackjack.cli.terminal.lines import Block, beside, flowed, width_of
from blackjack.cli.terminal.scene import Layout, Scene
from blackjack.contract.games import Dealer, Hand, State
from blackjack.contract.odds import Odds

_WIDEST = 78
_KEY_NAMES = {"deal": "Enter", "new": "Shift-N", "quit": "Shift-Q", "bet": "0-9 + -", "next": "Tab"}
_COLOURS = {"win": "bold green", "loss": "bold red"}


def whole_table(scene: Scene, console: Console) -> Block:
    """With the largest cards that fit the terminal."""
    width = min(console.width - 1, _WIDEST)
    top, odds = _heading(scene, width), odds_lines(scene.odds, scene.state, width) if scene.odds else []
    clock = "" if scene.seconds_left is None else f" ({scene.seconds_left} s)"
    company = others(scene.state, console.options.ascii_only)
    for line in company:
        line.truncate(width, overflow="ellipsis" if not console.options.ascii_only else "crop")
    warning = Text(scene.warning, "yellow").wrap(console, width) if scene.warning else ()
    words = [
        *warning,
        *Text(scene.message + clock, "bold").wrap(console, width),
        *spots(scene.stakes),
        *keys(scene, width),
    ]
    for size in get_args(Size):
        felt = hands(scene.state, size, console.options.ascii_only)
        side_bets = [
            line for told in text.side_bet_lines(scene.state) for line in Text(told, "yellow").wrap(console, width)
        ]
        for gap in ([Text()], []):
            block = [*top, *gap, *felt, *side_bets, *company, *gap, *words, *(odds and gap), *odds]
            if width_of(felt) <= width and len(block) <= console.height:
                return block
    return [*felt, *words, *odds, *top, *side_bets, *company]  # what matters least is cut off


def hands(state: State, size: Size, ascii_only: bool) -> Block:
    several = len(state.hands) > 1
    seats: list[tuple[Text, Hand | Dealer]] = [(Text("Dealer", "bold"), state.dealer)]
    for index, hand in enumerate(state.hands):
        asked = state.active_hand is None and hand.box == state.active_box
        active = several and (asked or index == state.active_hand)
        label = f"{'> ' if active else ''}{text.hand_name(state, index)}"
        seats.append((Text(label, "bold reverse" if active else "bold"), hand))
    if not state.hands:
        seats.append((Text("You", "bold"), Dealer([], 0, False)))
    blocks = []
    for name, held in seats:
        cards = draw_cards(held.cards, size, ascii_only)
        total, notes = Text(text.total(held) if held.total else ""), _notes(held)
        if size == "line":
            blocks.append([Text.assemble(name, " " * (9 - name.cell_len), _joined([*cards, total, *notes]))])
        else:
            blocks.append([_joined([name, total]), *cards, _joined(notes)])
    dealer, *own = blocks
    return [*dealer, *(line for block in own for line in block)] if size == "line" else [*dealer, *beside(own, gap=3)]


def spots(stakes: Layout | None) -> Block:
    """A line for each box, with brackets round the spot that keys go to."""
    if not (stakes and stakes.spot):
        return []
    lines: dict[int, Text] = {}
    for spot, chips in stakes.chips.items():
        name = text.side_bet_title(spot.side_bet) if spot.side_bet else f"Box {spot.box + 1}"
        amount = Text(f"[{chips or '-':>4}]", "bold reverse") if spot == stakes.spot else Text(f" {chips or '-':>4} ")
        lines[spot.box] = _joined([lines.get(spot.box, Text()), Text.assemble((name, "dim"), " ", amount)])
    edges = [Text(f"{text.side_bet_title(name)}: {text.edge(ev, digits=2)}") for name, ev in stakes.edges.items()]
    return [*lines.values(), *flowed(edges, _WIDEST)]


def odds_lines(odds: Odds, state: State, width: int) -> Block:
    moves = [
        Text(f"{move} {odds.ev[move]:+z.1%}", "bold green" if move == odds.best else "")
        for move in text.best_first(odds)
    ]
    endings = text.endings(odds, state.rules.charlie_cards)
    ends = [Text.assemble((f"{end}: ", "dim"), f"{chance:.0%}") for end, chance in endings.items()]
    label = "Roughly" if odds.estimated else "Value"
    return [*flowed([Text(f"{label:6}", "dim"), *moves], width), *flowed([Text("Dealer", "dim"), *ends], width)]


def keys(scene: Scene, width: int) -> Block:
    deal = f"deal for {sum(scene.stakes.chips.values())}" if scene.stakes else "deal"
    labels = {"deal": deal, "new": "new game", "next": "next spot" if scene.state.rules.side_bets else "next box"}
    items = [
        Text.assemble((_KEY_NAMES.get(name) or KEY_OF[name].upper(), "bold cyan"), " ", labels.get(name, name))
        for name in scene.commands
    ]
    return flowed(items, width)


def _heading(scene: Scene, width: int) -> Block:
    state, record = scene.state, scene.record
    title = [Text(scene.title, "bold green"), Text(f"{state.deck.remaining} cards left", "dim")]
    if scene.count_line:
        title.append(Text(scene.count_line))
    if record:
        standing = f" {record.wins}-{record.losses}" + ("" if state.ranked else ", unranked game")
        title.insert(1, Text.assemble((record.name, "bold"), standing))
    figures = text.score(state).title().split(", ") + (
        [f"Insured for {state.insurance.bet}"] if state.insurance else []
    )
    return [*flowed(title, width), *flowed(map(Text, figures), width)]


def _notes(held: Hand | Dealer) -> list[Text]:
    if isinstance(held, Dealer):
        return []
    bet = Text(f"bet {held.bet}" if held.bet else "", "yellow")
    if held.outcome:
        return [bet, Text(text.result(held), _COLOURS.get(held.outcome, "bold"))]
    return [bet, Text(held.status if held.status in ("bust", "surrendered") else "", _COLOURS["loss"])]


def _joined(parts: Iterable[Text]) -> Text:
    return Text("  ").join(part for part in parts if part)
