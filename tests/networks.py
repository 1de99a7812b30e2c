"""Machines on a network of the test's own. Each is a Linux network namespace, which ends with its last process."""

import os
import subprocess
import sys
from contextlib import contextmanager
from http.client import parse_headers
from io import BytesIO

import httpx

from tests.programs import program
from tests.servers import Server

HOST, FRIEND = "192.168.77.20", "192.168.77.21"
# Anyone but root needs a user namespace to own the network namespaces.
_NAMESPACES = ["user", "net"] if os.geteuid() else ["net"]


class Machine(httpx.BaseTransport):
    """`with Machine() as machine`. It starts with only loopback. As a transport, it sends requests from there."""

    def __init__(self, beside=None):
        assert sys.platform == "linux", "These tests need Linux's network namespaces."
        new_user = ["--map-root-user"] if "user" in _NAMESPACES and not beside else []
        # `cat` keeps the namespace until its input closes, even if the tests are killed.
        command = [*(beside.enter if beside else ()), program("unshare"), *new_user, "--net", "sh", "-c", "echo; cat"]
        self._holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._holder.stdout.readline(), "These tests need root, or permission to make a user namespace."
        self.pid = self._holder.pid
        self.enter = [program("nsenter"), f"--target={self.pid}", "--preserve-credentials"]
        self.enter += [f"--{name}" for name in _NAMESPACES]
        self.ip("link set lo up")

    def __exit__(self, *_):
        self._holder.communicate()

    @property
    def setup(self):
        """Source for a forked command's `setup` that moves it to this machine."""
        paths = [f"/proc/{self.pid}/ns/{name}" for name in _NAMESPACES]
        return f"import ctypes, os\nfor path in {paths}: assert not ctypes.CDLL(None).setns(os.open(path, 0), 0)\n"

    def ip(self, *commands):
        subprocess.run([*self.enter, program("ip"), "-batch", "-"], input="\n".join(commands), text=True, check=True)

    def connect(self, other, address, others_address):
        """Joins the two by a cable, with no default route."""
        self.ip(f"link add eth0 type veth peer name eth0 netns {other.pid}")
        for machine, own in ((self, address), (other, others_address)):
            # An IPv6 address would arrive a second or two late, and Chromium aborts requests when addresses change.
            machine.ip("link set eth0 addrgenmode none", f"address add {own}/24 dev eth0", "link set eth0 up")

    def server(self, *options, setup="", **more):
        server = Server(*options, setup=self.setup + setup, **more)
        server.http = self.client(server.url)
        return server

    def client(self, url):
        return httpx.Client(base_url=url, transport=self, trust_env=False)

    def handle_request(self, request):
        command = [*self.enter, program("curl"), "-qsSi", "--noproxy", "*", "-X", request.method, str(request.url)]
        command += [f"-H{name}: {value}" for name, value in request.headers.items() if name != "accept-encoding"]
        command += ["--data-binary", request.content] if request.content else []
        done = subprocess.run(command, capture_output=True, timeout=120)
        if done.returncode:
            raise httpx.ConnectError(done.stderr.decode())
        reply = BytesIO(done.stdout)
        status = int(reply.readline().split()[1])
        return httpx.Response(status, headers=parse_headers(reply).items(), content=reply.read())


@contextmanager
def network():
    """Yields the machines at `HOST` and `FRIEND`."""
    with Machine() as host, Machine(beside=host) as friend:
        host.connect(friend, HOST, FRIEND)
        yield host, friend
