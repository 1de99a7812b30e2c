"""Draws a room's invitation: its link, and a QR code for a phone."""

from rich.console import Console
from rich.text import Text

from blackjack.cli.qr_code import qr_code
from blackjack.cli.terminal.layout import Block, side_by_side, width_of
from blackjack.contract.rooms import Invitation
from blackjack.plain_text import printable

_HOW_TO_JOIN = (
    "Friends can scan the code, open the link in a browser, or run: blackjack play --room 'LINK' --nickname NAME"
)
_NOT_SHARED = (
    "This link works only on this computer, because the server is not shared. To invite others, join a network and "
    "run `blackjack --share`, or make the room with `blackjack rooms new --share`."
)
_TOO_SMALL = "Friends can open the link in a browser. Enlarge the window to see its QR code."
_MIN_TEXT_WIDTH = 24
_GAP = 2


def invitation_lines(invitation: Invitation, console: Console) -> Block:
    """For printing. Only a terminal gets the code, since it needs a fixed-width font and no wrapping."""
    link = printable(invitation.link)
    if not invitation.shared:
        return [Text(link, "bold"), Text(_NOT_SHARED)]
    code = _code(link, console) if console.is_terminal else []
    return [Text(link, "bold"), *([*code, Text(_HOW_TO_JOIN)] if code and width_of(code) <= console.width else [])]


def invitation_screen(invitation: Invitation, news: Text, controls: Block, console: Console) -> Block:
    """The code is whole or absent, since part of one cannot be scanned."""
    width, link = console.width - 1, printable(invitation.link)
    top = list(Text(link, "bold").wrap(console, width, overflow="fold"))
    code = _code(link, console) if invitation.shared else []
    beside = width - width_of(code) - _GAP
    if code and beside >= _MIN_TEXT_WIDTH and len(top) + len(code) + len(controls) <= console.height:
        words = [Text(), *Text(_HOW_TO_JOIN).wrap(console, beside), Text(), *news.wrap(console, beside)]
        return [*top, *side_by_side([code, words], _GAP), *controls]
    advice = Text(_TOO_SMALL if code else _NOT_SHARED).wrap(console, width)
    return [*top, Text(), *advice, Text(), news, *controls]


def _code(link: str, console: Console) -> Block:
    return list(qr_code(link, console.encoding).split())
