"""A mouse and a finger that take the same orders."""

import time


def centre(target):
    if isinstance(target, tuple):
        return target
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Mouse:
    def __init__(self, page):
        self.mouse = page.mouse

    def click(self, target, count=1):
        """`count` is the click's place in a quick run: 2 for the second half of a double click."""
        self.mouse.move(*centre(target))
        self.mouse.down(click_count=count)
        self.mouse.up(click_count=count)

    def carry(self, source, target):
        self.mouse.move(*centre(source))
        self.mouse.down()
        self.mouse.move(*centre(target), steps=4)

    def drop(self):
        self.mouse.up()


class Finger:
    """Its touches carry their own times, so a double tap is one however slow the machine."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.time = time.time()

    def click(self, target, count=1):
        self._touch("touchStart", centre(target), after=1 if count == 1 else 0.08)
        self._touch("touchEnd")

    def carry(self, source, target):
        (x, y), (to_x, to_y) = centre(source), centre(target)
        self._touch("touchStart", (x, y), after=1)
        for share in (0.25, 0.5, 0.75, 1):
            self._touch("touchMove", (x + (to_x - x) * share, y + (to_y - y) * share), after=0.2)

    def drop(self):
        self._touch("touchEnd", after=0.5)

    def _touch(self, kind, *points, after=0.03):
        self.time += after
        touches = [{"x": x, "y": y} for x, y in points]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, "timestamp": self.time})
