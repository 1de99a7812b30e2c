"""What a room adds to the game: its clock, its notices, reactions, the invitation and the host's controls."""

from collections.abc import Callable, Iterable
from copy import copy
from functools import partial
from time import monotonic
from typing import Protocol, TypeVar

from blackjack.cli.terminal.commands import Commands
from blackjack.cli.terminal.names import short_name
from blackjack.cli.terminal.questions import Ask, ask_key, ask_number, ask_numbered
from blackjack.cli.terminal.scene import Prompt
from blackjack.contract import games
from blackjack.contract.rooms import Notice
from blackjack.sdk import ApiError, Client, Game, Room

T = TypeVar("T")

_NOTICE_SECONDS = 8


class Wait(Protocol):
    """Makes a request while the screen stays live."""

    def __call__(self, request: Callable[[], T], /) -> T: ...


class RoomControls:
    def __init__(self, client: Client, room: Room, ask: Ask, wait: Wait, seat: Game | None = None) -> None:
        """A spectator has no `seat`."""
        self._client, self._room, self._ask, self._wait, self._seat = client, room, ask, wait, seat
        self._notices: list[tuple[float, Notice]] = []
        self._state = seat.state.room if seat and seat.state.room else room.state
        self._updated_at = monotonic()

    def update(self, state: games.Room) -> None:
        if state is not self._state:
            now = monotonic()
            self._notices = [(since, notice) for since, notice in self._notices if notice in self.notices]
            self._notices += [(now, notice) for notice in state.notices if notice.version > self._state.version]
            self._state, self._updated_at = state, now

    @property
    def notices(self) -> tuple[Notice, ...]:
        return tuple(notice for since, notice in self._notices if monotonic() < since + _NOTICE_SECONDS)

    @property
    def seconds_left(self) -> int | None:
        """The clock runs on locally between updates."""
        seconds = self._state.seconds_left
        return None if seconds is None else max(0, round(self._updated_at + seconds - monotonic()))

    @property
    def is_host(self) -> bool:
        return self._room.host_key is not None

    def commands(self) -> Commands:
        commands, tournament = {}, self._state.tournament
        if self.is_host and tournament and not self.in_tournament:
            commands["start"] = "rematch" if tournament.state == "finished" else "start"
        return commands | {name: name for name in (*["react"] * bool(self._seat), "invite", *["manage"] * self.is_host)}

    def refusal(self, command: str) -> str | None:
        """Why one of the host's commands does not work now. None for any other command."""
        if command not in ("start", "manage"):
            return None
        if not self.is_host:
            return "Only the room's host can do that."
        return "The tournament has started already." if self.in_tournament else "This room has no tournament to start."

    def run(self, command: str) -> str | None:
        """Returns a message, unless the table shows the result."""
        handlers = {"start": self._start, "react": self._react, "invite": self._invite, "manage": self._manage}
        try:
            return handlers[command]()
        except ApiError as error:
            if error.status not in (403, 409, 422, 429):
                raise
            refusals = [f"That {each['message']}." for each in error.extras.get("errors", ())]
            return " ".join(refusals) or error.detail

    @property
    def in_tournament(self) -> bool:
        return self._state.tournament is not None and self._state.tournament.state == "playing"

    def _start(self) -> None:
        self._wait(self._room.start)

    def _react(self) -> None:
        reactions = dict(enumerate(self._wait(self._client.reactions), 1))
        number = ask_numbered(self._ask, "Say to the table:", {key: one.label for key, one in reactions.items()})
        if number and self._seat:
            # Through a copy, so that the session learns of this version as it does of the others' moves.
            self._wait(partial(copy(self._seat).react, reactions[number].name))

    def _invite(self) -> None:
        invitation = self._wait(self._room.invitation)

        def prompt() -> Prompt:
            my_turn = self._seat and self._state.turn == self._seat.state.seat
            return Prompt(f"{'It is your turn. ' if my_turn else ''}Press any key to go to the table.", (), invitation)

        self._ask(prompt)

    def _manage(self) -> str | None:
        # None of these keys is a move's, in case the player's turn comes just as the menu opens.
        choices = ({} if self.in_tournament else {"B": "bots"}) | {
            "T": "time",
            "K": "skip a player" if self._others(self._state.waiting_for) else "",
            "X": "remove a player" if self._others(range(len(self._state.seats))) else "",
        }
        match ask_key(self._ask, "As the host:", choices):
            case "B":
                bots = sum(seat.bot for seat in self._state.seats)
                if (number := ask_number(self._ask, f"Bots (now {bots}):")) is not None:
                    self._wait(partial(self._room.change, bots=number))
            case "T":
                question = f"Seconds for a bet or a decision (now {self._state.turn_seconds}):"
                if (number := ask_number(self._ask, question)) is not None:
                    self._wait(partial(self._room.change, turn_seconds=number))
            case "K":
                return self._skip()
            case "X":
                return self._remove()
        return None

    def _skip(self) -> str | None:
        if not (people := self._others(self._state.waiting_for)):
            return "The table is not waiting for anyone else."
        if number := ask_numbered(self._ask, "Stop waiting for:", _labels(people)):
            self._wait(partial(self._room.skip, number - 1))
        return None

    def _remove(self) -> str | None:
        if not (people := self._others(range(len(self._state.seats)))):
            return "There is no one to remove."
        if not (number := ask_numbered(self._ask, "Remove:", _labels(people))):
            return None
        name = short_name(people[number].name)
        if ask_key(self._ask, f"Remove {name} from the room?", {"Y": "remove"}):
            if self._wait(self._room.refresh).seats[number - 1].name != people[number].name:
                return f"{name} has left already."
            self._wait(partial(self._room.remove, number - 1))
        return None

    def _others(self, seats: Iterable[int]) -> dict[int, games.Seat]:
        """The other people in these seats, numbered from 1 as in `Guest 2`."""
        own = self._seat.state.seat if self._seat else None
        found = (self._state.seats[number] for number in seats if number != own)
        return {seat.seat + 1: seat for seat in found if seat.taken and not seat.bot}


def _labels(people: dict[int, games.Seat]) -> dict[int, str]:
    return {number: short_name(seat.name) for number, seat in people.items()}
