import json
import subprocess
import sys
from pathlib import Path
from typing import get_args

import jsonschema_rs
import pytest

from blackjack.contract.common import EventType
from blackjack.web.openapi.description import EXAMPLES
from scripts.describe import DESCRIPTION, record_examples
from tests.servers import Server

PUBLISHED = json.loads(DESCRIPTION.read_text("utf-8"))
OPERATIONS = [operation for path in PUBLISHED["paths"].values() for operation in path.values()]


def test_the_description_is_not_stale(api):
    assert api.get("/openapi.json") == PUBLISHED, "run: make openapi"


def test_an_event_is_one_of_several_types_told_apart_by_name():
    schemas = PUBLISHED["components"]["schemas"]
    assert list(schemas["Event"]["discriminator"]["mapping"]) == sorted(get_args(EventType)[1].json_schema["enum"])
    assert schemas["RevealEvent"]["required"] == ["type", "card", "total"]


def test_the_examples_are_what_the_server_says_today():
    assert record_examples() == json.loads(EXAMPLES.read_text("utf-8")), "run: make openapi"


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation["operationId"])
def test_an_operation_has_typed_replies_and_errors_and_an_example_that_fits(operation):
    assert operation["description"]
    for status, response in operation["responses"].items():
        forms = response.get("content", {})
        assert list(forms) == ["application/problem+json"] or status < "400"
        assert status in ("204", "304") or (forms and all(form["schema"] for form in forms.values()))
        examples = [form for form in forms.values() if "example" in form]
        assert examples or status not in ("200", "201")
        for form in examples:
            jsonschema_rs.validate(form["schema"] | {"components": PUBLISHED["components"]}, form["example"])


def test_schemathesis_finds_no_reply_outside_the_description(tmp_path):
    # Many values that fit a schema are rightly refused (a card twice), and many that do not are read ("25").
    unfit = "positive_data_acceptance,negative_data_rejection"
    # A CSV file is described in words alone. A stream never ends, and a request may wait for a minute.
    # Under `counting`, each set of rules would take a second for its index plays.
    (tmp_path / "schemathesis.toml").write_text('[parameters]\nformat = "json"\nwait = 0\nstandard = "basic"\n')
    left_out = "^(delete_me|sign_out|stream_.*|analyse_indices|analyse_removal)$"  # the last two, for their time
    with Server("--max-simulation-rounds", "100000") as server:
        token = server.http.post("/players", json={"name": "fuzz"}).json()["token"]
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
                *("--checks", "all", "--exclude-checks", unfit, "--seed", "21", "--max-examples", "20"),
                *("--header", f"Authorization: Bearer {token}", "--generation-database", "none"),
                *("--exclude-operation-id-regex", left_out, "--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stdout[-6000:]
        assert "Traceback" not in server.log
