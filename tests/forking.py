"""Runs the command in a fork of a process that has loaded it already, which is most of what a start costs."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile

from tests import luck

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        f"blackjack.{name}"
        for name in ("cli.running", "storage.postgres", "odds.decision", "odds.basic", "odds.side_bets")
    ]
)


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, output_path, errors_path=None):
        paths = output_path, errors_path or output_path
        self._process = _FORKS.Process(target=_run, args=(arguments, luck.seed_file(), *paths))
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


def run_forked(*arguments):
    """As `subprocess.run`, with the output captured."""
    with tempfile.NamedTemporaryFile("r") as output, tempfile.NamedTemporaryFile("r") as errors:
        process = Forked(list(map(str, arguments)), output.name, errors.name)
        try:
            return subprocess.CompletedProcess(arguments, process.wait(60), output.read(), errors.read())
        finally:
            process.kill()


def _run(arguments, seed_file, *paths):
    from blackjack.cli import main

    for stream, path in enumerate(paths, 1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream)
    luck.follow(seed_file)
    sys.argv[1:] = arguments
    main()
