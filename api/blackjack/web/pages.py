"""The browser table, its embedded form, and the API's reference. Links are relative, so they work under any path."""

import mimetypes
from pathlib import Path

from fastapi import Request, Response
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import Scope

from blackjack.web.guards.host_and_origin import EMBED_SCRIPT
from blackjack.web.guards.origins import AllowedOrigins

_PACKAGE = Path(__file__).parent.parent
# In a wheel the client is inside the package. In a checkout it is at the repository's root.
_CLIENT = _PACKAGE / "client" if (_PACKAGE / "client").is_dir() else _PACKAGE.parent.parent / "client"
_POLICY = "default-src 'self'; img-src * data:; connect-src *; object-src 'none'"
_ENTRY = '<script type="module" src="js/main.js">'
_EMBEDDED_ENTRY = '<link rel="stylesheet" href="css/embedded.css">\n<script type="module" src="js/embedded/main.js">'
_SWAGGER = {"tryItOutEnabled": True, "persistAuthorization": True, "displayRequestDuration": True}
_COMPRESSED = [Middleware(GZipMiddleware, minimum_size=200, compresslevel=6)]


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        # As a plain file the page could be framed. Some file systems ignore case.
        if path.lower() in (".", "index.html"):
            return RedirectResponse("../")
        response = await super().get_response(path, scope)
        # Revalidating every time stops a browser from mixing modules of two releases.
        response.headers["Cache-Control"] = "no-cache"
        # The tag is enough for that, and a first load pays for each header once per file.
        del response.headers["Last-Modified"], response.headers["Accept-Ranges"]
        # The tag is weak because the compressed and the plain file share it.
        response.headers["ETag"] = f"W/{response.headers['ETag']}"
        # GZipMiddleware adds this only to a whole file.
        if response.status_code == 304 or "Range" in Headers(scope=scope):
            response.headers["Vary"] = "Accept-Encoding"
        return response


def page_routes(origins: AllowedOrigins) -> list[BaseRoute]:
    # On Windows, Python reads these types from the registry, where they are often wrong.
    for suffix, kind in {
        ".js": "text/javascript",
        ".css": "text/css",
        ".webmanifest": "application/manifest+json",
    }.items():
        mimetypes.add_type(kind, suffix)
    files = _Files(directory=_CLIENT)

    async def embed_script(request: Request) -> Response:
        return await files.get_response("embed.js", request.scope)

    return [
        # The full page has the visitor's sign-in, so no page may frame it.
        Route("/", lambda _: _table(_ENTRY, ["'none'"]), middleware=_COMPRESSED),
        Route("/embed", lambda _: _table(_EMBEDDED_ENTRY, origins.frame_ancestors()), middleware=_COMPRESSED),
        Route(EMBED_SCRIPT, embed_script, middleware=_COMPRESSED),
        Route("/docs", _reference),
        Mount("/client", files, middleware=_COMPRESSED),
        Mount("/swagger", _Files(packages=[("fastapi_swagger", "resources")])),
    ]


def _table(entry: str, ancestors: list[str]) -> Response:
    page = (_CLIENT / "index.html").read_text("utf-8").replace('<base href="./">', '<base href="client/">')
    policy = f"{_POLICY}; frame-ancestors {' '.join(ancestors)}"
    return HTMLResponse(
        page.replace(_ENTRY, entry), headers={"Content-Security-Policy": policy, "Cache-Control": "no-cache"}
    )


def _reference(_: Request) -> Response:
    page = get_swagger_ui_html(
        openapi_url="openapi.json",
        title="Blackjack API",
        swagger_js_url="swagger/swagger-ui-bundle.js",
        swagger_css_url="swagger/swagger-ui.css",
        swagger_favicon_url="swagger/favicon-32x32.png",
        swagger_ui_parameters=_SWAGGER,
    )
    page.headers["Content-Security-Policy"] = "frame-ancestors 'none'"  # it remembers a token
    return page
