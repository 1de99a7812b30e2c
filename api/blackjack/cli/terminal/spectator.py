"""Watching a room in which no seat can be had, until one can."""

from collections.abc import Callable

from blackjack.cli.terminal import messages
from blackjack.cli.terminal.felt import table_title
from blackjack.cli.terminal.keys import Keys, command_of
from blackjack.cli.terminal.layout import open_console
from blackjack.cli.terminal.room_controls import RoomControls
from blackjack.cli.terminal.scene import News, Prompt, SpectatorScene
from blackjack.cli.terminal.screens import Screen, open_terminal
from blackjack.cli.terminal.watcher import REDRAW_SECONDS, Watcher
from blackjack.sdk import ApiError, BlackjackError, Client, Game, Room


class Spectator:
    _keys: Keys
    _screen: Screen

    def __init__(self, client: Client, room: Room, sit: Callable[[], Game]) -> None:
        self._room, self._sit, self._state = room, sit, room.refresh()
        self._title = table_title(client.tables(), room.state)
        self._watcher = Watcher(lambda: client.room(room.id).watch())
        self._controls = RoomControls(client, room, self._next_key)
        self._message = self._status()

    def run(self) -> Game | None:
        """Returns the seat, if the spectator takes one."""
        with open_terminal(open_console()) as (self._keys, self._screen):
            while (command := command_of(self._next_key(), can_decline=False)) != "quit":
                try:
                    if command == "sit-down":
                        return self._sit()
                    self._message = self._controls.run(command or "") or self._status()
                except BlackjackError as error:
                    self._message = error.detail if isinstance(error, ApiError) else str(error)
        return None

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
        controls = self._controls
        while True:
            commands = (*["sit-down"] * (not controls.in_tournament), *controls.commands(), "quit")
            news = News(controls.notices, self._watcher.offline)
            self._screen.show(
                SpectatorScene(
                    self._title, self._state, self._message, commands, controls.seconds_left, prompt and prompt(), news
                )
            )
            is_pressed = self._keys.wait_for_key(REDRAW_SECONDS)
            key = self._keys.read() if is_pressed else None
            if state := self._watcher.take_update():
                self._state = state
                controls.update(state)
                self._message = self._status()
            if key:
                return key
