import json
import os
import subprocess

import pytest

from tests.web.calling import codes, path_of

RENO = json.dumps({"table": "reno", "seed": "Zoë"}, ensure_ascii=False)


@pytest.mark.parametrize("kind", [None, "application/x-www-form-urlencoded", "text/plain; charset=latin-1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_json_is_read_under_any_type_and_as_windows_saves_it(api, kind, encoding):
    state = api.ok("POST", "/games", f"{RENO}\r\n".encode(encoding), {"Content-Type": kind} if kind else None)
    assert api.act(state, "deal")["hands"] == api.play("deal", table="reno", seed="Zoë")["hands"]


@pytest.mark.parametrize("body", [b"", b"{}", b"null", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_no_body_however_written(api, body):
    state = api.ok("POST", "/games", body)
    assert [api.ok("POST", path_of(state, move), body)["version"] for move in ("/deal", "/stay")] == [1, 2]


def test_null_is_a_field_left_out(api):
    state = api.play(table=None, rules=None, seed=None, cards=None)
    assert api.act(state, "deal", bet=None)["table"] == "classic"
    rules = api.play(table="simple", rules={"decks": None, "blackjack_pays": None})["rules"]
    assert (rules["decks"], rules["blackjack_pays"]) == (1, None)
    assert api.get("/players?table=&sort=&limit=&offset=") == api.get("/players")


@pytest.mark.parametrize("cards", ["10S KH 6D", "ts,kh , 6d", ["0S", "k♥", " 6♦ "]])
def test_cards_however_written(api, cards):
    assert codes(api.play("deal", cards=cards)["hands"][0]["cards"]) == "10S 6D"


@pytest.mark.parametrize("table", [" Vegas Strip ", "VEGAS_STRIP"])
def test_words_in_any_case(api, table):
    state = api.play(table=table, rules={"ties": " Dealer", "blackjack_pays": "6:5 ", "decks": 2.0})
    assert (state["table"], *map(state["rules"].get, ("ties", "blackjack_pays", "decks"))) == (
        "vegas-strip",
        "dealer",
        "6:5",
        2,
    )


@pytest.mark.parametrize("bet", [25, 25.0, "25", " 25.0 "])
def test_a_number_however_written(api, bet):
    assert api.play(rules={"penetration": "0.5", "max_bet": bet})["rules"]["penetration"] == 0.5
    assert api.act(api.play(table="reno"), "deal", bet=bet)["next_bet"] == 25


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"tabel": "reno"}, "tabel", "Did you mean 'table'"),
        ({"table": "renno"}, "table", "Did you mean 'reno'"),
        ({"table": 5}, "table", "string"),
        ({"decks": 2}, "decks", "inside rules"),
        ({"rules": {"dekcs": 2}}, "rules.dekcs", "Did you mean 'decks'"),
        ({"rules": {"decks": 9}}, "rules.decks", "8"),
        ({"rules": {"decks": True}}, "rules.decks", "whole number"),
        ({"rules": {"penetration": "1" * 60_000 + "x"}}, "rules.penetration", "number"),
        ({"rules": {"hole_card": 1}}, "rules.hole_card", "boolean"),
        ({"rules": {"penetration": True}}, "rules.penetration", "number"),
        ({"rules": {"penetration": 10**400}}, "rules.penetration", "number"),
        ({"rules": {"ties": "house"}}, "rules.ties", "'push' or 'dealer'"),
        ({"rules": {"ties": []}}, "rules.ties", "'push' or 'dealer'"),
        ({"rules": {"surrender": True}}, "rules", "betting is needed for surrender"),
        ({"rules": "reno"}, "rules", "JSON object"),
        ({"cards": "AS as"}, "cards", "AS is named 2 times"),
        ({"cards": "1X"}, "cards", "'1X' is not a card"),
        ({"cards": "K"}, "cards", "suit"),
        ({"cards": [None]}, "cards", "not a card"),
        ({"cards": "AS " * 417}, "cards", "417"),
        ({"seed": True}, "seed", "integer"),
        ({"seed": 1.5}, "seed", "integer"),
        ({"seed": "x" * 201}, "seed", "200"),
        ([1], "body", "JSON object"),
    ],
)
def test_a_bad_game_is_refused_by_field_and_cause(api, body, field, cause):
    (error,) = api.refused("invalid_request", "POST", "/games", body)["errors"]
    assert error["field"] == field and cause in error["message"]


