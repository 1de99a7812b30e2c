"""Single key presses from a terminal, or lines of them from a pipe."""

import io
import os
import re
import select
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Protocol

import typer

ENTER, CTRL_N = "\n", "\x0e"
KEY_OF = {
    "deal": ENTER,
    "hit": "h",
    "stay": "s",
    "double": "d",
    "split": "p",
    "surrender": "r",
    "insure": "i",
    "decline": "n",
    "hint": "?",
    "odds": "o",
    "count": "c",
    "raise": "+",
    "lower": "-",
    "next": "/",
    "shuffle": "x",
    "restart": "t",
    "new": "N",
    "quit": "q",
}
_COMMAND_OF = {key: command for command, key in KEY_OF.items()} | {
    "\r": "deal",
    CTRL_N: "new",
    "\x11": "quit",  # Ctrl-Q
    "=": "raise",
    # The arrows, as terminals send them in either mode, and as Windows does from either key pad.
    **dict.fromkeys(("\x1b[A", "\x1bOA", "\xe0H", "\x00H"), "raise"),
    **dict.fromkeys(("\x1b[B", "\x1bOB", "\xe0P", "\x00P"), "lower"),
    **dict.fromkeys(("\t", "\x1b[C", "\x1bOC", "\xe0M", "\x00M"), "next"),
    **dict.fromkeys(("\x1b[Z", "\x1b[D", "\x1bOD", "\xe0K", "\x00K"), "previous"),  # Shift-Tab, and left
    "\x7f": "erase",
    "\b": "erase",
    "y": "yes",
}
_WORDS = KEY_OF | {"new": CTRL_N, "stand": "s", "yes": "y", "no": "n"}
# An arrow, a function key or Alt with a letter is one press. Taken apart, left arrow's ESC [ D would double.
_PRESS = re.compile(r"\x1b+(?:\[\[?[0-?]*[ -/]*[@-~]|O.|.)?|.", re.DOTALL)
_CTRL_D = "\x04"


def command_of(key: str, *, asked: bool) -> str | None:
    """A terminal cannot tell Shift from Caps Lock, so while a question is asked `N` declines as `n` does."""
    if asked and key == "N":
        return "decline"
    return _COMMAND_OF.get(key) or _COMMAND_OF.get(key.lower())


class Keys(Protocol):
    live: bool
    """Whether `waiting` can tell. Where it cannot, nothing else can be attended to until a key comes."""

    def waiting(self, seconds: float) -> bool:
        """Whether a key comes in that time."""

    def read(self) -> str:
        """The next key. Raises EOFError when there are no more."""


@contextmanager
def open_keys() -> Iterator[Keys]:
    if not at_keyboard():
        yield _Piped()
    elif sys.platform == "win32":
        yield _Windows()
    else:
        with _key_by_key(sys.stdin.fileno()):
            yield _Pressed(sys.stdin.fileno())


def at_keyboard() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def piped_line() -> str:
    line = sys.stdin.buffer.readline() if isinstance(sys.stdin, io.TextIOWrapper) else b""
    if not line:
        raise EOFError
    return line.decode("utf-8-sig", "replace").rstrip("\r\n")


class _Piped:
    """A line holds keys or their commands' names. An empty line is Enter, and numbers are bets and Enter."""

    live = False

    def __init__(self) -> None:
        self._keys: deque[str] = deque()

    def waiting(self, seconds: float) -> bool:
        return True

    def read(self) -> str:
        if not self._keys:
            self._keys.extend(key for word in piped_line().split() or [ENTER] for key in self._keys_in(word))
        return self._keys.popleft()

    @staticmethod
    def _keys_in(word: str) -> list[str]:
        if word.lower() in _WORDS:
            return [_WORDS[word.lower()]]
        if re.fullmatch(r"\d[\d/]*", word):
            return [*word, ENTER]
        # A misspelt word stays whole, so that it is refused rather than played letter by letter.
        misspelt = get_close_matches(word.lower(), _WORDS) or any(key.lower() not in _COMMAND_OF for key in word)
        return [word] if misspelt else list(word)


class _Windows:
    """Its console cannot be waited on as a file can, so a deal is shown at once."""

    live = False

    def waiting(self, seconds: float) -> bool:
        return True

    def read(self) -> str:
        return typer.getchar()


class _Pressed:
    live = True

    def __init__(self, terminal: int) -> None:
        self._terminal = terminal
        self._keys: deque[str] = deque()

    def waiting(self, seconds: float) -> bool:
        return bool(self._keys or select.select([self._terminal], [], [], seconds)[0])

    def read(self) -> str:
        if not self._keys:
            self._keys.extend(_PRESS.findall(os.read(self._terminal, 1024).decode(errors="replace") or _CTRL_D))
        if (key := self._keys.popleft()) == _CTRL_D:
            raise EOFError
        return key


@contextmanager
def _key_by_key(terminal: int) -> Iterator[None]:
    """Held for the whole game, unlike `typer.getchar`, so that a key pressed during a deal is not echoed."""
    import termios

    usual, mode = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
    inputs, _, _, local, _, _, controls = mode
    mode[0], mode[3] = inputs & ~termios.IXON, local & ~(termios.ICANON | termios.ECHO)  # IXON would eat Ctrl-Q
    controls[termios.VMIN], controls[termios.VTIME] = 1, 0
    # Ctrl-Z and Ctrl-\ would leave the terminal in this mode.
    controls[termios.VSUSP] = controls[termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
    try:
        termios.tcsetattr(terminal, termios.TCSANOW, mode)
        yield
    finally:
        termios.tcsetattr(terminal, termios.TCSAFLUSH, usual)
