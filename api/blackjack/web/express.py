"""Takes a move straight to its route.

FastAPI's middleware, routing and solving of dependencies cost half as much as a move, which needs none of them.
The routes are FastAPI's all the same: it describes them, and answers any other method on their paths.
"""

from fastapi import APIRouter, FastAPI, Request, Response
from pydantic import ValidationError
from starlette.types import Receive, Scope, Send

from blackjack.asking.base import Invalid
from blackjack.web.problems import FORESEEN, answer
from blackjack.web.strict import StrictRoute


class Express:
    def __init__(self, app: FastAPI, actions: APIRouter) -> None:
        """Each of the actions takes the request and perhaps a body, and returns a finished response."""
        self._app = app
        self._routes = {route.name: route for route in actions.routes if isinstance(route, StrictRoute)}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        route = scope.get("method") == "POST" and self._routes.get(scope["path"].rpartition("/")[2])
        if not (route and (found := route.path_regex.fullmatch(scope["path"].removeprefix(scope["root_path"])))):
            await self._app(scope, receive, send)
            return
        scope.update(app=self._app, route=route, path_params=found.groupdict())
        request = Request(scope, receive)
        try:
            response = await _call(route, request)
        except Exception as error:
            await (await answer(request, error))(scope, receive, send)
            if not isinstance(error, FORESEEN):
                raise  # for the log
        else:
            await response(scope, receive, send)


async def _call(route: StrictRoute, request: Request) -> Response:
    body, model = await route.checked_body(request), route.body_model
    try:
        asked = (model.model_validate(body),) if model else ()
    except ValidationError as error:
        raise Invalid.from_pydantic(error.errors()) from error
    response: Response = await route.endpoint(request, *asked)
    return response
