"""nginx and PgBouncer, each in a temporary folder."""

import re
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.postgres import unprivileged
from tests.programs import ROOT, program
from tests.servers import free_port, wait_for

MANUAL = (ROOT / "docs/server.md").read_text("utf-8")
DOCUMENTED_BLOCK = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
MINIMAL_BLOCK = "location /blackjack/ { proxy_pass http://127.0.0.1:8000/; }"
_NGINX = """daemon off; pid nginx.pid; error_log stderr; events {{}}
http {{ access_log off; {folders} server {{ listen 127.0.0.1:{port}; {block} }} }}"""
_PGBOUNCER = """[databases]
* = host=127.0.0.1 port={postgres} user=blackjack
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {size}
"""


@contextmanager
def nginx(server, block=DOCUMENTED_BLOCK):
    """Run nginx with the server under /blackjack/, and yield its port."""
    port = free_port()
    folders = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    configuration = _NGINX.format(port=port, folders=folders, block=block.replace("8000", str(server.port)))
    with _listening(
        port, configuration, lambda at: [program("nginx"), "-e", "stderr", "-p", at, "-c", "configuration"]
    ):
        yield port


@contextmanager
def pgbouncer(postgres, size=3):
    """Run PgBouncer, and yield the URL of a new database behind it."""
    port = free_port()
    configuration = _PGBOUNCER.format(port=port, postgres=postgres.port, size=size)
    with _listening(port, configuration, lambda _: [program("pgbouncer"), "-q", "configuration"]):
        yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")


@contextmanager
def _listening(port, configuration, command):
    """`command` is given the folder that holds the file `configuration`."""

    def is_listening():
        assert process.poll() is None, process.stderr.read()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        Path(folder, "configuration").write_text(configuration)
        with subprocess.Popen(command(folder), cwd=folder, stderr=subprocess.PIPE, **unprivileged()) as process:
            try:
                wait_for(is_listening, "the proxy to listen")
                yield
            finally:
                process.terminate()
