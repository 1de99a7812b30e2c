"""Reads keys, one at a time from a terminal or by the line from a pipe, and maps them to commands."""

import io
import os
import re
import select
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from itertools import filterfalse
from time import monotonic, sleep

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
ROOM_KEY_OF = {"take-back": "b", "react": "e", "invite": "v", "manage": "m", "start": "g", "sit-down": "j"}
_COMMAND_OF = {key: command for command, key in KEY_OF.items()} | {
    "\r": "deal",
    CTRL_N: "new",
    "\x11": "quit",  # Ctrl-Q
    "=": "raise",
    # Arrow keys: two forms for a terminal's two cursor modes, and two for Windows' arrow keys and numeric keypad.
    **dict.fromkeys(("\x1b[A", "\x1bOA", "\xe0H", "\x00H"), "raise"),
    **dict.fromkeys(("\x1b[B", "\x1bOB", "\xe0P", "\x00P"), "lower"),
    **dict.fromkeys(("\t", "\x1b[C", "\x1bOC", "\xe0M", "\x00M"), "next"),
    **dict.fromkeys(("\x1b[Z", "\x1b[D", "\x1bOD", "\xe0K", "\x00K"), "previous"),  # Shift-Tab, and left
    "\x7f": "erase",
    "\b": "erase",
}
_ROOM_COMMAND_OF = {key: command for command, key in ROOM_KEY_OF.items()}
_KEY_OF_WORD = (
    KEY_OF | ROOM_KEY_OF | {"new": CTRL_N, "stand": "s", "redouble": "d", "rescue": "r", "yes": "y", "no": "n"}
)
# An escape sequence is one key press. Otherwise the D in the left arrow's ESC [ D would double the bet.
_KEY_PRESS = re.compile(r"\x1b+(?:\[\[?[0-?]*[ -/]*[@-~]|O.|.)?|.", re.DOTALL)
_CTRL_D = "\x04"
_KEY_NAMES = {"deal": "Enter", "new": "Shift-N", "quit": "Shift-Q", "bet": "0-9 + -", "next": "Tab"}


def command_of(key: str, *, can_decline: bool = False) -> str | None:
    """A terminal cannot tell Shift from Caps Lock, so during an offer `N` declines rather than start a new game."""
    if can_decline and key == "N":
        return "decline"
    if len(key) == 1 and key.isdecimal():
        return "bet"
    return _COMMAND_OF.get(key) or _COMMAND_OF.get(key.lower()) or _ROOM_COMMAND_OF.get(key.lower())


def is_yes(key: str) -> bool:
    return key.lower() == "y"


def key_name(command: str, *, can_decline: bool = False) -> str:
    """Names a key that `command_of` maps to the command."""
    if can_decline and command == "new":
        return "Ctrl-N"
    return _KEY_NAMES.get(command) or (KEY_OF | ROOM_KEY_OF)[command].upper()


class Keys:
    """A queue of key presses. `read_more` blocks until it has some, and raises EOFError when there are no more.

    `poll` waits up to so many seconds for a key, and returns whether one came. A pipe has none.
    """

    def __init__(self, read_more: Callable[[], list[str]], poll: Callable[[float], bool] | None = None) -> None:
        self._read_more, self._poll = read_more, poll
        self.piped = poll is None
        self._keys: deque[str] = deque()

    def wait_for_key(self, seconds: float) -> bool:
        """Waits up to `seconds`, and returns whether a key is ready. A pipe's always counts as ready."""
        return not self._poll or bool(self._keys) or self._poll(seconds)

    def read(self) -> str:
        if not self._keys:
            self._keys.extend(self._read_more())
        if (key := self._keys.popleft()) == _CTRL_D and not self.piped:
            raise EOFError
        return key

    def discard(self, keep: Callable[[str], bool]) -> None:
        """Drops what has been typed so far, except for the first key to `keep`."""
        typed = []
        while not self.piped and self.wait_for_key(0):
            typed.append(self.read())
        self._keys.extend([*filter(keep, typed)][:1])

    def discard_unread(self, drop: Callable[[str], bool]) -> None:
        """Drops some of what was typed since the last read. Keys that came together with that one stay."""
        while self._poll and self._poll(0) and _CTRL_D not in self._keys:
            self._keys.extend(filterfalse(drop, self._read_more()))


@contextmanager
def open_keys() -> Iterator[Keys]:
    if not at_keyboard():
        yield Keys(_piped_keys)
    elif sys.platform == "win32":  # `select` does not work on its console
        import msvcrt

        yield Keys(lambda: [typer.getchar()], lambda seconds: _poll_with(msvcrt.kbhit, seconds))
    else:
        with _cbreak_mode(sys.stdin.fileno()):
            yield Keys(_typed_keys, lambda seconds: bool(select.select([sys.stdin], [], [], seconds)[0]))


def at_keyboard() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def piped_line() -> str:
    line = sys.stdin.buffer.readline() if isinstance(sys.stdin, io.TextIOWrapper) else b""
    if not line:
        raise EOFError
    return line.decode("utf-8-sig", "replace").rstrip("\r\n")


def _poll_with(has_key: Callable[[], object], seconds: float) -> bool:
    give_up = monotonic() + seconds
    while not has_key() and monotonic() < give_up:
        sleep(0.01)
    return bool(has_key())


def _typed_keys() -> list[str]:
    return _KEY_PRESS.findall(os.read(sys.stdin.fileno(), 1024).decode(errors="replace") or _CTRL_D)


def _piped_keys() -> list[str]:
    """A line holds keys or the names of commands. An empty line is Enter, and a number is a bet followed by Enter."""
    return [key for word in piped_line().split() or [ENTER] for key in _keys_in(word)]


def _keys_in(word: str) -> list[str]:
    if word.lower() in _KEY_OF_WORD:
        return [_KEY_OF_WORD[word.lower()]]
    if re.fullmatch(r"\d[\d/]*", word):
        return [*word, ENTER]
    # A misspelt word stays whole, so that it is refused rather than played letter by letter.
    misspelt = get_close_matches(word.lower(), _KEY_OF_WORD) or any(
        key.lower() not in (*_COMMAND_OF, "y") for key in word
    )
    return [word] if misspelt else list(word)


@contextmanager
def _cbreak_mode(terminal: int) -> Iterator[None]:
    """Turns off line editing and echo for the whole game. `typer.getchar` would echo a key pressed during a deal."""
    import termios

    original, mode = termios.tcgetattr(terminal), termios.tcgetattr(terminal)
    input_flags, _, _, local_flags, _, _, controls = mode
    mode[0] = input_flags & ~termios.IXON  # flow control would swallow Ctrl-Q
    mode[3] = local_flags & ~(termios.ICANON | termios.ECHO)
    controls[termios.VMIN], controls[termios.VTIME] = 1, 0
    # Disable Ctrl-Z and Ctrl-\, which would stop the program and leave the terminal in this mode.
    controls[termios.VSUSP] = controls[termios.VQUIT] = os.fpathconf(terminal, "PC_VDISABLE")
    try:
        termios.tcsetattr(terminal, termios.TCSANOW, mode)
        yield
    finally:
        termios.tcsetattr(terminal, termios.TCSAFLUSH, original)
