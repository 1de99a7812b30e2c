"""Runs the command in a fork of a process that has loaded it already, which is most of what a start costs."""

import multiprocessing
import os
import signal
import subprocess
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        f"blackjack.{name}"
        for name in ("cli.running", "storage.postgres", "odds.decision", "odds.basic", "odds.side_bets")
    ]
)


class Forked:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, arguments, output_path):
        self._process = _FORKS.Process(target=_run, args=(arguments, output_path))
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


def _run(arguments, output_path):
    from blackjack.cli import main

    output = os.open(output_path, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(output, stream)
    sys.argv[1:] = arguments
    main()
