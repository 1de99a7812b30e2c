import json
import socket
from http.client import HTTPResponse

import pytest


def sent(server, request):
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        line.sendall(request)
        reply = HTTPResponse(line)
        reply.begin()
        return reply.getheader("Content-Type"), json.loads(reply.read())


def test_an_offer_of_http_2_loses_no_body_and_is_not_logged(api, server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    assert api.ok("POST", "/games", {"table": "reno"}, offer)["table"] == "reno"
    assert "upgrade" not in server.log and "WebSocket" not in server.log


@pytest.mark.parametrize("line", ["post /games HTTP/1.1", "GET /practice?seed=é HTTP/1.1", "GET /a b HTTP/1.1"])
def test_what_is_not_http_gets_a_problem_too(server, line):
    kind, problem = sent(server, f"{line}\r\nHost: localhost\r\n\r\n".encode())
    assert (kind, problem["code"]) == ("application/problem+json", "malformed_request")


def test_headers_without_end_are_refused_at_the_limit(api, server):
    assert api.ok("GET", "/health", headers={"Cookie": "x" * 30_000})["status"] == "ok"
    assert sent(server, b"GET / HTTP/1.1\r\nCookie: " + b"x" * 33_000)[1]["code"] == "too_large"


def test_a_head_past_the_limit_is_refused_however_it_arrives(api):
    api.refused("too_large", "GET", "/health", headers={"Cookie": "x" * 40_000})
    api.refused("too_large", "GET", f"/health?{'x' * 20_000}", headers={"Cookie": "x" * 20_000})


def test_a_proxy_may_send_the_whole_url(server):
    assert sent(server, b"GET http://localhost:1/health HTTP/1.1\r\nHost: localhost\r\n\r\n")[1]["status"] == "ok"
