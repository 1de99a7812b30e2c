"""A route that ignores nothing that it is sent."""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel

from blackjack.asking.base import Invalid, shortened, unknown
from blackjack.web.bodies import as_body, read_json
from blackjack.web.problems import curl

Handler = Callable[[Request], Coroutine[Any, Any, Response]]


def router(tag: str) -> APIRouter:
    """Each operation's id is its function's name."""
    return APIRouter(tags=[tag], route_class=StrictRoute, generate_unique_id_function=lambda route: route.name)


class StrictRoute(APIRoute):
    """FastAPI alone passes over unknown query fields and unwanted bodies, and reads JSON only under its own type."""

    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()
        in_query = [field.alias for field in self.dependant.query_params]
        model: Any = self.body_field.field_info.annotation if self.body_field else None

        async def handle_strictly(request: Request) -> Response:
            if request.scope["query_string"]:
                _check_query(request, in_query, model)
            if model:
                return await handle(_Parsed(request, await read_json(request)))
            await refuse_body(request)
            return await handle(request)

        return handle_strictly


async def refuse_body(request: Request) -> None:
    if (body := await read_json(request)) != {}:
        name = next(iter(body)) if isinstance(body, dict) else "body"
        raise Invalid.field(shortened(name), "this request takes no body: send none")


def _check_query(request: Request, known: list[str], body: type[BaseModel] | None) -> None:
    pairs = request.query_params.multi_items()
    names = [name for name, _ in pairs]
    for name in names:
        if body and name in body.model_fields:
            raise Invalid.field(
                name, f"goes in the body, not the query: {curl(request, request.method, as_body(pairs))}"
            )
        if name not in known:
            choices = body.model_fields if body else known
            where = ", in the body" if body else ""
            raise Invalid.field(shortened(name), unknown("query field", name, choices) + where)
        if names.count(name) > 1:
            raise Invalid.field(name, "is given twice: give it once")


class _Parsed(Request):
    """Hands FastAPI a body that has been read already."""

    def __init__(self, request: Request, value: object) -> None:
        headers = [(b"content-type", b"application/json"), *request.scope["headers"]]
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._value = value

    async def body(self) -> bytes:
        return b"read"

    async def json(self) -> object:
        return self._value
