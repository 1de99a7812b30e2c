"""Runs the manual's examples, and checks its links and its lists of rules, routes, errors and options."""

import json
import os
import re
import subprocess
import sys
from contextlib import nullcontext, suppress
from dataclasses import asdict
from pathlib import Path

import pytest
from typer.main import get_command

from blackjack.cli import app
from blackjack.contract.service import STATUS_OF
from blackjack.game.tables import TABLES
from tests.cli.terminals import data_folder
from tests.servers import Server

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(sh|python)\n(.*?)^```\n(?:\s*^```text\n(.*?)^```)?", re.MULTILINE | re.DOTALL)
END = "-- end of example --"
RUNNERS = {
    "sh": (["bash", "-e", "-o", "pipefail", "-c"], f"echo '{END}'"),
    "python": ([sys.executable, "-c"], f"print('{END}')"),
}
SERVER_ADDRESS = re.compile(r"(localhost|127\.0\.0\.1):8000")


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def examples_in(path, language):
    """Each example's code, and the output that the page shows for it, if any."""
    return [(code, shown) for kind, code, shown in EXAMPLE.findall(path.read_text("utf-8")) if kind == language]


def output_pattern(shown):
    """A regex for the output that a page shows. `...` matches anything, and a game's id matches any id."""
    escaped = re.escape(shown.strip()).replace(re.escape("..."), ".*")
    return re.compile(re.sub(r"\b[A-Za-z0-9]{22}\b", "[A-Za-z0-9]{22}", escaped), re.DOTALL)


def api_errors_in(printed):
    """Finds the API's JSON errors in a program's output, however they are formatted."""
    found = []
    for start in re.finditer("{", printed):
        with suppress(ValueError):
            found.append(json.JSONDecoder().raw_decode(printed, start.start())[0])
    return [value for value in found if value.get("code") in STATUS_OF]


def test_an_api_error_is_found_however_it_is_formatted(server):
    error, state = server.http.post("/games/none/hit").json(), server.http.post("/games").text
    for layout in ({}, {"separators": (",", ":")}, {"indent": 2}):
        assert api_errors_in(f"{state} and {json.dumps(error, **layout)}") == [error]


@pytest.mark.parametrize(
    ("path", "language"),
    [(path, language) for path in PAGES for language in RUNNERS if examples_in(path, language)],
    ids=lambda value: getattr(value, "name", value),
)
def test_the_examples_print_what_the_page_shows(path, language, tmp_path):
    """A page's examples in one language run as one script, so a later one can use an earlier one's variables."""
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "no_proxy": "*",
        "COLUMNS": "100",
        **data_folder(tmp_path),  # `blackjack rooms new` saves a key there
    }
    examples, (runner, print_end) = examples_in(path, language), RUNNERS[language]
    script = "".join(f"{code}{print_end}\n" for code, _ in examples)
    with Server() if SERVER_ADDRESS.search(script) else nullcontext() as server:
        script = SERVER_ADDRESS.sub(lambda _: f"127.0.0.1:{server.port}", script)
        run = subprocess.run([*runner, script], env=environment, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr
    for (code, shown), printed in zip(examples, run.stdout.split(END)[:-1], strict=True):
        as_shown = output_pattern(shown).fullmatch(printed.strip()) if shown else not api_errors_in(printed)
        assert as_shown, f"{code}\n{printed}"


def test_every_link_has_a_target():
    for path in PAGES:
        for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
            linked = path.parent / target if target else path
            assert linked.exists(), f"{path.name}: {target}"
            if heading:
                titles = re.findall("^#+ (.*)", linked.read_text("utf-8").lower(), re.MULTILINE)
                assert heading in [re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles], heading


def test_the_rules_page_has_every_value_of_every_table():
    words = {"True": "yes", "False": "no", "None": "null"}
    for rule in asdict(TABLES["classic"].rules):
        values = [getattr(table.rules, rule) for table in TABLES.values()]
        values = [", ".join(one) or "none" if type(one) is tuple else str(one).removesuffix(".0") for one in values]
        assert f"| `{rule}` | {' | '.join(words.get(value, value) for value in values)} |" in page("rules.md")


def test_the_api_page_has_every_route_and_error():
    for path, operations in json.loads((ROOT / "openapi/openapi.json").read_text("utf-8"))["paths"].items():
        for method, operation in operations.items():
            named = f"`{operation['operationId']}`" if operation["tags"] == ["Actions"] else f"`{method.upper()} {path}"
            assert named in page("api.md")
    for code, status in STATUS_OF.items():
        assert f"| {status} | `{code}` |" in page("api.md")


def test_the_server_page_has_every_option():
    options = get_command(app).commands["serve"].params
    names = [name for option in options if not option.hidden for name in (*option.opts, *option.secondary_opts)]
    assert "--port" in names
    assert [name for name in names if f"`{name}`" not in page("server.md")] == []
