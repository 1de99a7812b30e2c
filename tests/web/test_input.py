import json
import os
import subprocess

import pytest

from blackjack.sdk import Client
from tests.web.calling import codes, path_of

RENO = json.dumps({"table": "reno", "seed": "Zoë"}, ensure_ascii=False)


@pytest.mark.parametrize("kind", [None, "application/x-www-form-urlencoded", "text/plain; charset=latin-1"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_json_is_accepted_with_any_content_type_and_unicode_encoding(api, kind, encoding):
    state = api.ok("POST", "/games", f"{RENO}\r\n".encode(encoding), {"Content-Type": kind} if kind else None)
    assert api.act(state, "deal")["hands"] == api.play("deal", table="reno", seed="Zoë")["hands"]


@pytest.mark.parametrize("body", [b"", b"{}", b"null", b" \r\n", b"\xef\xbb\xbf", b"\xff\xfe"])
def test_every_form_of_empty_body_is_accepted(api, body):
    state = api.ok("POST", "/games", body)
    assert [api.ok("POST", path_of(state, move), body)["version"] for move in ("/deal", "/stay")] == [1, 2]


def test_a_null_or_empty_field_counts_as_omitted(api):
    state = api.play(table=None, rules=None, seed=None, cards=None)
    assert api.act(state, "deal", bet=None)["table"] == "classic"
    rules = api.play(table="simple", rules={"decks": None, "blackjack_pays": None})["rules"]
    assert (rules["decks"], rules["blackjack_pays"]) == (1, None)
    assert api.get("/players?table=&sort=&limit=&offset=") == api.get("/players")


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"tabel": "reno"}, "tabel", "Did you mean 'table'"),
        ({"rules": {"dekcs": 2}}, "rules.dekcs", "Did you mean 'decks'"),
        ({"rules": {"surrender": True}}, "rules", "betting"),
        ({"cards": "AS as"}, "cards", "AS appears 2 times"),
        ({"bankroll": 100}, "bankroll", "needs betting"),
        ([1], "body", "JSON object"),
    ],
)
def test_an_invalid_game_is_rejected_with_the_field_and_the_cause(api, body, field, cause):
    api.invalid(field, cause, "/games", body)


@pytest.mark.parametrize("bet", [b"0", b"-5", b"2.5", b"1001", b"true", b'"ten"', b"[]", b"1e30", b"1e999", b"9" * 400])
def test_an_invalid_bet_reports_the_limits_and_changes_nothing(api, bet):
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
def test_malformed_json_is_explained(api, body, cause):
    assert cause in api.refused("malformed_json", "POST", "/games", body)["detail"]


def test_unknown_repeated_and_misplaced_fields_are_rejected(api):
    state = api.play("deal")
    for method, path, body, cause in [
        ("POST", path_of(state, "/hit"), {"bet": 5}, "bet"),
        ("POST", path_of(state, "/hit?times=2"), None, "times"),
        ("POST", "/games", b'{"table": "reno", "table": "simple"}', "table"),
        ("GET", "/players?limt=5", None, "Did you mean 'limit'"),
        ("GET", "/players?limit=5&limit=6", None, "twice"),
        ("GET", "/players?table=renno", None, "Did you mean 'reno'"),
    ]:
        assert cause in api.refused("invalid_request", method, path, body)["detail"]
    assert api.get(path_of(state)) == state


def test_a_mistaken_request_gets_a_corrected_curl_command(api, server):
    deal = path_of(api.play(table="reno"), "/deal")
    command = f"curl -X POST {server.url}{deal}"
    assert f"""{command} -d '{{"bet": 25}}'""" in api.refused("malformed_json", "POST", deal, b"bet=25")["detail"]
    assert f"""{command} -d '{{"bet": 25}}'""" in api.refused("invalid_request", "POST", f"{deal}?bet=25")["detail"]
    assert f"""{command} -d '{{"bet": 25}}'""" in api.refused("method_not_allowed", "GET", f"{deal}?bet=25")["detail"]
    assert f"{command} -H 'Authorization" in api.signed_in().refused("method_not_allowed", "GET", deal)["detail"]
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
def test_an_etag_rewritten_by_a_proxy_still_matches(api, tag):
    deal = path_of(api.play(), "/deal")
    assert [api.send("POST", deal, headers={"If-Match": tag}).status_code for _ in range(2)] == [200, 412]


def test_a_wrong_method_gets_an_allow_header(api):
    assert api.refused("method_not_allowed", "PUT", path_of(api.play()))["headers"]["Allow"] == "DELETE, GET, HEAD"


@pytest.mark.parametrize(
    ("typed", "meant"), [("surender", "surrender"), ("clam", "claim"), ("mistake", "mistakes"), ("hint", "odds")]
)
def test_an_unknown_action_gets_a_suggestion(api, typed, meant):
    assert f"Did you mean '{meant}'?" in api.refused("not_found", "POST", path_of(api.play(), f"/{typed}"))["detail"]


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
def test_an_unknown_path_is_not_found(api, path):
    api.refused("not_found", "GET", path)


def test_a_body_may_be_64_kib_and_no_more(api):
    assert api.ok("POST", "/games", b" " * 65_536)["version"] == 0
    api.refused("too_large", "POST", "/games", b" " * 65_537)
    api.refused("too_large", "POST", "/games", iter([b" " * 35_000] * 2))


def test_conflicting_rules_are_also_explained_with_the_form_labels(api):
    [error] = api.refused("invalid_request", "POST", "/games", {"rules": {"min_bet": 9, "max_bet": 5}})["errors"]
    assert error["message"] == "min_bet (9) is more than max_bet (5)"
    assert error["advice"] == "“Smallest bet” (9) is more than “Largest bet” (5)."


def test_cards_from_responses_are_accepted_in_requests(api, server):
    state = api.play("deal", cards="Ace of Spades, 🂾, ♦7")
    hand, upcard = state["hands"][0]["cards"], state["dealer"]["cards"][0]
    assert codes(api.play("deal", cards=[hand[0], upcard, hand[1]])["hands"][0]["cards"]) == "AS 7D"
    assert api.send("GET", "/cards/🂡.svg").content == api.send("GET", hand[0]["image"]).content
    game = Client(server.url).game(state["id"])
    assert Client(server.url).analyse_hand(game.state.hands[0].cards, game.state.dealer.cards[0]).ev == game.odds().ev
