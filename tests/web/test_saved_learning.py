"""`/me/learning`, on both databases after an upgrade from each earlier format."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from blackjack.casino.learning import MAX_BYTES, MAX_ENTRIES
from tests.servers import Server
from tests.storage.direct import run_sql
from tests.storage.formats import FORMAT_1, FORMAT_2, NO_EXPIRY
from tests.web.calling import Caller

PATH = "/me/learning"
ODD_BODIES = {
    r'{"entries": {"a": ["\u0000"]}}': "invalid_request",
    r'{"entries": {"a": {"\u0000": 1}}}': "invalid_request",
    r'{"entries": {"\u0000": 1}}': "invalid_request",
    r'{"entries": {"a\n": 1}}': "invalid_request",
    '{"entries": {"": 1}}': "invalid_request",
    '{"entries": {"a": [-1e999]}}': "invalid_request",
    '{"entries": [1]}': "invalid_request",
    "{}": "invalid_request",
    json.dumps({"entries": dict.fromkeys(range(1001), 1)}): "invalid_request",
    r'{"entries": {"a": "\ud800"}}': "malformed_json",
    '{"entries": {"a": NaN}}': "malformed_json",
    '{"entries": {"a": ' + "[" * 31 + "]" * 31 + "}}": "malformed_json",
    '{"entries": {"a": ' + "[" * 9000 + "]" * 9000 + "}}": "malformed_json",
}


def change(caller, entries):
    return caller.ok("PATCH", PATH, {"entries": entries})


def test_a_change_touches_only_its_own_keys_and_player(api):
    ada, bo = api.signed_in(), api.signed_in()
    change(bo, {"a": "Bo's"})
    change(ada, {"a": 1, "b": 2, "c": 3})
    summary = change(ada, {"a": "é", "b": None, "never-set": None})
    assert summary == ada.get(f"{PATH}?values=false")
    assert (summary["keys"], summary["entries"], summary["size"]) == (["a", "c"], {}, len('a"é"c3'.encode()))
    assert ada.get(PATH) == summary | {"entries": {"a": "é", "c": 3}}
    assert bo.get(PATH)["entries"] == {"a": "Bo's"}
    api.refused("unauthorized", "GET", PATH)
    api.refused("unauthorized", "PATCH", PATH, {"entries": {}})


def test_the_number_of_entries_is_limited(api):
    ada = api.signed_in()
    for start in range(0, MAX_ENTRIES, 1000):
        change(ada, dict.fromkeys(range(start, start + 1000), 1))
    assert "5,000 entries" in ada.refused("too_large", "PATCH", PATH, {"entries": {"more": 1}})["detail"]
    assert len(change(ada, {"more": 1, "0": None})["keys"]) == MAX_ENTRIES


@pytest.mark.parametrize("old", [FORMAT_1, FORMAT_2], ids=lambda old: old.number)
def test_an_upgraded_player_saves_any_sound_json_up_to_the_limit_until_they_are_deleted(shared_location, old):
    token = next(step["token"] for step in old.lines("replies.jsonl") if step["token"] and step["status"] == 200)
    with Server(*NO_EXPIRY, database=old.install_at(shared_location)) as server:
        ada = Caller(server, token)
        assert ada.get(PATH)["keys"] == []
        sound = {"a": [0, False, None, "", "🂡\u2028'\\u0000", 0.1, 10**30], "b": json.loads("[" * 30 + "]" * 30)}
        change(ada, sound)
        for body, code in ODD_BODIES.items():
            ada.refused(code, "PATCH", PATH, body)
        assert ada.get(PATH)["entries"] == sound

        with ThreadPoolExecutor(8) as pool:
            bodies = ({"entries": {f"big-{number}": "x" * 60_000}} for number in range(40))
            statuses = list(pool.map(lambda body: ada.send("PATCH", PATH, body).status_code, bodies))
        assert sorted(statuses) == [200] * 34 + [413] * 6
        room = MAX_BYTES - ada.get(f"{PATH}?values=false")["size"]
        assert change(ada, {"z": "x" * (room - len('z""'))})["size"] == MAX_BYTES
        full = ada.get(PATH)
        problem = ada.refused("too_large", "PATCH", PATH, {"entries": {"a": None, "c": "x" * 100}})
        assert "2,097,152 bytes" in problem["detail"] and ada.get(PATH) == full
        assert change(ada, {"z": "smaller"})["size"] < MAX_BYTES

        name = ada.get("/me")["name"]
        ada.ok("DELETE", "/me")
        assert run_sql(shared_location, "SELECT key FROM learning") == []
        assert Caller(server).signed_in(name).get(PATH)["account"] != full["account"]
