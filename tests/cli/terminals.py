"""Three ways to run the `blackjack` command: in this process, in a subprocess with pipes, or on a pseudo-terminal."""

import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import sys
import termios

from typer.testing import CliRunner

from blackjack.cli import app, main, waiting
from blackjack.cli.terminal import leaving, session
from tests.forking import fork_context
from tests.servers import wait_for

COMMAND = [sys.executable, "-m", "blackjack"]
_ESCAPE_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")
_HOME = "\x1b[H"


def environment(**changes):
    """The test's environment, without the variables that would change the command's output."""
    excluded = ("NO_COLOR", "FORCE_COLOR", "TTY_", "COLUMNS", "LINES", "BLACKJACK_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(excluded)}
    return inherited | {"TERM": "xterm-256color", "PYTHONIOENCODING": "utf-8"} | changes


def data_folder(path):
    """The variables that put the user's data folder under `path`."""
    return dict.fromkeys(("HOME", "XDG_DATA_HOME"), str(path))


def run(*arguments, typed="", **variables):
    """Runs the command in this process, which saves loading its modules again. `typed` is its piped input."""
    env = dict.fromkeys(os.environ) | environment(**{"COLUMNS": "80"} | variables)  # None unsets a variable
    sigterm_handler = signal.getsignal(signal.SIGTERM)  # `play` replaces it
    try:
        result = CliRunner().invoke(app, [*map(str, arguments)], typed, env, catch_exceptions=False)
    finally:
        signal.signal(signal.SIGTERM, sigterm_handler)
    return subprocess.CompletedProcess(arguments, result.exit_code, result.stdout, result.stderr)


def run_subprocess(*arguments, typed="", **variables):
    return subprocess.run(
        [*COMMAND, *arguments],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=environment(**variables),
        timeout=300,
    )


class Terminal:
    """Runs the command on a pseudo-terminal, where a test can press keys and read the screen."""

    def __init__(self, *arguments, columns=80, rows=24, slow_seconds=60, **variables):
        """By default no request counts as slow, so that keys can be typed ahead even on a busy machine."""
        self._master, self._slave = os.openpty()
        self.resize(columns, rows)
        self._original_mode, self._output = termios.tcgetattr(self._slave), b""
        self.process = fork_context().Process(
            target=_main_on_terminal, args=(os.ttyname(self._slave), arguments, environment(**variables), slow_seconds)
        )
        self.process.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.join()
        os.close(self._master)
        os.close(self._slave)

    def resize(self, columns, rows):
        fcntl.ioctl(self._master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    @property
    def output(self):
        while select.select([self._master], [], [], 0)[0] and (more := os.read(self._master, 65536)):
            self._output += more
        return self._output.decode(errors="replace")

    @property
    def screen(self):
        """All that was written since the screen was last redrawn."""
        return _ESCAPE_CODES.sub("", self.output.rpartition(_HOME)[2])

    @property
    def restored(self):
        """Whether the command has put the screen, the cursor and the terminal's mode back as they were."""
        left_screen = self.output.rfind("\x1b[?1049l") > self.output.rfind("\x1b[?1049h")
        shows_cursor = self.output.rfind("\x1b[?25h") > self.output.rfind("\x1b[?25l")
        return left_screen and shows_cursor and termios.tcgetattr(self._master) == self._original_mode

    def press(self, keys):
        os.write(self._master, keys.encode())

    def type_password(self, line):
        """Waits for echo to go off. That happens just after the prompt, and discards anything typed before it."""
        wait_for(lambda: not termios.tcgetattr(self._master)[3] & termios.ECHO, "the echo to go off", 120)
        self.press(line + "\r")

    def wait_for_text(self, *texts):
        def shown():
            screen = self.screen
            return all(text in screen for text in texts) and screen

        try:
            return wait_for(shown, texts, 120)
        except AssertionError as error:
            error.add_note(self.screen)
            raise

    def wait_for_exit(self):
        wait_for(lambda: self.output is not None and self.process.exitcode is not None, "the command to end", 120)
        return self.process.exitcode


def _main_on_terminal(path, arguments, env, slow_seconds):
    os.setsid()
    terminal = os.open(path, os.O_RDWR)
    fcntl.ioctl(terminal, termios.TIOCSCTTY)  # Ctrl-C sends a signal only on the controlling terminal
    for descriptor, (name, mode) in enumerate({"stdin": "r", "stdout": "w", "stderr": "w"}.items()):
        os.dup2(terminal, descriptor)
        setattr(sys, name, os.fdopen(descriptor, mode, buffering=1, encoding=env["PYTHONIOENCODING"], closefd=False))
    os.environ.clear()
    os.environ.update(env)
    session._CARD_SECONDS = 0.01  # every frame is still drawn
    leaving._HURRIED = 0.2  # it applies only to a request that counts as slow
    waiting.SLOW_SECONDS = slow_seconds
    sys.argv[1:] = arguments
    main()
