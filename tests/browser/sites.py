"""A plain file server, for pages on another origin."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class FileServer(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serving(folder):
    """Yields the port. The tests' browser also reaches it under any name that ends in `.test`."""
    with FileServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        yield files.server_port
        files.shutdown()
