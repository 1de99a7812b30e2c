"""Suggests the corrected curl command for an incorrect request."""

import json
import re
import shlex
from urllib.parse import quote, urlencode

from fastapi import Request

from blackjack.web.request.headers import header

_SECRET = re.compile("password|key", re.IGNORECASE)
_TEXT_FIELDS = ("name", "nickname", "hand", "cards")


def curl(request: Request, method: str, fields: list[tuple[str, str]] | None = None, path: str | None = None) -> str:
    """Builds a command to paste into a shell. `fields` (by default the query's) go in the query or body, by method."""
    fields = request.query_params.multi_items() if fields is None else fields
    fields = [(name, f"<{secret[0]}>" if (secret := _SECRET.search(name)) else text) for name, text in fields]
    address = str(request.base_url).rstrip("/") + quote(path or path_of(request))
    if method == "GET" and fields:
        address += f"?{urlencode(fields)}"
    words = ["curl", "-X", method, address]
    if header(request, "authorization"):
        words += ["-H", "Authorization: Bearer <token>"]
    if method in ("POST", "PUT", "PATCH") and fields:
        words += ["-d", json.dumps({name: _as_value(name, text) for name, text in fields}, ensure_ascii=False)]
    return shlex.join(words)


def path_of(request: Request) -> str:
    """The request's path without the `--root-path` prefix."""
    path: str = request.scope["path"]
    return path.removeprefix(request.scope.get("app_root_path", request.scope["root_path"]))


def _as_value(name: str, text: str) -> object:
    return int(text) if name not in _TEXT_FIELDS and re.fullmatch("0|[1-9][0-9]{0,17}", text) else text
