import csv
import io
from urllib.parse import quote

from tests.servers import Server
from tests.web.calling import Caller, path_of


def csv_rows(reply):
    assert reply.content.startswith(b"\xef\xbb\xbf") and "attachment" in reply.headers["Content-Disposition"]
    return list(csv.DictReader(io.StringIO(reply.content.decode("utf-8-sig"), newline="")))


def test_the_first_sign_in_creates_a_player_and_later_ones_find_the_record(api):
    new = api.send("POST", "/players", {"name": " Zoë ?#% "})
    fresh = {"name": "Zoë ?#%", "wins": 0, "losses": 0, "pushes": 0, "balance": 0, "protected": False}
    assert (new.status_code, new.json()["player"]) == (201, fresh)
    state = Caller(api.server, new.json()["token"]).play("deal stay deal stay")
    assert (state["player"], state["ranked"]) == ("Zoë ?#%", True)
    known = api.send("POST", "/players", {"name": "ZOË ?#%", "password": ""})
    account = Caller(api.server, known.json()["token"]).get("/me/learning")["account"]
    assert new.json()["account"] == known.json()["account"] == account
    record = fresh | {"wins": state["scores"]["player"], "losses": state["scores"]["dealer"]}
    assert (known.status_code, known.json()["player"], api.get(f"/players/{quote('zoë ?#%')}")) == (200, record, record)


def test_only_the_owner_can_use_a_game_on_any_route(api):
    owner, stranger = api.signed_in(), api.signed_in()
    state = owner.play("deal stay deal")
    tails = ("", "/odds", "/count", "/rounds", "/rounds/1/review", "/review")
    for method, tail in [*(("GET", tail) for tail in tails), ("POST", "/hit"), ("POST", "/new"), ("DELETE", "")]:
        assert api.refused("unauthorized", method, path_of(state, tail))["headers"]["WWW-Authenticate"] == "Bearer"
        stranger.refused("forbidden", method, path_of(state, tail))
    stranger.refused("not_found", "GET", f"/me/rounds/{state['id']}/1/review")
    assert owner.get(path_of(state)) == state


def test_an_invalid_token_never_creates_an_anonymous_game(api):
    gone = api.signed_in()
    gone.ok("DELETE", "/me/token")
    for header in (gone.headers["Authorization"], "Bearer", "Basic YTpi", "", b"Bearer \xff"):
        api.refused("unauthorized", "POST", "/games", headers={"Authorization": header})


def test_a_password_is_set_and_changed(api):
    here = api.signed_in()
    name = here.get("/me")["name"]
    there = api.signed_in(name)
    here.refused("invalid_request", "PUT", "/me/password", {"password": ""})
    here.ok("PUT", "/me/password", {"password": "first"})
    there.refused("unauthorized", "GET", "/me")
    here.refused("unauthorized", "PUT", "/me/password", {"password": "second"})
    here.ok("PUT", "/me/password", {"password": "second", "old_password": "first"})
    api.refused("unauthorized", "POST", "/players", {"name": name, "password": "first"})
    assert api.signed_in(name, password="second").get("/me")["protected"]


def test_ten_failed_sign_ins_block_the_next_attempt(api):
    name = api.signed_in(password="right").get("/me")["name"]
    assert [api.send("POST", "/players", {"name": name}).status_code for _ in range(10)] == [401] * 10
    assert api.refused("too_many_requests", "POST", "/players", {"name": name, "password": "right"})["headers"][
        "Retry-After"
    ]


def test_a_players_games_are_paged_most_recently_played_first(api):
    player = api.signed_in()
    first, second, third = (player.play() for _ in range(3))
    first = player.act(first, "deal")
    page = player.get("/games?limit=2")
    assert page["games"] == [first, third]
    assert player.get(f"/games?limit=2&before={page['next']}") == {"games": [second], "next": None}


def test_ranked_rounds_outlive_their_game_and_are_all_exported_as_csv(api):
    player = api.signed_in()
    state = player.play("deal stay " * 120)
    player.ok("DELETE", path_of(state))
    rows = csv_rows(player.send("GET", "/me/rounds?format=csv"))
    assert [int(row["round"]) for row in rows] == list(range(120, 0, -1))
    assert [row["outcomes"] for row in rows].count("win") == state["scores"]["player"]
    assert player.get(f"/me/rounds/{state['id']}/120/review")["decisions"][0]["action"] == "stay"
    assert player.get("/me/review")["round_count"] == 120


def test_names_in_a_csv_file_cannot_run_as_formulas():
    names = {"=1+1": "'=1+1", "@a": "'@a", "-2": "'-2", "+3": "'+3", "Zoë": "Zoë", 'a,"b"': 'a,"b"', "a;=1": "a;=1"}
    with Server() as server:
        for name in names:
            Caller(server).signed_in(name)
        reply = server.http.get("/players?format=CSV")
        assert len(csv_rows(server.http.get("/players?format=csv&limit=2&offset=1"))) == 2
    assert {row["name"] for row in csv_rows(reply)} == set(names.values())
    assert '"a;=1"' in reply.text
