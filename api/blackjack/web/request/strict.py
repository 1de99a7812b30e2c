"""Routes that reject unknown or misplaced input instead of ignoring it."""

from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Any, cast
from urllib.parse import parse_qsl, urlencode

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel

from blackjack.casino.caller import CALLER
from blackjack.inputs.base import InvalidInput, truncate, unknown
from blackjack.web.errors.curl_hints import curl
from blackjack.web.guards.addresses import source_of
from blackjack.web.request.body import read_json


class StrictRoute(APIRoute):
    """By default FastAPI ignores unknown query fields and unexpected bodies, and needs a JSON `Content-Type`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_strictly(request: Request) -> Response:
            CALLER.set(_Caller(request))
            body = await self._checked_body(request)
            response = await handle(_ParsedRequest(request, body) if self.body_field else request)
            response.headers.setdefault("Cache-Control", "no-store")  # most responses change with the next move
            return response

        return handle_strictly

    @cached_property
    def body_model(self) -> type[BaseModel] | None:
        return cast(type[BaseModel], self.body_field.field_info.annotation) if self.body_field else None

    @cached_property
    def _query_fields(self) -> list[str]:
        dependants = (self.dependant, *self.dependant.dependencies)
        return [field.alias for dependant in dependants for field in dependant.query_params]

    async def _checked_body(self, request: Request) -> object:
        if request.scope["query_string"]:
            request.scope["query_string"] = _checked_query(request, self._query_fields, self.body_model)
        body = await read_json(request)
        if body != {} and not self.body_field:
            name = next(iter(body)) if isinstance(body, dict) else "body"
            raise InvalidInput.field(truncate(name), "this request takes no body: send none")
        return body


def router(tag: str) -> APIRouter:
    """Each operation's id is its function's name."""
    return APIRouter(tags=[tag], route_class=StrictRoute, generate_unique_id_function=lambda route: route.name)


def _checked_query(request: Request, known: list[str], body: type[BaseModel] | None) -> bytes:
    """Validates the query's field names, and returns it without empty fields, which count as omitted."""
    pairs = parse_qsl(request.scope["query_string"].decode("latin-1"), keep_blank_values=True)
    names = [name for name, _ in pairs]
    for name in names:
        if body and name in body.model_fields:
            raise InvalidInput.field(name, f"goes in the body, not the query: {curl(request, request.method)}")
        if name not in known:
            raise InvalidInput.field(truncate(name), _unknown_in_query(request, name, known, body))
        if names.count(name) > 1:
            raise InvalidInput.field(name, "appears twice: send it once")
    return urlencode([(name, value) for name, value in pairs if value]).encode()


def _unknown_in_query(request: Request, name: str, known: list[str], body: type[BaseModel] | None) -> str:
    if body:
        return f"{unknown('query field', name, body.model_fields)}, in the body"
    for route in request.app.routes:
        model = isinstance(route, StrictRoute) and route.path == request.scope["route"].path and route.body_model
        if model and name in model.model_fields:
            return f"belongs in the body of a POST to this path: {curl(request, 'POST')}"
    return unknown("query field", name, known)


class _Caller:
    def __init__(self, request: Request) -> None:
        self._request = request
        self.address, self.is_direct = source_of(request)
        self.is_disconnected = request.is_disconnected

    def spend(self, analyses: int) -> None:
        self._request.state.analyses.spend(self._request, analyses)


class _ParsedRequest(Request):
    """Gives FastAPI a body that has already been parsed."""

    def __init__(self, request: Request, value: object) -> None:
        headers = [(b"content-type", b"application/json"), *request.scope["headers"]]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._value = value

    async def body(self) -> bytes:
        return b"read"

    async def json(self) -> object:
        return self._value
