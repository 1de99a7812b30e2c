"""The origins whose pages may call the API, and so may embed the table."""

import re
from collections.abc import Iterable
from functools import lru_cache

_LOCAL_ORIGIN = re.compile(r"https?://(localhost|127\.0\.0\.1|\[::1\])(:\d+)?")
_LOCAL_ANCESTORS = [f"{scheme}://{host}:*" for host in ("localhost", "127.0.0.1") for scheme in ("http", "https")]
# A Content Security Policy cannot name an IPv6 address or the origin `null`.
_POLICY_SOURCE = re.compile(r"[a-z+.-]+://[a-z\d.-]+(:\d+)?")


class AllowedOrigins:
    """The server's own origin, local ones on any port, and those that the host has listed."""

    def __init__(self, listed: Iterable[str]) -> None:
        self._listed = {_normalise(origin) for origin in listed}

    def allows(self, origin: str, host: str) -> bool:
        origin = _normalise(origin)
        same_origin = origin in (_normalise(f"http://{host}"), _normalise(f"https://{host}"))
        return same_origin or bool(_LOCAL_ORIGIN.fullmatch(origin)) or origin in self._listed or "*" in self._listed

    def frame_ancestors(self) -> list[str]:
        """The same origins, as the sources of a Content Security Policy."""
        if "*" in self._listed:
            return ["*"]
        return ["'self'", *_LOCAL_ANCESTORS, *sorted(filter(_POLICY_SOURCE.fullmatch, self._listed))]


@lru_cache(64)
def _normalise(origin: str) -> str:
    """The form that browsers send: lower case, with no trailing slash and no default port."""
    return re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", origin.strip().lower().rstrip("/"))
