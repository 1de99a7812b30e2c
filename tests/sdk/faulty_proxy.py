"""A reverse proxy in front of the tests' server, into which a test can inject faults."""

import json
from collections import deque
from contextlib import closing, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import takewhile
from threading import Event, Thread

import httpx

PREFIX = "/casino"


class FaultyProxy(ThreadingHTTPServer):
    """Applies each injected fault to one request, in order.

    A fault takes a function that forwards the request. It returns the reply to send, or None to drop the connection.
    """

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.upstream, self.url = server.http, f"http://127.0.0.1:{self.server_port}{PREFIX}"
        self.faults, self.requests, self._holds = deque(), [], {}

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.002], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def inject(self, *faults):
        self.requests.clear()
        self.faults.extend(faults)

    @contextmanager
    def holding(self, ending):
        """Until the block ends, keeps back the replies to paths that end so."""
        self._holds[ending] = released = Event()
        try:
            yield
        finally:
            released.set()

    def wait_for_release(self, path):
        for ending, released in list(self._holds.items()):
            if path.partition("?")[0].endswith(ending):
                released.wait()


class _Handler(BaseHTTPRequestHandler):
    def forward(self):
        proxy = self.server
        assert self.path.startswith(PREFIX + "/")
        path, body = self.path.removeprefix(PREFIX), self.rfile.read(int(self.headers.get("content-length", 0)))
        proxy.requests.append((self.command, path.partition("?")[0]))
        fault = proxy.faults.popleft() if proxy.faults else passes
        request = proxy.upstream.build_request(self.command, path, content=body, headers=self.headers.items())
        reply = fault(lambda: _read_reply(proxy.upstream.send(request, stream=True)))
        proxy.wait_for_release(path)
        if reply is None:
            return
        with suppress(ConnectionError):  # the client may have stopped waiting
            self.send_response_only(reply.status_code)
            for name, value in reply.headers.items():
                if name != "transfer-encoding":
                    self.send_header(name, value)
            self.end_headers()
            self.wfile.write(reply.content)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = forward


def _read_reply(reply):
    """Reads an ordinary reply whole. A stream is cut off after its first message."""
    with closing(reply):
        if not reply.headers.get("content-type", "").startswith("text/event-stream"):
            reply.read()
            return reply
        return httpx.Response(200, headers=reply.headers, text="\n".join(takewhile(bool, reply.iter_lines())) + "\n\n")


def passes(forward):
    return forward()


def loses_reply(forward):
    forward()


def loses_request(forward):
    return None


def answers(status, text="<html>Sorry</html>", **headers):
    return lambda _: httpx.Response(status, text=text, headers={k.replace("_", "-"): v for k, v in headers.items()})


def rewrites(change):
    def fault(forward):
        body = forward().json()
        change(body)
        return httpx.Response(200, text=json.dumps(body))

    return fault
