"""Finds anything on the page that is covered, clipped or too small."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8").replace("export ", "")
FIND_FAULTS = f"{_SCRIPT}\nreturn faults();"
"""A JavaScript function body that returns one line of text for each fault."""


def faults(page):
    return page.evaluate(f"() => {{ {FIND_FAULTS} }}")
