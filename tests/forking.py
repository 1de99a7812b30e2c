"""Runs `blackjack` in a fork of a process that has already imported it. Imports are most of the cost of starting."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import chdir
from functools import cache
from multiprocessing import forkserver
from pathlib import Path

from tests import luck

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.preload"])


@cache
def fork_context():
    """The fork server imports `tests.preload` from the current folder, which a test may have changed."""
    with chdir(Path(__file__).parent.parent):
        forkserver.ensure_running()
    return _FORKS


class Forked:
    """The part of `subprocess.Popen`'s interface that the tests use.

    Before the command runs, `variables` are added to its environment and the Python source `setup` is executed.
    """

    def __init__(self, arguments, output_path, errors_path=None, *, variables=None, setup=""):
        paths = output_path, errors_path or output_path
        self._process = fork_context().Process(target=_run, args=(arguments, variables, setup, luck.seed_file(), paths))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("blackjack", timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def run_forked(*arguments, **options):
    """Like `subprocess.run`, with the output captured."""
    with tempfile.NamedTemporaryFile("r") as output, tempfile.NamedTemporaryFile("r") as errors:
        process = Forked(list(map(str, arguments)), output.name, errors.name, **options)
        try:
            return subprocess.CompletedProcess(arguments, process.wait(60), output.read(), errors.read())
        finally:
            process.kill()


def _run(arguments, variables, setup, seed_file, paths):
    from blackjack.cli import main

    for stream, path in enumerate(paths, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream)
    luck.follow(seed_file)
    sys.argv[1:] = arguments
    os.environ.update(variables or {})
    exec(setup, {})
    main()
