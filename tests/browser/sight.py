"""What is covered, cut or out of sight on the page."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8").replace("export ", "")
FIND_FAULTS = f"{_SCRIPT}\nreturn faults();"
"""The body of a function that gives a line of text for each fault."""


def faults(page):
    return page.evaluate(f"() => {{ {FIND_FAULTS} }}")
