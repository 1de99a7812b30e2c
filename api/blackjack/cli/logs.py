"""The server's log, which holds no token, password or whole game id."""

import logging
import re

# An id or a token, also where a client has percent-encoded its letters.
_SECRET = re.compile(r"(?<![A-Za-z0-9%])([A-Za-z0-9%]{4})[A-Za-z0-9%]{18,}")
_QUERY = re.compile(r"\?\S*")


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return _SECRET.sub(r"\1...", _QUERY.sub("?...", line) if record.name == "uvicorn.access" else line)


def _worth_saying(record: logging.LogRecord) -> bool:
    """Java and `curl --http2` offer to upgrade each request. uvicorn declines, and advises on WebSockets."""
    return not str(record.msg).startswith(("Unsupported upgrade", "No supported WebSocket"))


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": Discreet, "fmt": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "loggers": {
        "blackjack": {"handlers": ["stderr"], "level": "INFO", "propagate": False},
        "uvicorn": {"handlers": ["stderr"], "level": "WARNING", "propagate": False},
        "uvicorn.error": {"filters": [_worth_saying]},
        "uvicorn.access": {"level": "INFO"},
    },
}
