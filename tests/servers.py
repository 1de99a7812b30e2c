"""A real `blackjack serve` in a process of its own."""

import itertools
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx

from tests.forking import Forked

COMMAND = (sys.executable, "-m", "blackjack")

# Below the ephemeral range, and separate for each test process, so that nothing takes a port before it is used.
_PORTS = itertools.count(11_000 + os.getpid() % 41 * 500)


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", next(_PORTS)))
            return probe.getsockname()[1]


def setting(name, value):
    """Source for a forked server's `setup` that changes a constant, such as a timeout, in the package."""
    return f"import unittest.mock; unittest.mock.patch('blackjack.{name}', {value!r}).start()\n"


def wait_for(condition, what, seconds=60):
    deadline, pause = time.monotonic() + seconds, 0.005
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
        pause = min(2 * pause, 0.05)
    return result


class Server:
    """`with Server("--max-games", "3") as server`. It keeps its port when it is stopped and started again.

    It is forked, with `Forked`'s `variables` and `setup`, unless it has workers, a `command` or options for `Popen`.
    """

    def __init__(self, *options, database="memory", command=None, variables=None, setup="", **popen):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = ["serve", "--port", str(self.port), "--database", str(database), *options]
        self.command, self.popen = command, popen
        self._fork_options = {"variables": variables, "setup": setup}
        self._is_disposable = database == "memory"
        self.output = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115 - closed in __exit__
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False, verify=False)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if self._is_disposable:
            self.kill()  # it has nothing to save, and uvicorn takes 0.2 seconds to stop
        else:
            self.stop()
        self.http.close()
        self.output.close()

    def start(self):
        if self.command or self.popen or "--workers" in self.arguments:
            command = [*(self.command or COMMAND), *self.arguments]
            self.process = subprocess.Popen(command, stdout=self.output, stderr=subprocess.STDOUT, **self.popen)
        else:
            self.process = Forked(self.arguments, self.output.name, **self._fork_options)
        try:
            wait_for(self._is_ready, "the server to start")
        except BaseException:
            self.kill()
            raise

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()

    @property
    def log(self):
        return Path(self.output.name).read_text()

    def _is_ready(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log}"
        try:
            return self.http.get("/health")
        except httpx.TransportError:
            return None
