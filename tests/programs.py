"""Finds the programs that the tests drive, and installs them where it can: `python -m tests.programs`."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
TOOLS = ROOT / ".tools"
# Each program's package in Debian, Homebrew and conda-forge.
PACKAGES = {"pgbouncer": ("pgbouncer",) * 3, "nginx": ("nginx",) * 3, "npm": ("npm", "node", "nodejs")}
if sys.platform == "linux":
    PACKAGES |= {"strace": ("strace",) * 3, "ip": ("iproute2",) * 3, "curl": ("curl",) * 3}
    PACKAGES |= dict.fromkeys(["unshare", "nsenter"], ("util-linux",) * 3)
BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
"""The headless shell comes first, because it saves a quarter of the browser tests' time."""
MAC_BROWSERS = [f"/Applications/{name}.app/Contents/MacOS/{name}" for name in ("Chromium", "Google Chrome")]
POSTGRES_FOLDERS = [
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
]
NO_CHROMIUM = """The tests need Chromium or Chrome, and none could be installed. Install one, or name it in $CHROMIUM:
  Debian   sudo apt-get install chromium
  Ubuntu   sudo .venv/bin/playwright install-deps chromium && .venv/bin/playwright install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome"""
NO_POSTGRES = """The tests need PostgreSQL's programs, and they could not be installed.
Install them, or name the folder that holds initdb in $POSTGRES_BIN:
  Debian, Ubuntu   sudo apt-get install postgresql
  Fedora           sudo dnf install postgresql-server
  macOS            brew install postgresql@17"""


@cache
def chromium():
    installers = [
        lambda: _apt("chromium-headless-shell"),
        lambda: _apt("chromium"),
        lambda: _run(sys.executable, "-m", "playwright", "install", "chromium"),
    ]
    return _find_or_install(_find_chromium, installers, NO_CHROMIUM)


@cache
def postgres_folder():
    installers = [
        lambda: _run("brew", "install", "postgresql@17"),
        lambda: _apt("postgresql"),
        lambda: _run("micromamba", "create", "-y", "-p", TOOLS / "postgresql", "-c", "conda-forge", "postgresql"),
    ]
    return _find_or_install(_find_postgres, installers, NO_POSTGRES)


@cache
def program(name):
    """The path of a program listed in `PACKAGES`."""
    debian, brew, conda = PACKAGES[name]
    folders = os.pathsep.join([os.environ["PATH"], "/usr/sbin", str(TOOLS / conda / "bin")])
    installers = [
        lambda: _run("brew", "install", brew),
        lambda: _apt(debian),
        lambda: _run("micromamba", "create", "-y", "-p", TOOLS / conda, "-c", "conda-forge", conda),
    ]
    advice = f"The tests need {name}, and it could not be installed. On Debian or Ubuntu: sudo apt-get install {debian}"
    return _find_or_install(lambda: shutil.which(name, path=folders), installers, advice)


def node_modules():
    """The `node_modules` folder, brought up to date with `package-lock.json`."""
    installed = ROOT / "node_modules/.package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < (ROOT / "package-lock.json").stat().st_mtime:
        subprocess.run([program("npm"), "ci", "--no-audit", "--no-fund"], cwd=ROOT, env=with_node(), check=True)
    return installed.parent


def with_node():
    return os.environ | {"PATH": f"{Path(program('npm')).parent}{os.pathsep}{os.environ['PATH']}"}


def _find_or_install(find, installers, advice):
    for install in [lambda: None, *installers]:
        install()
        if found := find():
            return found
    raise SystemExit(advice)


def _find_chromium():
    for name in filter(None, [os.environ.get("CHROMIUM"), *BROWSERS, *MAC_BROWSERS]):
        if (path := shutil.which(name)) and _starts(path):
            return path
    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    return path if Path(path).exists() and _starts(path) else None


def _starts(program):
    """Ubuntu's `chromium-browser` may be a stub, and a download may lack its libraries."""
    return subprocess.run([program, "--version"], capture_output=True).returncode == 0


def _find_postgres():
    on_path = shutil.which("initdb")
    folders = [
        os.environ.get("POSTGRES_BIN"),
        on_path and Path(on_path).resolve().parent,
        *(folder for pattern in POSTGRES_FOLDERS for folder in sorted(Path("/").glob(pattern), reverse=True)),
        TOOLS / "postgresql/bin",
    ]
    return next((Path(folder) for folder in folders if folder and Path(folder, "postgres").exists()), None)


def _apt(package):
    if shutil.which("apt-get"):
        as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        _run(*apt, "update")
        _run(*apt, "install", "-y", package)


def _run(program, *arguments):
    if shutil.which(program):
        print("Installing:", program, *arguments, flush=True)
        subprocess.run([program, *arguments], stdin=subprocess.DEVNULL)


if __name__ == "__main__":
    print(f"Chromium: {chromium()}\nPostgreSQL: {postgres_folder()}")
    print(*(f"{name}: {program(name)}" for name in PACKAGES), f"Node's modules: {node_modules()}", sep="\n")
