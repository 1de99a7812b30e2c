"""A small client for calling the API from tests."""

import uuid


class Caller:
    def __init__(self, server, token=None, **headers):
        self.server = server
        self.headers = headers | ({"Authorization": f"Bearer {token}"} if token else {})

    def send(self, method, path, body=None, headers=None):
        content = {"json": body} if isinstance(body, dict | list) else {"content": body}
        return self.server.http.request(method, path, headers=self.headers | (headers or {}), **content)

    def ok(self, method, path, body=None, headers=None):
        reply = self.send(method, path, body, headers)
        assert reply.is_success, reply.text
        return reply.json() if reply.content else None

    def get(self, path):
        return self.ok("GET", path)

    def refused(self, code, method, path, body=None, headers=None):
        reply = self.send(method, path, body, headers)
        assert reply.headers["Content-Type"] == "application/problem+json", reply.text
        problem = reply.json()
        assert (problem["code"], problem["status"]) == (code, reply.status_code), problem
        assert problem["title"] and problem["detail"]
        return problem | {"headers": reply.headers}

    def invalid(self, field, text, path, body):
        """Expects a POST to fail with exactly one error: in `field`, with `text` in its message."""
        [error] = self.refused("invalid_request", "POST", path, body)["errors"]
        assert error["field"] == field and text in error["message"], error

    def act(self, state, action, **body):
        return self.ok("POST", f"/games/{state['id']}/{action}", body or None)

    def play(self, moves="", **body):
        state = self.ok("POST", "/games", body)
        for move in moves.split():
            state = self.act(state, move)
        return state

    def signed_in(self, name=None, **body):
        return Caller(self.server, self.ok("POST", "/players", {"name": name or uuid.uuid4().hex, **body})["token"])


def path_of(state, tail=""):
    return f"/games/{state['id']}{tail}"


def codes(cards):
    return " ".join(card["code"] or "??" for card in cards)
