"""The keyboard and the screen together. The screen stays live while it waits for a key or for the server."""

import math
import signal
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from time import monotonic
from typing import TypeVar

from rich.console import Console

from blackjack.cli import waiting
from blackjack.cli.terminal.keys import Keys, command_of, key_name, open_keys
from blackjack.cli.terminal.scene import Prompt, Scene, SpectatorScene
from blackjack.cli.terminal.screens import Screen, open_screen

T = TypeVar("T")

_REDRAW_SECONDS = 0.1


class Quit(Exception):
    """The player pressed Q rather than wait for the server."""


class Terminal:
    def __init__(self, keys: Keys, screen: Screen) -> None:
        self.keys, self.screen = keys, screen
        self._has_waited = True  # for the game to start

    def next_key(self, draw: Callable[[], Scene | SpectatorScene], when_idle: Callable[[], None] = lambda: None) -> str:
        """Redraws until a key is pressed. Keys left over from a slow request are dropped, except for Q."""
        while True:
            scene = draw()
            if self._has_waited:
                self._has_waited = False
                self.keys.discard(keep=_is_quit)
            self.screen.show(scene)
            if self.keys.wait_for_key(_REDRAW_SECONDS):
                return self.keys.read()
            when_idle()

    def wait_for(
        self,
        message: str,
        request: Callable[[], T],
        draw: Callable[[Prompt], Scene | SpectatorScene],
        *,
        quit_question: str | None = None,
        limit: float | None = None,
    ) -> T:
        """Makes a request. If it is slow, shows the message and ignores every key but Q, which raises `Quit`.

        The player cannot have seen what those keys would apply to. After `limit` seconds it raises TimeoutError.
        """
        reply, give_up = waiting.start(request), monotonic() + (limit or math.inf)
        if self.keys.piped:  # a script's keys are meant for whatever comes next
            with waiting.waiting(message):
                return reply.result(limit)
        futures.wait([reply], waiting.SLOW_SECONDS)
        while not reply.done():
            if monotonic() > give_up:
                raise TimeoutError
            self.screen.show(draw(Prompt(f"{message}...", ((key_name("quit"), "quit"),))))
            pressed_quit = self.keys.wait_for_key(_REDRAW_SECONDS) and _is_quit(self.keys.read())
            if pressed_quit and (not quit_question or self._agrees(draw(Prompt(quit_question)))):
                raise Quit
            self._has_waited = True
        return reply.result()

    def _agrees(self, question: Scene | SpectatorScene) -> bool:
        self._has_waited = False
        return self.next_key(lambda: question).lower() == "y"


def _is_quit(key: str) -> bool:
    return command_of(key) == "quit"


@contextmanager
def open_terminal(console: Console) -> Iterator[Terminal]:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the terminal's settings are restored
    with open_keys() as keys, open_screen(console, piped=keys.piped) as screen:
        yield Terminal(keys, screen)
