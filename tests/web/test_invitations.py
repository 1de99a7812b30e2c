"""A room's invitation. `tests/hosting/test_sharing.py` has those of a server that listens on a network."""

from urllib.parse import unquote, urlencode
from xml.etree import ElementTree

import pytest

from blackjack.web.invitations import invitation

LAN = "http://192.168.1.20:8000/"


@pytest.fixture(scope="module")
def room(api):
    return api.ok("POST", "/rooms")["id"]


@pytest.mark.parametrize(
    ("page", "link", "shared"),
    [
        ("http://localhost:8000/?theme=a+b&room=old", f"{LAN}?theme=a+b&room=R", True),
        ("http://[::1]:8000", f"{LAN}?room=R", True),
        ("http://127.1:5173/client/index.html", f"{LAN}?room=R", True),
        ("http://0.0.0.0:8000/", f"{LAN}?room=R", True),
        ("https://user:secret@Cards.example:443/bj/#secret", "https://cards.example/bj/?room=R", True),
        ("http://[2001:db8::1]:81/a b\x1b.", "http://[2001:db8::1]:81/a%20b%1B.?room=R", True),
        ("https://a.example/?api=//b.example", "https://a.example/?api=%2F%2Fb.example&room=R", True),
        ("https://a.example/?api=//localhost", "https://a.example/?api=%2F%2Flocalhost&room=R", False),
        ("http://localhost:81/?api=//localhost", "http://localhost:81/?api=%2F%2Flocalhost&room=R", False),
    ],
)
def test_the_link_is_the_page_at_an_address_that_others_can_open(page, link, shared):
    made = invitation("R", page, LAN)
    assert (made.link, made.shared, made.qr_code is not None) == (link, shared, shared)


def test_a_server_that_is_not_shared_says_so(api, room):
    expected = {"link": f"{api.server.url}/?room={room}", "shared": False, "qr_code": None}
    assert api.get(f"/rooms/{room}/invitation") == expected


def test_the_qr_code_has_a_white_ground_and_a_quiet_zone(api, room):
    kind, _, image = api.get(f"/rooms/{room}/invitation?page=https://cards.example")["qr_code"].partition(",")
    ground, modules = ElementTree.fromstring(unquote(image)).findall(".//{*}path")
    assert kind.startswith("data:image/svg+xml") and ground.get("fill") == "#fff"
    assert modules.get("d").startswith("M4 4.5h7")  # the first finder pattern, four modules in


@pytest.mark.parametrize(
    "page",
    [
        "javascript:secret",
        "/secret",
        "http://user:secret@",
        "http://a.example:99999/",
        "http://a.example/?api=http://[",
        f"http://a.example/{'x' * 500}",
        f"http://a.example/{'é' * 100}",
    ],
)
def test_a_bad_page_is_refused_and_not_repeated(api, room, page):
    problem = api.refused("invalid_request", "GET", f"/rooms/{room}/invitation?{urlencode({'page': page})}")
    assert problem["errors"][0]["field"] == "page" and "secret" not in problem["detail"]


def test_an_unknown_room_has_no_invitation(api):
    api.refused("not_found", "GET", f"/rooms/{'a' * 22}/invitation")
