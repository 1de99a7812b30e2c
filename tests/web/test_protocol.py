import json
import socket
from http.client import HTTPResponse

import pytest


def send_raw(server, request):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(request)
        reply = HTTPResponse(connection)
        reply.begin()
        return reply.getheader("Content-Type"), json.loads(reply.read())


def test_an_http_2_upgrade_request_keeps_its_body_and_is_not_logged(api, server):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
    assert api.ok("POST", "/games", {"table": "reno"}, offer)["table"] == "reno"
    assert "upgrade" not in server.log and "WebSocket" not in server.log


@pytest.mark.parametrize("request_line", ["post /games HTTP/1.1", "GET /practice?seed=é HTTP/1.1", "GET /a b HTTP/1.1"])
def test_a_malformed_request_gets_a_problem_document(server, request_line):
    kind, problem = send_raw(server, f"{request_line}\r\nHost: localhost\r\n\r\n".encode())
    assert (kind, problem["code"]) == ("application/problem+json", "malformed_request")


def test_unterminated_headers_are_refused_at_the_limit(api, server):
    assert api.ok("GET", "/health", headers={"Cookie": "x" * 30_000})["status"] == "ok"
    assert send_raw(server, b"GET / HTTP/1.1\r\nCookie: " + b"x" * 33_000)[1]["code"] == "too_large"


def test_complete_headers_over_the_limit_are_refused(api):
    api.refused("too_large", "GET", "/health", headers={"Cookie": "x" * 40_000})
    api.refused("too_large", "GET", f"/health?{'x' * 20_000}", headers={"Cookie": "x" * 20_000})


def test_a_proxy_may_send_an_absolute_url(server):
    assert send_raw(server, b"GET http://localhost:1/health HTTP/1.1\r\nHost: localhost\r\n\r\n")[1]["status"] == "ok"
