"""Checks that every pin has a wheel on each platform that the manual names: `make platforms`."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

_ROOT = Path(__file__).parent.parent
_ROW = re.compile(r"^\|.*\| `([\w.-]+)` \| 3\.(\d+)(?: to 3\.(\d+))? \|", re.MULTILINE)


def supported() -> Iterator[tuple[str, str]]:
    for platform, oldest, newest in _ROW.findall((_ROOT / "docs/server.md").read_text("utf-8")):
        for minor in range(int(oldest), int(newest or oldest) + 1):
            yield platform, f"3.{minor}"


def complaint(platform: str, python: str) -> str:
    pins = ["pip", "compile", "pyproject.toml", "--constraint", "constraints.txt", "--only-binary", ":all:", "--quiet"]
    command = [sys.executable, "-m", "uv", *pins, "--python-platform", platform, "--python-version", python]
    done = subprocess.run(command, cwd=_ROOT, capture_output=True, text=True)
    return f"Python {python} on {platform}: {done.stderr}" if done.returncode else ""


if __name__ == "__main__":
    complaints = [complaint(*target) for target in supported()]
    if any(complaints) or not complaints:
        sys.exit("".join(complaints) or "docs/server.md names no platform.")
    print(f"The pins have wheels for all {len(complaints)} pairs of platform and Python.")
