"""A mouse and a finger with the same interface.

Their events carry explicit timestamps, so a double click registers however slow the machine is.
"""

import time


def centre(target):
    if isinstance(target, tuple):
        return target
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Pointer:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.time = time.time()

    def click(self, target, count=1, after=None):
        """`count` is the click's position in a multiple click: 2 for the second half of a double click."""
        self.place, self.count = centre(target), count
        self._send("down", after or (1 if count == 1 else 0.08))
        self._send("up", 0.03)

    def carry(self, source, target):
        (x, y), (to_x, to_y) = centre(source), centre(target)
        self.place, self.count = (x, y), 1
        self._send("down", 1)
        for share in (0.25, 0.5, 0.75, 1):
            self.place = (x + (to_x - x) * share, y + (to_y - y) * share)
            self._send("move", 0.2)

    def drop(self):
        self._send("up", 0.5)

    def _send(self, step, after):
        self.time += after
        method, event = self._event(step, dict(zip("xy", self.place, strict=True)))
        self.session.send(method, event | {"timestamp": self.time})


class Mouse(Pointer):
    def _event(self, step, point):
        kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[step]
        return "Input.dispatchMouseEvent", {"type": kind, "button": "left", "clickCount": self.count, **point}


class Finger(Pointer):
    def _event(self, step, point):
        kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[step]
        return "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [] if step == "up" else [point]}
