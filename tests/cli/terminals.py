"""The command as a user runs it: with pipes, or on a pseudo-terminal."""

import fcntl
import os
import re
import select
import struct
import subprocess
import sys
import termios

from tests.servers import wait_for

COMMAND = [sys.executable, "-m", "blackjack"]
_STYLE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")
_HOME = "\x1b[H"


def environment(**changes):
    ours = ("NO_COLOR", "FORCE_COLOR", "TTY_", "COLUMNS", "LINES", "BLACKJACK_")
    usual = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return usual | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | changes


def run(*words, typed="", **variables):
    return subprocess.run(
        [*COMMAND, *words],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment(**variables),
        timeout=300,
    )


class Terminal:
    def __init__(self, *words, columns=80, rows=24, **variables):
        self._outer, self._inner = os.openpty()
        self.resize(columns, rows)
        self._usual, self._output = termios.tcgetattr(self._inner), b""
        # The terminal must be the command's own, or Ctrl-C would send no signal.
        own = "import fcntl, os, sys, termios; fcntl.ioctl(0, termios.TIOCSCTTY); os.execv(sys.argv[1], sys.argv[1:])"
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self._inner)
        self.process = subprocess.Popen(
            [sys.executable, "-c", own, *COMMAND, *words],
            **streams,
            env=environment(**variables),
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._outer)
        os.close(self._inner)

    def resize(self, columns, rows):
        fcntl.ioctl(self._outer, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    @property
    def output(self):
        while select.select([self._outer], [], [], 0)[0] and (more := os.read(self._outer, 65536)):
            self._output += more
        return self._output.decode(errors="replace")

    @property
    def screen(self):
        """All that was written since the screen was last redrawn."""
        return _STYLE.sub("", self.output.rpartition(_HOME)[2])

    @property
    def restored(self):
        left_screen = self.output.rfind("\x1b[?1049l") > self.output.rfind("\x1b[?1049h")
        shows_cursor = self.output.rfind("\x1b[?25h") > self.output.rfind("\x1b[?25l")
        return left_screen and shows_cursor and termios.tcgetattr(self._outer) == self._usual

    def press(self, keys):
        os.write(self._outer, keys.encode())

    def types_unseen(self, line):
        """A prompt comes just before the echo goes off, and what is typed in between is thrown away."""
        wait_for(lambda: not termios.tcgetattr(self._outer)[3] & termios.ECHO, "the echo to go off", 120)
        self.press(line + "\r")

    def sees(self, *texts):
        def shown():
            screen = self.screen
            return all(text in screen for text in texts) and screen

        try:
            return wait_for(shown, texts, 120)
        except AssertionError as error:
            error.add_note(self.screen)
            raise

    def ends(self):
        wait_for(lambda: self.output is not None and self.process.poll() is not None, "the command to end", 120)
        return self.process.returncode
