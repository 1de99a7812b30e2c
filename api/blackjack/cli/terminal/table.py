"""Draws a scene as lines of text."""

from functools import partial
from typing import get_args

from rich.console import Console
from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.cards import Size, draw_cards
from blackjack.cli.terminal.felt import Felt
from blackjack.cli.terminal.invitation import invitation_screen
from blackjack.cli.terminal.keys import key_name
from blackjack.cli.terminal.layout import Block, joined, padded, side_by_side, width_of, wrap_items
from blackjack.cli.terminal.names import short_name
from blackjack.cli.terminal.scene import Scene, SpectatorScene, StakesView
from blackjack.cli.terminal.seats import news_line, seat_lines
from blackjack.cli.terminal.tournament import podium_lines, stage_items
from blackjack.contract.games import Dealer, Hand, Room, State
from blackjack.contract.odds import Odds

_MAX_WIDTH = 78
_HAND_ROWS = 7
"""A hand's name, its drawn cards and its notes."""
_FELT_COLUMN = 26
"""Where the felt's text starts. It leaves room for three of the dealer's cards, so that it seldom has to move."""
_DEALER_WIDTH = {"spread": 31, "fanned": 19}
"""Beside the dealer's cards, the player's start this far along, so that they seldom have to move."""
_COLOURS = {"win": "bold green", "loss": "bold red"}


def draw_scene(scene: Scene | SpectatorScene, console: Console) -> Block:
    """Uses the largest cards that fit the terminal."""
    width, ascii_only = min(console.width - 1, _MAX_WIDTH), console.options.ascii_only
    news = news_line(scene.news, width, ascii_only)
    if scene.prompt and scene.prompt.invitation:
        return invitation_screen(scene.prompt.invitation, news, control_lines(scene, console, width), console)
    if isinstance(scene, SpectatorScene):
        return _draw_for_spectator(scene, console, width)
    state, room = scene.state, scene.state.room
    heading, odds = _heading(scene, width), odds_lines(scene.odds, state, width) if scene.odds else []
    seats = [*seat_lines(room, state.seat, width, ascii_only), news] if room else []
    warning = Text(scene.warning, "yellow").wrap(console, width) if scene.warning else ()
    note = Text(scene.note, "italic").wrap(console, width) if scene.note else ()
    controls = [*warning, *control_lines(scene, console, width), *note]
    side_bets = [line for box in text.side_bet_lines(state) for line in Text(box, "yellow").wrap(console, width)]
    podium = podium_lines(room, state.seat, width, ascii_only) if room else []
    for size in get_args(Size):
        cards = hand_lines(state, size, ascii_only)
        if podium and size != "line":  # the last round's cards make way for it
            cards = [*hand_lines(state, "line", ascii_only) * bool(state.hands), *podium]
        for gap in ([Text()], []):
            block = [*heading, *gap, *cards, *side_bets, *seats, *gap * (not room), *controls, *(odds and gap), *odds]
            if width_of(cards) <= width and len(block) <= console.height:
                top, rows = len(heading) + len(gap), 0 if size == "line" or room else _HAND_ROWS
                return _with_felt(block, slice(top, top + rows), scene.felt, width, console.height)
    return [*cards, *controls, *odds, *heading, *side_bets, *seats]  # nothing fits: put the least important last


def _draw_for_spectator(scene: SpectatorScene, console: Console, width: int) -> Block:
    room, ascii_only = scene.room, console.options.ascii_only
    heading = wrap_items([Text(scene.title, "bold green"), Text("Watching", "bold"), *_time_limit(room)], width)
    heading += wrap_items(stage_items(room, None), width)
    seats = [*seat_lines(room, None, width, ascii_only), news_line(scene.news, width, ascii_only)]
    controls = control_lines(scene, console, width)
    for size in get_args(Size):
        dealer = podium_lines(room, None, width, ascii_only) if size != "line" else []
        block = [*heading, Text(), *(dealer or dealer_lines(room.dealer, size, ascii_only)), *seats, *controls]
        if width_of(block) <= width and len(block) <= console.height:
            return block
    return [*controls, *seats, *heading]


