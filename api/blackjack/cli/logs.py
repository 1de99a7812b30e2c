"""Logging configuration. The log never contains a token, a password or a whole game id."""

import logging
import re

# Matches an id or a token, even if a client has percent-encoded its letters.
_SECRET = re.compile(r"(?<![A-Za-z0-9%])([A-Za-z0-9%]{4})[A-Za-z0-9%]{18,}")
_REPEAT_SECONDS = 60


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRET.sub(r"\1...", super().format(record))


class RepeatFilter(logging.Filter):
    """Logs each warning at most once a minute, so that neither a client nor an outage can flood the log."""

    def __init__(self) -> None:
        super().__init__()
        self._last_logged: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        template = str(record.msg)
        if record.levelno != logging.WARNING:
            return True
        # Java and `curl --http2` offer to upgrade each request. uvicorn declines, and warns about WebSockets.
        if template.startswith(("Unsupported upgrade", "No supported WebSocket")):
            return False
        if due := record.created - self._last_logged.get(template, 0) >= _REPEAT_SECONDS:
            self._last_logged[template] = record.created
        return due


LOG_CONFIG = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"redacting": {"()": RedactingFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}},
    "filters": {"repeats": {"()": RepeatFilter}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacting", "filters": ["repeats"]}},
    "loggers": {
        "blackjack": {"handlers": ["stderr"], "level": "INFO", "propagate": False},
        "uvicorn": {"handlers": ["stderr"], "level": "WARNING", "propagate": False},
    },
}
