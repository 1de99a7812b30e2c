"""Watching a room in which no seat can be had, until one can."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from blackjack.cli.terminal import messages
from blackjack.cli.terminal.commands import Commands
from blackjack.cli.terminal.felt import table_title
from blackjack.cli.terminal.keys import command_of
from blackjack.cli.terminal.layout import open_console
from blackjack.cli.terminal.room_controls import RoomControls
from blackjack.cli.terminal.scene import News, Prompt, SpectatorScene
from blackjack.cli.terminal.terminal import Quit, Terminal, open_terminal
from blackjack.cli.terminal.watcher import Watcher
from blackjack.cli.waiting import FOR_SERVER
from blackjack.sdk import BlackjackError, Client, Game, Room

T = TypeVar("T")


class Spectator:
    _terminal: Terminal

    def __init__(self, client: Client, room: Room, sit: Callable[[], Game]) -> None:
        self._room, self._sit, self._state = room, sit, room.state
        self._title = table_title(client.tables(), room.state)
        self._watcher = Watcher(lambda: client.room(room.id).watch())
        self._controls = RoomControls(client, room, self._next_key, self._wait)
        self._message = self._status()

    def run(self) -> Game | None:
        """Returns the seat, if the spectator takes one."""
        with suppress(Quit, EOFError), open_terminal(open_console()) as self._terminal:
            while (command := command_of(self._next_key())) != "quit":
                try:
                    if not command or command not in self._commands():
                        self._message = self._refusal(command) if command else self._message
                    elif command == "sit-down":
                        return self._wait(self._sit)
                    else:
                        self._message = self._controls.run(command) or self._status()
                except BlackjackError as error:
                    self._message = messages.error_text(error)
        return None

    def _commands(self) -> Commands:
        # A full room still seats a newcomer in place of someone who has long been idle.
        sit_down = {"sit-down": "sit down" if self._state.open_seats else "ask for a seat"}
        return {**({} if self._controls.in_tournament else sit_down), **self._controls.commands(), "quit": "quit"}

    def _refusal(self, command: str) -> str:
        return self._controls.refusal(command) or f"You are only watching. {self._status()}"

    def _status(self) -> str:
        room = self._state
        if room.open_seats:
            seats = "You can sit down now."
        elif self._controls.in_tournament:
            seats = "The tournament has started, so you can sit down only when it ends."
        else:
            seats = "Every seat is taken."
        return f"{seats} {messages.room_status(room, None)}"

    def _next_key(self, prompt: Callable[[], Prompt] | None = None) -> str:
        return self._terminal.next_key(lambda: self._draw(prompt and prompt()), self._take_update)

    def _wait(self, request: Callable[[], T]) -> T:
        return self._terminal.wait_for(FOR_SERVER, request, self._draw)

    def _take_update(self) -> None:
        if state := self._watcher.take_update():
            self._state = state
            self._controls.update(state)
            self._message = self._status()

    def _draw(self, prompt: Prompt | None) -> SpectatorScene:
        clock, news = self._controls.seconds_left, News(self._controls.notices, self._watcher.offline)
        return SpectatorScene(self._title, self._state, self._message, self._commands(), clock, prompt, news)
