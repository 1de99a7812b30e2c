"""Reads a request body as JSON, whatever its `Content-Type` or Unicode encoding."""

import json
import re
from collections import Counter
from typing import NoReturn
from urllib.parse import parse_qsl

from fastapi import Request
from starlette.requests import ClientDisconnect

from blackjack.inputs.base import InvalidInput, truncate
from blackjack.inputs.files import MAX_FILE_BYTES
from blackjack.web.errors.curl_hints import curl
from blackjack.web.errors.problems import Refused
from blackjack.web.request.headers import header

_MAX_BODY_BYTES = MAX_FILE_BYTES
_MAX_DEPTH = 32
_FORM = re.compile(r"\w+=[^&]*(&\w+=[^&]*)*")
_SURROGATE = re.compile("[\ud800-\udfff]")


async def read_json(request: Request) -> object:
    """An empty body and `null` are both treated as `{}`."""
    length = int(header(request, "content-length") or 0)
    if length > _MAX_BODY_BYTES:
        raise _too_large()
    body = await _read(request) if length or header(request, "transfer-encoding") else b""
    if len(body) < length:
        raise _malformed("it is incomplete")
    if not body:
        return {}
    try:
        text = body.decode(json.detect_encoding(body)).strip().lstrip("\ufeff")
    except UnicodeDecodeError:
        raise _malformed("it is not text in UTF-8 or UTF-16") from None
    try:
        value = _DECODER.decode(text) if text else None
    except RecursionError:
        raise _too_deep() from None
    except json.JSONDecodeError as error:
        raise _malformed(_explain_syntax_error(request, text, error)) from None
    except ValueError:
        raise _malformed("a number in it has too many digits") from None
    _check_depth_and_strings(value, _MAX_DEPTH)
    return {} if value is None else value


async def _read(request: Request) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > _MAX_BODY_BYTES:
                raise _too_large()
    except ClientDisconnect:
        raise _malformed("it is incomplete") from None
    return bytes(body)


def _check_depth_and_strings(value: object, levels_left: int) -> None:
    if isinstance(value, dict | list):
        if not levels_left:
            raise _too_deep()
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_depth_and_strings(inner, levels_left - 1)
    elif isinstance(value, str) and _SURROGATE.search(value):
        raise _malformed("a string in it contains an unpaired surrogate")


def _explain_syntax_error(request: Request, text: str, error: json.JSONDecodeError) -> str:
    if _FORM.fullmatch(text):
        return f"it is form-encoded. Send: {curl(request, request.method, parse_qsl(text, keep_blank_values=True))}"
    where = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    if text[: error.pos].rstrip().endswith(",") and text[error.pos :].startswith(("}", "]")):
        return f"{where}. Remove the comma before it"
    if '"' not in text:
        return f'{where}. Names and strings need double quotes, which a shell may have removed: {{"table": "reno"}}'
    return where


def _object_without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        ((repeated, _),) = Counter(name for name, _ in pairs).most_common(1)
        raise InvalidInput.field(truncate(repeated), "appears twice: send it once")
    return fields


def _reject_constant(word: str) -> NoReturn:
    raise _malformed(f"{word} is not a JSON number")


def _malformed(reason: str) -> Refused:
    return Refused("malformed_json", f"The body is not valid JSON: {reason}")


def _too_deep() -> Refused:
    return Refused("malformed_json", f"The body is nested deeper than {_MAX_DEPTH} levels. Send a flatter one.")


def _too_large() -> Refused:
    return Refused("too_large", f"The body is over {_MAX_BODY_BYTES // 1024} KiB. Send a smaller one.")


_DECODER = json.JSONDecoder(object_pairs_hook=_object_without_duplicates, parse_constant=_reject_constant)
