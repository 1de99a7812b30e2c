import json
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random
from typing import get_args

import jsonschema_rs
import pytest

from blackjack.contract.common import EventType
from blackjack.web.openapi.description import EXAMPLES
from scripts.describe import DESCRIPTION, record_examples
from tests.notation import as_json
from tests.servers import Server
from tests.strategies import random_rules

PUBLISHED = json.loads(DESCRIPTION.read_text("utf-8"))
OPERATIONS = [operation for path in PUBLISHED["paths"].values() for operation in path.values()]
SCHEMATHESIS_CONFIG = """
[parameters]
format = "json"  # CSV responses have no schema
wait = 0  # a long poll may take a minute
standard = "basic"  # `counting` takes a second to find the index plays for each set of rules

[phases.coverage]
unexpected-methods = ["patch"]  # one handler answers every unsupported method
"""


def test_the_published_description_is_up_to_date(api):
    assert api.get("/openapi.json") == PUBLISHED, "run: make openapi"


def test_events_are_a_union_discriminated_by_type():
    schemas = PUBLISHED["components"]["schemas"]
    assert list(schemas["Event"]["discriminator"]["mapping"]) == sorted(get_args(EventType)[1].json_schema["enum"])
    assert schemas["RevealEvent"]["required"] == ["type", "card", "total"]


def test_optional_keys_of_an_error_are_not_required():
    assert PUBLISHED["components"]["schemas"]["FieldError"]["required"] == ["field", "message"]


def test_the_recorded_examples_are_up_to_date():
    assert record_examples() == json.loads(EXAMPLES.read_text("utf-8")), "run: make openapi"


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation["operationId"])
def test_an_operation_has_typed_responses_and_errors_and_a_valid_example(operation):
    assert operation["description"]
    for status, response in operation["responses"].items():
        media_types = response.get("content", {})
        assert list(media_types) == ["application/problem+json"] or status < "400"
        assert status in ("204", "304") or (media_types and all(media["schema"] for media in media_types.values()))
        examples = [media for media in media_types.values() if "example" in media]
        assert examples or status not in ("200", "201")
        for media in examples:
            jsonschema_rs.validate(media["schema"] | {"components": PUBLISHED["components"]}, media["example"])


def description_for_fuzzing():
    """The published description, with less repeated work in the requests. Response schemas are unchanged."""
    description = deepcopy(PUBLISHED)
    # Every request parses `rules` alike, and it takes hundreds of cases to cover. So only NewGame gets them all,
    # and the others get a few valid but unusual sets of rules.
    unusual_rules = [as_json(random_rules(Random(seed))) for seed in range(3)]
    for name, schema in description["components"]["schemas"].items():
        if name != "NewGame" and "RuleChanges" in str(schema.get("properties", {}).get("rules")):
            schema["properties"]["rules"] = {"enum": [None, *unusual_rules]}
    # Cases are variations on the example. This one asks for index plays, which take a second for each variation.
    del description["paths"]["/practice"]["post"]["requestBody"]["content"]["application/json"]["example"]
    return description


def test_schemathesis_finds_no_response_that_violates_the_description(tmp_path):
    # Some input that fits a schema is rightly rejected (a repeated card), and some that does not is accepted ("25").
    excluded_checks = "positive_data_acceptance,negative_data_rejection"
    # These end the session, never finish or, in the case of the last two, are slow.
    excluded_operations = "^(delete_me|sign_out|stream_.*|analyse_indices|analyse_removal)$"
    (tmp_path / "schemathesis.toml").write_text(SCHEMATHESIS_CONFIG)
    (tmp_path / "openapi.json").write_text(json.dumps(description_for_fuzzing()))
    with Server("--max-simulation-rounds", "100000") as server:
        token = server.http.post("/players", json={"name": "fuzz"}).json()["token"]
        run = subprocess.run(
            [
                *(Path(sys.executable).with_name("schemathesis"), "run", "openapi.json", "--url", server.url),
                *("--checks", "all", "--exclude-checks", excluded_checks, "--seed", "21", "--max-examples", "10"),
                *("--header", f"Authorization: Bearer {token}", "--generation-database", "none"),
                *("--exclude-operation-id-regex", excluded_operations, "--suppress-health-check", "all"),
            ],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        assert run.returncode == 0, run.stdout[-6000:]
        assert "Traceback" not in server.log
