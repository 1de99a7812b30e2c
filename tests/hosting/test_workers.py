"""With `--workers`, a server starts and stops as one process would."""

import signal
import subprocess
import sys

import psutil
import pytest

from tests.servers import Server, wait_for

# Workers import the main module again, under another name.
WORKERS_FAIL = """
import blackjack.cli.running
if __name__ == "__main__":
    blackjack.cli.main()
else:
    blackjack.cli.running.open_database = lambda _: 1 / 0
"""


def running(processes):
    return [one for one in processes if one.is_running() and one.status() != psutil.STATUS_ZOMBIE]


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGKILL], ids=lambda number: number.name)
def test_workers_end_with_their_parent(tmp_path, number):
    usual = {"preexec_fn": lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)}
    with Server("--workers", "2", database=tmp_path / "b.db", **usual) as server:
        family = psutil.Process(server.process.pid).children(recursive=True)
        assert len(family) >= 2
        server.process.send_signal(number)
        try:
            server.process.wait(60)
            wait_for(lambda: not running(family), "the workers to end")
        finally:
            for worker in running(family):
                worker.kill()


def test_a_worker_that_cannot_start_fails_the_command(tmp_path):
    (tmp_path / "serve.py").write_text(WORKERS_FAIL)
    command = [sys.executable, "serve.py", "serve", "--port", "0", "--workers", "2", "--database", "b.db"]
    ended = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert ended.returncode != 0 and "ZeroDivisionError" in ended.stderr
