"""Every error as a problem document that says what to do."""

import json
import logging
import re
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Route

from blackjack.contract.service import STATUS_OF
from blackjack.inputs.base import InvalidInput, truncate, unknown
from blackjack.players.passwords import HashingFailed
from blackjack.storage.errors import DatabaseUnavailable, FormatChanged, UnknownRule
from blackjack.use_cases import errors
from blackjack.web.errors.curl_hints import curl, path_of

MEDIA_TYPE = "application/problem+json"
_RENAMED = {413: "Content Too Large", 422: "Unprocessable Content"}
"""RFC 9110's titles, which Python has only from 3.13."""
_CALLER_DISCONNECTED = 499
"""nginx's status for a client that has disconnected. It appears only in the log and the metrics."""
_GAME_STEP = re.compile("/games/[^/]+/([^/]+)")

_log = logging.getLogger("blackjack")


class Refused(errors.Refusal):
    """A request that the HTTP layer rejects before it reaches a use case."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


def problem(code: str, detail: object, headers: dict[str, str] | None = None, **more: object) -> Response:
    status = STATUS_OF[code]
    title = _RENAMED.get(status, HTTPStatus(status).phrase)
    body = {"status": status, "title": title, "detail": str(detail), "code": code, **more}
    return Response(json.dumps(body) + "\n", status, {"Cache-Control": "no-store", **(headers or {})}, MEDIA_TYPE)


def unavailable(detail: str, seconds: int, maybe_done: bool = False) -> Response:
    return problem("unavailable", detail, {"Retry-After": str(seconds)}, maybe_done=maybe_done)


def answer_errors(app: FastAPI) -> None:
    for kind in (*_EXPECTED, Exception):
        app.add_exception_handler(kind, _answer)


_EXPECTED = (
    *errors.REFUSALS,
    RequestValidationError,
    HTTPException,
    UnknownRule,
    DatabaseUnavailable,
    errors.RetryLater,
    errors.CallerDisconnected,
    HashingFailed,
)


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        error = InvalidInput.from_pydantic(_without_source(found) for found in error.errors())
    match error:
        case UnknownRule():
            return problem("unknown_rule", error)
        case errors.Unauthorized():
            challenge = 'Bearer error="invalid_token"' if isinstance(error, errors.BadToken) else "Bearer"
            return problem("unauthorized", error, {"WWW-Authenticate": challenge})
        case errors.RateLimited():
            return problem("too_many_requests", error, {"Retry-After": str(error.seconds)})
        case errors.ServerBusy():
            return unavailable(str(error), error.seconds)
        case FormatChanged():
            _log.warning("%s Stop it, and start the newer release.", error)
            return unavailable(f"{error} Its host must start the newer release.", 30)
        case DatabaseUnavailable():
            _log.warning("The database is unavailable: %s", error)
            advice = "The request may have been carried out." if error.maybe_done else "Try again in a moment."
            return unavailable(f"The database is unavailable, or its disk is full. {advice}", 2, error.maybe_done)
        case HashingFailed():
            _log.warning("%s", error)
            return unavailable("The server cannot check passwords just now. Try again in a moment.", 2)
        case errors.CallerDisconnected():
            return Response(status_code=_CALLER_DISCONNECTED)
        case HTTPException(status_code=405):
            return _wrong_method(request)
        case HTTPException():
            return _no_such_path(request)
    if isinstance(error, errors.REFUSALS):
        code, extras = errors.code_and_extras(error)
        return problem(code, error, **extras)
    return problem("internal_error", "The server hit an internal error, which is in its log. Please report it.")


def _without_source(error: dict[str, Any]) -> dict[str, Any]:
    """FastAPI starts each location with `body`, `query` or `path`."""
    return error | {"loc": error["loc"][1:]}


def _routes(request: Request) -> list[Route]:
    return [route for route in request.app.routes if isinstance(route, Route)]


def _wrong_method(request: Request) -> Response:
    routes = [route for route in _routes(request) if route.path_regex.match(path_of(request))]
    methods = {method for route in routes for method in route.methods or ()}
    allowed = sorted(methods - {"HEAD"}) or ["GET"]
    meant = "POST" if "POST" in allowed else "GET" if "GET" in allowed else allowed[0]
    detail = f"This path takes {' or '.join(allowed)}, not {request.method}. Try: {curl(request, meant)}"
    return problem("method_not_allowed", detail, {"Allow": ", ".join(allowed).replace("GET", "GET, HEAD")})


def _no_such_path(request: Request) -> Response:
    path = path_of(request)
    if path.endswith("/"):
        return problem("not_found", "There is no such path. None ends in a slash, and /docs lists them all.")
    if game := re.fullmatch("(/games/[^/]+)/(quit|delete|end)", path):
        return problem("not_found", f"To quit a game, delete it: {curl(request, 'DELETE', path=game[1])}")
    if step := _GAME_STEP.fullmatch(path):
        known = dict.fromkeys(found[1] for route in _routes(request) if (found := _GAME_STEP.fullmatch(route.path)))
        return problem("not_found", unknown("action", step[1], known))
    return problem("not_found", f"There is nothing at {truncate(path)}. /docs lists every path.")