@pytest.mark.parametrize("bet", [b"0", b"-5", b"2.5", b"1001", b"true", b'"ten"', b"[]", b"1e30", b"1e999", b"9" * 400])
def test_a_bad_bet_is_told_the_limits_and_changes_nothing(api, bet):
    state = api.play(table="reno")
    (error,) = api.refused("invalid_request", "POST", path_of(state, "/deal"), b'{"bet": %s}' % bet)["errors"]
    assert error == {"field": "bet", "message": "the bet must be a whole number from 1 to 1000 chips"}
    assert api.get(path_of(state)) == state


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{table: reno}", "double quotes"),
        (b'{"table": "reno",}', "comma"),
        (b'{"table": "reno" "seed": 1}', "line 1, column 18"),
        (b'{"seed": NaN}', "NaN"),
        (b'{"seed": "\\ud800"}', "surrogate"),
        (b'{"\\udc00": 1}', "surrogate"),
        (b'{"seed": "Zo\xeb"}', "UTF-8"),
        (b"9" * 5000, "digits"),
        (b"[" * 33 + b"]" * 33, "deeper than 32"),
        (b"[" * 30_000, "deeper than 32"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_not_json_is_named(api, body, cause):
    assert cause in api.refused("malformed_json", "POST", "/games", body)["detail"]


def test_nothing_that_is_sent_is_ignored(api):
    state = api.play("deal")
    for method, path, body, named in [
        ("POST", path_of(state, "/hit"), {"bet": 5}, "bet"),
        ("POST", path_of(state, "/hit?times=2"), None, "times"),
        ("POST", "/games", b'{"table": "reno", "table": "simple"}', "table"),
        ("GET", "/players?limt=5", None, "Did you mean 'limit'"),
        ("GET", "/players?limit=5&limit=6", None, "twice"),
        ("GET", "/players?table=renno", None, "Did you mean 'reno'"),
    ]:
        assert named in api.refused("invalid_request", method, path, body)["detail"]
    assert api.get(path_of(state)) == state


def test_a_slip_with_curl_is_shown_the_request_that_was_meant(api, server):
    deal = path_of(api.play(table="reno"), "/deal")
    meant = f"curl -X POST {server.url}{deal}"
    assert f"""{meant} -d '{{"bet": 25}}'""" in api.refused("malformed_json", "POST", deal, b"bet=25")["detail"]
    assert f"""{meant} -d '{{"bet": 25}}'""" in api.refused("invalid_request", "POST", f"{deal}?bet=25")["detail"]
    assert f"""{meant} -d '{{"bet": 25}}'""" in api.refused("method_not_allowed", "GET", f"{deal}?bet=25")["detail"]
    assert f"{meant} -H 'Authorization" in api.signed_in().refused("method_not_allowed", "GET", deal)["detail"]
    assert """/games -d '{"table": "reno"}'""" in api.refused("invalid_request", "GET", "/games?table=reno")["detail"]
    assert "curl -X DELETE" in api.refused("not_found", "POST", deal.replace("/deal", "/quit"))["detail"]
    assert f"curl -X POST {server.url}/games" in api.refused("unauthorized", "GET", "/games")["detail"]
    assert "secret" not in api.refused("malformed_json", "POST", "/players", b"name=a&password=secret")["detail"]


@pytest.mark.parametrize("path", ["/players/a%20b%5B1%5D%23%3F%C3%A9", "/practice?seed=a%20b[1]&limit=1"])
def test_a_suggested_command_runs(api, path):
    api.signed_in("a b[1]#?é")
    command = api.refused("method_not_allowed", "PUT", path)["detail"].partition("Try: ")[2]
    ran = subprocess.run(["sh", "-c", command], env=os.environ | {"no_proxy": "*"}, capture_output=True, check=True)
    assert json.loads(ran.stdout) == api.get(path)


@pytest.mark.parametrize("tag", ['"0-gzip"', 'W/"0-br"', '"0--gzip"', '"9", "0-zstd"'])
def test_a_tag_that_a_proxy_has_rewritten_still_names_its_version(api, tag):
    deal = path_of(api.play(), "/deal")
    assert [api.send("POST", deal, headers={"If-Match": tag}).status_code for _ in range(2)] == [200, 412]


def test_a_wrong_method_is_told_every_right_one(api):
    assert api.refused("method_not_allowed", "PUT", path_of(api.play()))["headers"]["Allow"] == "DELETE, GET, HEAD"


def test_an_unknown_action_is_told_the_nearest(api):
    assert "'surrender'" in api.refused("not_found", "POST", path_of(api.play(), "/surender"))["detail"]


@pytest.mark.parametrize(
    "path",
    [
        "/nothing",
        "/games/",
        "/games/%00",
        "/players/%00",
        "/players/%ff",
        "/client/%00",
        "/client/%2e%2e/Makefile",
        "/client/" + "x" * 5000,
    ],
    ids=lambda path: path[:30],
)
def test_a_path_to_nothing(api, path):
    api.refused("not_found", "GET", path)


def test_a_body_may_be_64_kib_and_no_more(api):
    assert api.ok("POST", "/games", b" " * 65_536)["version"] == 0
    api.refused("too_large", "POST", "/games", b" " * 65_537)
    api.refused("too_large", "POST", "/games", iter([b" " * 35_000] * 2))


def test_conflicting_rules_are_also_explained_in_the_forms_labels(api):
    [error] = api.refused("invalid_request", "POST", "/games", {"rules": {"min_bet": 9, "max_bet": 5}})["errors"]
    assert error["message"] == "min_bet (9) is more than max_bet (5)"
    assert error["advice"] == "“Smallest bet” (9) is more than “Largest bet” (5)."
