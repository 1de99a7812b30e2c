"""Play in a room: live updates, and a line for each other player."""

from collections import deque
from threading import Thread
from time import sleep

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.cards import draw_cards
from blackjack.cli.terminal.layout import Block
from blackjack.contract.games import Hand, Room, Seat, State
from blackjack.sdk import ApiError, BlackjackError, Client

_NAME_WIDTH = 12
_RECONNECT_SECONDS = 0.5


class SeatWatcher:
    """Reads a seat's stream on a thread, so that waiting for other players never blocks the keyboard."""

    def __init__(self, client: Client, game_id: str) -> None:
        self._latest: deque[State] = deque(maxlen=1)
        self._fatal_error: BlackjackError | None = None
        Thread(target=self._watch, args=(client, game_id), name="room", daemon=True).start()

    def take_update(self) -> State | None:
        """The newest state since the last call, if any. Raises the server's error once the seat is lost."""
        if self._latest:
            return self._latest.pop()
        if self._fatal_error:
            raise self._fatal_error
        return None

    def _watch(self, client: Client, game_id: str) -> None:
        while not self._fatal_error:
            try:
                self._latest.extend(client.game(game_id).watch())
            except ApiError as error:
                self._fatal_error = error if error.status in (401, 403, 404, 409) else None
            except BlackjackError:
                pass  # the server is unreachable, so keep trying
            except RuntimeError:
                return  # the client has been closed
            sleep(_RECONNECT_SECONDS)


def other_seat_lines(state: State, ascii_only: bool) -> Block:
    return [_seat_line(state.room, seat, ascii_only) for seat in text.other_seats(state)] if state.room else []


def _seat_line(room: Room, seat: Seat, ascii_only: bool) -> Text:
    has_turn = room.turn == seat.seat
    name = Text(f"{'> ' if has_turn else ''}{text.seat_name(seat)}", "bold reverse" if has_turn else "dim")
    name.truncate(_NAME_WIDTH, overflow="crop", pad=True)
    hands = [_hand(hand, ascii_only) for hand in seat.hands]
    notes = [
        Text(f"bet {seat.bet}" if seat.bet else "", "yellow"),
        Text("" if seat.net is None else text.signed(seat.net) if room.rules.betting else text.result(seat.hands[0])),
        Text("away" if seat.away else "", "dim"),
    ]
    return Text("  ").join(part for part in (name, Text(" | ").join(hands), *notes) if part)


def _hand(hand: Hand, ascii_only: bool) -> Text:
    note = " bonus" if hand.bonus else f" ({hand.free_bet} free)" if hand.free_bet else ""
    return Text.assemble(*draw_cards(hand.cards, "line", ascii_only), f" {text.total(hand)}", (note, "yellow"))
