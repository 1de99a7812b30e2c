"""The package as users install it: outside the checkout, from a wheel and from a git URL."""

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


def build_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target", "sdist", "--directory", folder, cwd=ROOT)
    pip("wheel", *folder.glob("*.tar.gz"), "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def make_git_url(folder):
    for name in ("api", "client"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], [*author, "commit", "--message", "Copy"]):
        run("git", *step, cwd=folder)
    return f"git+{folder.as_uri()}"


def install(make_source, folder):
    source, installed = folder / "source", folder / "installed"
    source.mkdir()
    pip("install", make_source(source), "--target", installed, "--no-compile")
    shutil.rmtree(source)
    return installed


def package_files(installed):
    files = [path for path in (installed / "blackjack").rglob("*") if path.is_file()]
    return {path.relative_to(installed): path.read_bytes() for path in files if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return install(build_wheel, tmp_path_factory.mktemp("wheel"))


def test_a_git_url_installs_the_same_files_as_the_wheel(installed, tmp_path):
    assert package_files(install(make_git_url, tmp_path)) == package_files(installed)
    assert (tmp_path / "installed/bin/blackjack").exists()


def test_an_installed_copy_serves_the_table_the_cards_and_the_api(installed, tmp_path):
    variables = {"PYTHONPATH": str(installed), "NUMBA_CACHE_DIR": str(tmp_path)}
    popen_options = {"cwd": tmp_path, "env": os.environ | variables}
    found = subprocess.check_output(
        [sys.executable, "-c", "import blackjack; print(blackjack.__file__)"], text=True, **popen_options
    )
    assert found.startswith(str(installed)) and (installed / "blackjack/py.typed").exists()
    library = "import blackjack; print(blackjack.new_game('reno', cards='AS 9H KS 9S').deal(10).balance)"
    assert subprocess.check_output([sys.executable, "-c", library], text=True, **popen_options) == "15\n"
    with Server(database="blackjack.db", command=[installed / "bin/blackjack"], **popen_options) as server:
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
def test_requirements_exclude_versions_that_cannot_work_on_a_platform(machine, allowed, refused):
    def allows(release):
        name, version = release.split()
        return all(
            version in requirement.specifier for requirement in requirements_on(machine) if requirement.name == name
        )

    assert allows(allowed) and not allows(refused)


def test_windows_on_arm_does_not_require_the_missing_psycopg_wheel():
    names = {
        requirement.name for requirement in requirements_on({"sys_platform": "win32", "platform_machine": "ARM64"})
    }
    assert "psycopg" in names and "psycopg-binary" not in names


def requirements_on(machine):
    listed = map(Requirement, tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"])
    return [requirement for requirement in listed if not requirement.marker or requirement.marker.evaluate(machine)]