def control_lines(scene: Scene | SpectatorScene, console: Console, width: int) -> Block:
    """The message and the keys, or else a question and its answers."""
    clock = "" if scene.seconds_left is None else f" ({scene.seconds_left} s)"
    message = Text((scene.prompt.question if scene.prompt else scene.message) + clock, "bold")
    return [*message.wrap(console, width), *key_lines(scene, width)]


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
    holders: list[tuple[Text, Hand | Dealer]] = []
    for index, hand in enumerate(state.hands):
        box_has_offer = state.active_hand is None and hand.box == state.active_box
        active = several and (box_has_offer or index == state.active_hand)
        label = f"{'> ' if active else ''}{text.hand_name(state, index)}"
        holders.append((Text(label, "bold reverse" if active else "bold"), hand))
    if not state.hands:
        holders.append((Text("You", "bold"), Dealer([], 0, False)))
    blocks = [_hand_block(name, holder, size, ascii_only) for name, holder in holders]
    dealer = dealer_lines(state.dealer, size, ascii_only)
    if size == "line":
        return [*dealer, *(line for block in blocks for line in block)]
    if state.room:  # the seats need the rows below
        return side_by_side([[padded(line, _DEALER_WIDTH[size]) for line in dealer], *blocks], gap=3)
    return [*dealer, *side_by_side(blocks, gap=3)]


def dealer_lines(dealer: Dealer, size: Size, ascii_only: bool) -> Block:
    return _hand_block(Text("Dealer", "bold"), dealer, size, ascii_only)


def _hand_block(name: Text, holder: Hand | Dealer, size: Size, ascii_only: bool) -> Block:
    cards = draw_cards(holder.cards, size, ascii_only)
    total, notes = Text(text.total(holder) if holder.total else ""), _notes(holder)
    if size == "line":
        return [Text.assemble(padded(name, 9), joined([*cards, total, *notes]))]
    return [joined([name, total]), *cards, joined(notes)]


def spot_lines(stakes: StakesView | None) -> Block:
    """A line for each box, with brackets round the selected spot."""
    if not (stakes and stakes.selected):
        return []
    lines: dict[int, Text] = {}
    for spot, chips in stakes.chips.items():
        name = text.side_bet_title(spot.side_bet) if spot.side_bet else f"Box {spot.box + 1}"
        digits = f"{chips or '-':>4}"
        amount = Text(f"[{digits}]", "bold reverse") if spot == stakes.selected else Text(f" {digits} ")
        lines[spot.box] = joined([lines.get(spot.box, Text()), Text.assemble((name, "dim"), " ", amount)])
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


def key_lines(scene: Scene | SpectatorScene, width: int) -> Block:
    """The keys that work now, under any betting spots."""
    spots = spot_lines(scene.stakes) if isinstance(scene, Scene) and not scene.prompt else []
    name = partial(key_name, can_decline="decline" in scene.commands)
    keys = (
        scene.prompt.choices if scene.prompt else [(name(one), label) for one, label in scene.commands.items() if label]
    )
    items = (Text.assemble((key, "bold cyan"), " ", label) for key, label in keys if label)
    return [*spots, *wrap_items(items, width)]


def _time_limit(room: Room | None) -> Block:
    return [Text(f"{room.turn_seconds} s a turn", "dim")] if room else []


def _heading(scene: Scene, width: int) -> Block:
    state, record = scene.state, scene.record
    title = [
        Text(scene.title, "bold green"),
        Text(f"{state.deck.remaining} cards left", "dim"),
        *_time_limit(state.room),
    ]
    if scene.count_line:
        title.append(Text(scene.count_line))
    if record:
        wins_and_losses = f" {record.wins}-{record.losses}" + ("" if state.ranked else ", unranked game")
        title.insert(1, Text.assemble((record.name, "bold"), wins_and_losses))
    elif state.room and state.seat is not None:
        title.insert(1, Text(short_name(state.room.seats[state.seat].name), "bold"))
    figures = text.score(state).title().split(", ")
    figures += [f"Insured for {state.insurance.bet}"] if state.insurance else []
    stage = wrap_items(stage_items(state.room, state.seat), width) if state.room else []
    return [*wrap_items(title, width), *wrap_items(map(Text, figures), width), *stage]


def _notes(holder: Hand | Dealer) -> list[Text]:
    if isinstance(holder, Dealer):
        return []
    bet = Text(text.stake(holder), "yellow")
    if holder.outcome:
        return [bet, Text(text.result(holder), _COLOURS.get(holder.outcome, "bold"))]
    return [bet, Text(text.status(holder) if holder.status in ("bust", "surrendered") else "", _COLOURS["loss"])]
