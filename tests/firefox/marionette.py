"""Drives a stock Firefox through its Marionette protocol, because Playwright needs a patched build."""

import json
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.servers import free_port, wait_for

ENTER, ESCAPE = "\ue007", "\ue00c"


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._receive()  # the greeting
        self.call("NewSession")

    def call(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%b" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result.get("value") if isinstance(result, dict) else result

    def run(self, script, *arguments):
        """Runs the body of a function in the page, and waits for any promise that it returns."""
        return self.call("ExecuteScript", script=script, args=arguments, sandbox=None)

    def wait(self, selector, text=""):
        found = "const it = document.querySelector(arguments[0]); return it?.checkVisibility() ? [it.textContent] : []"
        wait_for(lambda: any(text in each for each in self.run(found, selector)), f"{selector} to say {text!r}")

    def click(self, selector):
        self.wait(selector)
        (element,) = self.call("FindElement", using="css selector", value=selector).values()
        self.call("ElementClick", id=element)

    def type(self, keys):
        strokes = [{"type": step, "value": key} for key in keys for step in ("keyDown", "keyUp")]
        self.call("PerformActions", actions=[{"type": "key", "id": "keyboard", "actions": strokes}])

    def resize(self, width, height):
        """Sets the size of the page, not of the whole window."""
        more_width, more_height = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.call("SetWindowRect", width=width + more_width, height=height + more_height)
        wait_for(lambda: self.run("return [innerWidth, innerHeight]") == [width, height], f"{width} × {height}")

    def _receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))


def _connect(port):
    with suppress(ConnectionRefusedError):
        return socket.create_connection(("127.0.0.1", port), timeout=120)


@contextmanager
def launched(profile, log):
    """Runs Firefox with a new profile in the folder `profile`. Its console output goes to the file `log`."""
    port = free_port()
    settings = {"marionette.port": port, "network.dns.disabled": True, "devtools.console.stdout.content": True}
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in settings.items()]
    (profile / "user.js").write_text("".join(lines))
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile]
    with log.open("w") as output, subprocess.Popen(command, stdout=output, stderr=subprocess.STDOUT) as process:
        try:
            with wait_for(lambda: _connect(port), "Firefox to start") as link, link.makefile("rwb") as stream:
                yield Firefox(stream)
        finally:
            process.terminate()
