"""A real PostgreSQL in a temporary folder."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.programs import postgres_folder
from tests.servers import free_port, wait_for


class Postgres:
    """`with Postgres() as postgres`. It keeps its port and its data when it is stopped and started again."""

    def __init__(self, *, fsync=True):
        self.port = free_port()
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if fsync else "off",
        }
        self._numbers = itertools.count(1)
        self._process = None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="postgres-"))
        self._user = unprivileged()
        try:
            if self._user:
                os.chown(self._folder, self._user["user"], self._user["group"])
            options = ["--username=blackjack", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
            assert self._launch("initdb", *options).wait() == 0, self.log
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(abruptly=True)
        shutil.rmtree(self._folder)

    def new_database(self, options="") -> str:
        """The URL of an empty database. `options` are those of CREATE DATABASE."""
        name = f"blackjack_{next(self._numbers)}"
        self._execute(f"CREATE DATABASE {name} {options}")
        return self._url(name)

    def new_schema(self) -> str:
        """The URL of an empty schema, which is much cheaper than a new database and enough for most tests."""
        name = f"blackjack_{next(self._numbers)}"
        self._execute(f"CREATE SCHEMA {name}")
        return f"{self._url('postgres')}?options=-csearch_path%3D{name}"

    def start(self):
        self._process = self._launch("postgres", *(f"--{name}={value}" for name, value in self._settings.items()))
        wait_for(self._is_ready, "PostgreSQL to start")

    def stop(self, *, abruptly=False):
        """Disconnects all clients. After an abrupt stop, the next start recovers as it would after a crash."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if abruptly else signal.SIGINT)
            self._process.wait(60)

    @contextmanager
    def frozen(self):
        """Suspend PostgreSQL, so that its connections stay open but never respond."""
        parent = psutil.Process(self._process.pid)
        parent.suspend()
        children = parent.children()
        try:
            _signal_all(children, signal.SIGSTOP)
            yield
        finally:
            _signal_all([*children, parent], signal.SIGCONT)

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def _url(self, database):
        return f"postgresql://blackjack@127.0.0.1:{self.port}/{database}"

    def _execute(self, statement):
        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _launch(self, program, *options):
        command = [postgres_folder() / program, "-D", self._folder / "data", *options]
        environment = os.environ | {"LC_ALL": "C"}  # on macOS it will not start without a locale
        with (self._folder / "log").open("a") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, cwd=self._folder, env=environment, **self._user)

    def _is_ready(self):
        assert self._process.poll() is None, f"PostgreSQL stopped:\n{self.log}"
        with suppress(psycopg.OperationalError), psycopg.connect(self._url("postgres"), connect_timeout=5):
            return True
        return False


def unprivileged():
    """`Popen` options that run a program as a user other than root, because PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)
