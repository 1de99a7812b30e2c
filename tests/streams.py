"""Reading server-sent events."""

import json
from contextlib import contextmanager

import httpx


@contextmanager
def stream(url, headers=None):
    """Yields an iterator of parsed messages, and checks that each event id is the message's version."""

    def messages():
        for line in reply.iter_lines():
            if line.startswith("data:"):
                data = json.loads(line[5:])
            elif line.startswith("id:"):
                assert int(line[3:]) == data["version"]
                yield data

    with httpx.stream("GET", url, headers=headers, timeout=60, trust_env=False, verify=False) as reply:
        assert (reply.status_code, reply.headers["content-type"]) == (200, "text/event-stream; charset=utf-8")
        yield messages()


def first(messages, predicate):
    return next(message for message in messages if predicate(message))
