"""The two pages: the browser table, and the API's reference. Their links are relative, so they work under any path."""

import mimetypes
from pathlib import Path

from fastapi import Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import Scope

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the client inside the package. In a checkout it is at the top.
_CLIENT = _PACKAGE / "client" if (_PACKAGE / "client").is_dir() else _PACKAGE.parent.parent / "client"
_POLICY = "default-src 'self'; img-src * data:; connect-src *; object-src 'none'; frame-ancestors 'none'"
_SWAGGER = {"tryItOutEnabled": True, "persistAuthorization": True, "displayRequestDuration": True}


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if path in (".", "index.html"):
            return RedirectResponse("../")
        response = await super().get_response(path, scope)
        # Asking each time keeps a browser from mixing one release's modules with another's.
        response.headers["Cache-Control"] = "no-cache"
        return response


def page_routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where they are often wrong.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".webmanifest": "application/manifest+json",
    }.items():
        mimetypes.add_type(kind, suffix)
    return [
        Route("/", _table),
        Route("/docs", _reference),
        Mount("/client", _Files(directory=_CLIENT)),
        Mount("/swagger", _Files(packages=[("fastapi_swagger", "resources")])),
    ]


def _table(_: Request) -> Response:
    page = (_CLIENT / "index.html").read_text("utf-8").replace('<base href="./">', '<base href="client/">')
    return HTMLResponse(page, headers={"Content-Security-Policy": _POLICY, "Cache-Control": "no-cache"})


def _reference(_: Request) -> Response:
    return get_swagger_ui_html(
        openapi_url="openapi.json",
        title="Blackjack API",
        swagger_js_url="swagger/swagger-ui-bundle.js",
        swagger_css_url="swagger/swagger-ui.css",
        swagger_favicon_url="swagger/favicon-32x32.png",
        swagger_ui_parameters=_SWAGGER,
    )
