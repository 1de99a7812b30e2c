"""The others in a room: what they do, as it happens, and how they are drawn."""

from collections import deque
from threading import Thread
from time import monotonic, sleep

from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.terminal.cards import draw_cards
from blackjack.cli.terminal.lines import Block
from blackjack.contract.games import Room, Seat, State
from blackjack.sdk import ApiError, BlackjackError, Client

_NAME_WIDTH = 12
_BETWEEN_TRIES = 0.5


class Company:
    """Follows a seat's game on a thread, so that the keys are never kept waiting."""

    def __init__(self, client: Client, game_id: str) -> None:
        self._heard: deque[State] = deque(maxlen=1)
        self._ended: BlackjackError | None = None
        Thread(target=self._listen, args=(client, game_id), name="room", daemon=True).start()

    def news(self) -> State | None:
        """The latest state, once. When the seat is lost, it raises what the server says of that."""
        if self._heard:
            return self._heard.pop()
        if self._ended:
            raise self._ended
        return None

    def _listen(self, client: Client, game_id: str) -> None:
        while not self._ended:
            try:
                self._heard.extend(client.game(game_id).watch())
            except ApiError as error:
                self._ended = error if error.status in (401, 403, 404, 409) else None
            except BlackjackError:
                pass  # the server is away
            except RuntimeError:
                return  # the client has been closed
            sleep(_BETWEEN_TRIES)


class Countdown:
    def __init__(self, room: Room | None) -> None:
        self._ends = None if not room or room.seconds_left is None else monotonic() + room.seconds_left

    @property
    def seconds(self) -> int | None:
        return None if self._ends is None else max(0, round(self._ends - monotonic()))


def others(state: State, ascii_only: bool) -> Block:
    """A line for each."""
    room = state.room
    return (
        [_line(room, seat, ascii_only) for seat in room.seats if seat.taken and seat.seat != state.seat] if room else []
    )


def _line(room: Room, seat: Seat, ascii_only: bool) -> Text:
    asked = room.turn == seat.seat
    name = Text(f"{'> ' if asked else ''}{text.seat_name(seat)}", "bold reverse" if asked else "dim")
    name.truncate(_NAME_WIDTH, overflow="crop", pad=True)
    hands = [Text.assemble(*draw_cards(hand.cards, "line", ascii_only), f" {text.total(hand)}") for hand in seat.hands]
    notes = [
        Text(f"bet {seat.bet}" if seat.bet else "", "yellow"),
        Text("" if seat.net is None else text.signed(seat.net) if room.rules.betting else text.result(seat.hands[0])),
        Text("away" if seat.away else "", "dim"),
    ]
    return Text("  ").join(part for part in (name, Text(" | ").join(hands), *notes) if part)
