"""Runs several worker processes, which start and stop together like a single server."""

import multiprocessing
import os
import signal
import socket
from threading import Thread

import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess


class Supervisor(Multiprocess):
    def __init__(self, config: uvicorn.Config, listener: socket.socket) -> None:
        under_nohup = hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().__init__(config, [listener])
        if under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the workers inherit this

    def run(self) -> None:
        super().run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in self.processes):
            raise SystemExit(STARTUP_FAILURE)

    def keep_subprocess_alive(self) -> None:
        # uvicorn keeps the worker's end of the health-check pipe open here too. A ping to a worker that exits would
        # then wait for the whole timeout instead of seeing the pipe close.
        for worker in self.processes:
            worker.child_conn.close()
        super().keep_subprocess_alive()

    def handle_hup(self) -> None:
        self.should_exit.set()

    handle_quit = handle_hup


def stop_with_parent() -> None:
    """Stop this worker when its parent dies. A killed parent cannot do so, and the worker would keep the port."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    Thread(target=watch, name="parent watch", daemon=True).start()
