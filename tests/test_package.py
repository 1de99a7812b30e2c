"""The product as others install it: outside the checkout, from a wheel and from a git URL."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.servers import Server

ROOT = Path(__file__).parent.parent


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True, capture_output=True)


def pip(*arguments):
    run(sys.executable, "-m", "pip", *arguments, "--no-deps", "--no-build-isolation", "--no-index")


def a_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", folder, cwd=ROOT)
    pip("wheel", *folder.glob("*.tar.gz"), "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def a_git_url(folder):
    for name in ("api", "client"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "Copy"]):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [a_wheel, a_git_url])
def test_an_installed_copy_serves_the_table_the_cards_and_the_api(source, tmp_path):
    built, installed = tmp_path / "source", tmp_path / "installed"
    built.mkdir()
    pip("install", source(built), "--target", installed)
    shutil.rmtree(built)
    there = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(installed)}}
    found = subprocess.check_output(
        [sys.executable, "-c", "import blackjack; print(blackjack.__file__)"], text=True, **there
    )
    assert found.startswith(str(installed)) and (installed / "blackjack/py.typed").exists()
    library = "import blackjack; print(blackjack.new_game('reno', cards='AS 9H KS 9S').deal(10).balance)"
    assert subprocess.check_output([sys.executable, "-c", library], text=True, **there) == "15\n"
    with Server(database="blackjack.db", command=[installed / "bin/blackjack"], **there) as server:
        script = re.search(r'<script[^>]* src="([^"]+)"', server.http.get("/").text)[1]
        state = server.http.post(server.http.post("/games").headers["Location"] + "/deal").json()
        for path in (f"/client/{script}", state["dealer"]["cards"][0]["image"], "/docs", "/openapi.json", "/health"):
            assert server.http.get(path).status_code == 200, path


@pytest.mark.parametrize(
    ("machine", "allowed", "refused"),
    [
        ({}, "httpx 0.29.0", "httpx 1.0"),
        ({"python_version": "3.15", "sys_platform": "linux"}, "numpy 2.5.5", "numpy 2.3.5"),
        (
            {"sys_platform": "darwin", "platform_machine": "x86_64"},
            "argon2-cffi-bindings 25.1",
            "argon2-cffi-bindings 26.2",
        ),
    ],
)
def test_a_version_that_cannot_work_on_a_machine_is_not_asked_for(machine, allowed, refused):
    def admits(release):
        name, version = release.split()
        return all(version in one.specifier for one in requirements_on(machine) if one.name == name)

    assert admits(allowed) and not admits(refused)


def test_windows_on_arm_is_not_asked_for_a_wheel_that_does_not_exist():
    names = {one.name for one in requirements_on({"sys_platform": "win32", "platform_machine": "ARM64"})}
    assert "psycopg" in names and "psycopg-binary" not in names


def requirements_on(machine):
    listed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    return [one for one in listed if not one.marker or one.marker.evaluate(machine)]
