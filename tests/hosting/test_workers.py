"""With `--workers`, all the processes start and stop together."""

import signal
import subprocess
import sys

import psutil
import pytest

from tests.servers import Server, wait_for

# Workers import the main module again, under another name. These exit with the parent's health check unanswered.
WORKERS_FAIL = """
import blackjack.cli.running, uvicorn.supervisors.multiprocess
if __name__ == "__main__":
    blackjack.cli.main()
else:
    blackjack.cli.running.open_database = lambda _: 1 / 0
    uvicorn.supervisors.multiprocess.Process.always_pong = lambda _: None
"""


def running(processes):
    return [process for process in processes if process.is_running() and process.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("signal_number", [signal.SIGHUP, signal.SIGKILL], ids=lambda signal_number: signal_number.name)
def test_workers_end_with_their_parent(tmp_path, signal_number):
    default_sighup = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    with Server("--workers", "2", database=tmp_path / "b.db", **default_sighup) as server:
        children = psutil.Process(server.process.pid).children(recursive=True)
        assert len(children) >= 2
        server.process.send_signal(signal_number)
        try:
            server.process.wait(60)
            wait_for(lambda: not running(children), "the workers to end")
        finally:
            for worker in running(children):
                worker.kill()


def test_a_worker_that_cannot_start_fails_the_command(tmp_path):
    (tmp_path / "serve.py").write_text(WORKERS_FAIL)
    command = [sys.executable, "serve.py", "serve", "--port", "0", "--workers", "2", "--database", "b.db"]
    # A parent that waited for the health check's timeout would take over 60 seconds.
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert result.returncode != 0 and "ZeroDivisionError" in result.stderr
