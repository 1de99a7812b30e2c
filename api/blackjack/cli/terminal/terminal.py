"""The keyboard and the screen together. The screen stays live while it waits for a key or for the server."""

import math
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from time import monotonic
from typing import Literal, TypeVar

from rich.console import Console

from blackjack.cli import waiting
from blackjack.cli.terminal.keys import Keys, command_of, is_yes, key_name, open_keys
from blackjack.cli.terminal.scene import Prompt, Scene, SpectatorScene
from blackjack.cli.terminal.screens import Screen, open_screen

T = TypeVar("T")

_REDRAW_SECONDS = 0.1
_NEVER_AHEAD = ("deal", "new", "restart", "start", "insure", "decline", "surrender")
"""The commands that bet, start a game or answer an offer. The player must have seen the table first."""


class Quit(Exception):
    """The player pressed Q rather than wait for the server."""


class Terminal:
    def __init__(self, keys: Keys, screen: Screen) -> None:
        self.keys, self.screen = keys, screen
        self._wait: Literal["quick", "slow"] | None = "slow"  # for the game to start
        """How long the server has kept the player waiting since the last key."""

    def next_key(self, draw: Callable[[], Scene | SpectatorScene], when_idle: Callable[[], None] = lambda: None) -> str:
        """Redraws until a key is pressed."""
        while True:
            scene = draw()
            self._drop_keys_typed_ahead()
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
        self._wait = self._wait or "quick"
        if futures.wait([reply], waiting.SLOW_SECONDS).not_done:
            self.keys.discard(keep=_is_quit)
            self._wait = "slow"
        while not reply.done():
            if monotonic() > give_up:
                raise TimeoutError
            self.screen.show(draw(Prompt(f"{message}...", ((key_name("quit"), "quit"),))))
            pressed_quit = self.keys.wait_for_key(_REDRAW_SECONDS) and _is_quit(self.keys.read())
            if pressed_quit and (not quit_question or self._agrees(draw(Prompt(quit_question)))):
                raise Quit
        return reply.result()

    def _agrees(self, question: Scene | SpectatorScene) -> bool:
        while True:
            self.screen.show(question)
            if self.keys.wait_for_key(_REDRAW_SECONDS):
                return is_yes(self.keys.read())

    def _drop_keys_typed_ahead(self) -> None:
        """After a slow request only Q is kept. After a quick one and its animation, so are plain moves and digits."""
        if self._wait == "slow":
            self.keys.discard(keep=_is_quit)
        elif self._wait == "quick":
            self.keys.discard_unread(lambda key: command_of(key) in _NEVER_AHEAD or is_yes(key))
        self._wait = None


def _is_quit(key: str) -> bool:
    return command_of(key) == "quit"


@contextmanager
def open_terminal(console: Console) -> Iterator[Terminal]:
    with open_keys() as keys, open_screen(console, piped=keys.piped) as screen:
        yield Terminal(keys, screen)
