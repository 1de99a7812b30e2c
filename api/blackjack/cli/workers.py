"""Several server processes, which start and stop as one would."""

import multiprocessing
import os
import signal
import socket
from threading import Thread

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess


class Workers(Multiprocess):
    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        under_nohup = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(config, [listener])
        if under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # and the workers inherit that

    def run(self) -> None:
        super().run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in self.processes):
            raise SystemExit(STARTUP_FAILURE)

    def handle_hup(self) -> None:
        self.should_exit.set()

    def handle_quit(self) -> None:
        self.should_exit.set()


def stop_with_parent() -> None:
    """For a worker. A parent that is killed cannot stop it, and it would keep the port."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=watch, name="parent watch", daemon=True).start()
