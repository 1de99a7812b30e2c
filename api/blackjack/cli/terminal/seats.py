"""Draws a room's seats, one to a line, and the news of who comes and goes."""

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.cards import draw_cards
from blackjack.cli.terminal.layout import Block, joined, side_by_side, width_of, wrap_items
from blackjack.cli.terminal.names import short_name
from blackjack.cli.terminal.scene import News
from blackjack.contract.games import Hand, Room, Seat
from blackjack.contract.rooms import Notice, Standing

_Row = tuple[Seat | None, Standing | None]
"""Someone who has left a tournament has no seat, and someone who has come for its rematch has no standing."""


def seat_lines(room: Room, you: int | None, width: int, ascii_only: bool) -> Block:
    """In the order of the seats or, once a tournament has finished, of the standings."""
    rows, newcomers = _rows(room)
    standings = [standing for _, standing in rows if standing]
    columns = [[Text(), *(_name(room, row, you) for row in rows)]]
    if room.tournament and room.tournament.state != "gathering":
        columns.insert(0, [Text(), *(Text(text.ordinal(one.place), "bold" * (one.place == 1)) for one in standings)])
    if any(chips := [_chips(*row) for row in rows]):
        columns.append(_figures("Chips", chips))
    if room.rules.betting and not room.tournament:
        columns.append(_figures("Balance", [text.signed(seat.balance) for seat, _ in rows if seat]))
    if any(one.behind is not None for one in standings):
        columns.append(_figures("Behind", [_behind(one) for one in standings]))
    left = width - sum(width_of(column) + 2 for column in columns)
    lines = side_by_side([*columns, [Text(), *(_play(room, row, left, ascii_only) for row in rows)]], gap=2)
    if newcomers:
        names = ", ".join("You" if seat.seat == you else short_name(seat.name) for seat in newcomers)
        lines.append(Text(f"Here for a rematch: {names}"))
    return [_cropped(line, width, ascii_only) for line in lines if line.plain.strip()]


def news_line(news: News, width: int, ascii_only: bool) -> Text:
    """As many of the latest notices as fit."""
    if news.offline:
        return _cropped(Text("No connection to the server. Trying again.", "bold red"), width, ascii_only)
    items = [item for notice in news.notices if (item := _notice(notice, ascii_only))]
    while len(lines := wrap_items(items, width)) > 1:
        del items[0]
    return _cropped(lines[0], width, ascii_only) if lines else Text()


def _rows(room: Room) -> tuple[list[_Row], list[Seat]]:
    """The table's rows, and the seats that have none."""
    taken = {seat.seat: seat for seat in room.seats if seat.taken}
    if not room.tournament:
        return [(seat, None) for seat in taken.values()], []
    standings, finished = room.tournament.standings, room.tournament.state == "finished"
    ordered = standings if finished else sorted(standings, key=lambda one: one.seat)
    rows: list[_Row] = [(None if one.left else taken.pop(one.seat, None), one) for one in ordered]
    return rows, list(taken.values()) if finished else []


def _name(room: Room, row: _Row, you: int | None) -> Text:
    seat, standing = row
    if not seat:
        return Text(f"  {short_name(standing.name if standing else '')}", "dim")
    name = "You" if seat.seat == you else short_name(seat.name)
    return Text(f"> {name}", "bold reverse") if room.turn == seat.seat else Text(f"  {name}", "bold" * (name == "You"))


def _chips(seat: Seat | None, standing: Standing | None) -> str:
    """A tournament's are those that its places go by. Empty if they are unlimited."""
    chips = standing.chips if standing else seat.bankroll if seat else None
    return "" if chips is None else text.amount_text(chips)


def _behind(standing: Standing) -> str:
    return "" if standing.behind is None else text.amount_text(standing.behind) if standing.behind else "leads"


def _figures(title: str, figures: list[str]) -> Block:
    width = max(map(len, [title, *figures]))
    return [Text(title.rjust(width), "dim"), *(Text(figure.rjust(width)) for figure in figures)]


def _play(room: Room, row: _Row, width: int, ascii_only: bool) -> Text:
    """The seat's hands, bet and result. Where the cards do not fit, the totals stand for them."""
    seat, standing = row
    note = text.standing_note(standing) if standing else ""
    if not seat:
        return Text(note, "dim")
    won = "" if seat.net is None else text.signed(seat.net) if room.rules.betting else str(seat.hands[0].outcome)
    notes = [Text(text.seat_bet(seat), "yellow"), Text(won), Text(note or text.absence(seat), "dim")]
    owner = Text("bot's hand:" * seat.bot_hands, "dim")
    line = joined([owner, Text(" | ").join(_hand(hand, ascii_only) for hand in seat.hands), *notes])
    totals = Text(" | ").join(_total(hand) for hand in seat.hands)
    return line if line.cell_len <= width else joined([owner, totals, *notes])


def _hand(hand: Hand, ascii_only: bool) -> Text:
    doubled = " doubled" * hand.doubled
    note = " bonus" if hand.bonus else f" ({hand.free_bet} free)" if hand.free_bet else doubled
    return Text.assemble(*draw_cards(hand.cards, "line", ascii_only), " ", _total(hand), (note, "yellow"))


def _total(hand: Hand) -> Text:
    ending = text.ending(hand)
    return Text.assemble(text.total(hand), (ending and f" {ending}", "green" if hand.blackjack else "red"))


def _notice(notice: Notice, ascii_only: bool) -> Text:
    emoji = f" {notice.reaction.emoji}" if notice.reaction and not ascii_only else ""
    return Text(text.notice_text(notice, short_name(notice.name)) + emoji, "magenta")


def _cropped(line: Text, width: int, ascii_only: bool) -> Text:
    line.rstrip()
    line.truncate(width, overflow="crop" if ascii_only else "ellipsis")
    return line
