"""A real `blackjack serve` in a process of its own."""

import itertools
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import httpx

# Below the ports that the system hands out, and apart from other test processes, so that none is taken before its use.
_PORTS = itertools.count(11_000 + os.getpid() % 41 * 500)


def free_port():
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", next(_PORTS)))
            return probe.getsockname()[1]


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


class Server:
    """`with Server("--max-games", "3") as server`. It keeps its port when it is stopped and started again."""

    def __init__(self, *options, database="memory", command=(sys.executable, "-m", "blackjack"), **popen):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.command = [*command, "serve", "--port", str(self.port), "--database", str(database), *options]
        self.popen = popen
        self.output = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on leaving
        self.http = httpx.Client(base_url=self.url, timeout=120, trust_env=False)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.http.close()
        self.output.close()

    def start(self):
        self.process = subprocess.Popen(self.command, stdout=self.output, stderr=subprocess.STDOUT, **self.popen)
        try:
            wait_for(self._answers, "the server to start")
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
        self.output.seek(0)
        return self.output.read()

    def _answers(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log}"
        try:
            return self.http.get("/health")
        except httpx.TransportError:
            return None
