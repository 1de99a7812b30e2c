"""The server's log, which holds no token, password or whole game id."""

import logging
import re

# An id or a token, also where a client has percent-encoded its letters.
_SECRET = re.compile(r"(?<![A-Za-z0-9%])([A-Za-z0-9%]{4})[A-Za-z0-9%]{18,}")
_REPEAT_AFTER = 60


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub(r"\1...", super().format(record))


class Sparing(logging.Filter):
    """Lets a warning through once a minute, so that neither a caller nor an outage can flood the log."""

    def __init__(self) -> None:
        super().__init__()
        self._last: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        kind = str(record.msg)
        if record.levelno != logging.WARNING:
            return True
        # Java and `curl --http2` offer to upgrade each request. uvicorn declines, and advises on WebSockets.
        if kind.startswith(("Unsupported upgrade", "No supported WebSocket")):
            return False
        if due := record.created - self._last.get(kind, 0) >= _REPEAT_AFTER:
            self._last[kind] = record.created
        return due


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": Discreet, "fmt": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"sparing": {"()": Sparing}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": ["sparing"]}},
    "loggers": {
        "blackjack": {"handlers": ["stderr"], "level": "INFO", "propagate": False},
        "uvicorn": {"handlers": ["stderr"], "level": "WARNING", "propagate": False},
    },
}
