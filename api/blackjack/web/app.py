"""Assembles the ASGI application: routes, static pages and guards around one casino."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial

from fastapi import FastAPI
from starlette.routing import Route
from starlette.types import ASGIApp

from blackjack import __version__
from blackjack.casino import Casino
from blackjack.settings import ALL_INTERFACES, Settings
from blackjack.web.errors.problems import answer_errors
from blackjack.web.guards.addresses import SourceMiddleware
from blackjack.web.guards.host_and_origin import HostAndOriginMiddleware
from blackjack.web.guards.origins import AllowedOrigins
from blackjack.web.guards.rates import RateLimiter
from blackjack.web.guards.request_head import RequestHeadMiddleware
from blackjack.web.guards.streams import StreamLimiter
from blackjack.web.monitoring.timing import Observer, TimingMiddleware, log_access
from blackjack.web.openapi.description import describe
from blackjack.web.pages import page_routes
from blackjack.web.routes import (
    actions,
    files,
    games,
    history,
    invitations,
    lab,
    odds,
    players,
    practice,
    reviews,
    room_host,
    rooms,
    seats,
    service,
)

_MAX_DOWNLOADS, _MAX_DOWNLOADS_FOR_ADDRESS = 128, 8
_MAX_INVITATIONS = 120


def create_app(casino: Casino, settings: Settings) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with casino.running():
            yield {
                "casino": casino,
                "creations": RateLimiter("new games and sign-ins", settings.max_creations),
                "analyses": RateLimiter("analyses and reviews", settings.max_analyses),
                "learning": RateLimiter("MiB of new learning progress", settings.max_learning, "a day"),
                "new_rooms": RateLimiter("new rooms", settings.max_new_rooms, "an hour"),
                "invitations": RateLimiter("invitations", _MAX_INVITATIONS),
                # Counted separately, so that a guest's bot cannot use up the rounds of players at the same address.
                "guest_rounds": RateLimiter("guests' rounds", settings.max_rounds, "a day"),
                "player_rounds": RateLimiter("rounds", settings.max_rounds, "a day"),
                "streams": StreamLimiter(
                    "streams and waiting requests", settings.max_streams, settings.max_address_streams
                ),
                "downloads": StreamLimiter("downloads", _MAX_DOWNLOADS, _MAX_DOWNLOADS_FOR_ADDRESS),
                "listens_on_lan": settings.host == ALL_INTERFACES and not settings.loopback,
                "begin_shutdown": casino.begin_shutdown,
            }

    observers: list[Observer] = [log_access] if settings.access_log else []
    metrics_routes = []
    if settings.metrics:
        from blackjack.web.monitoring.metrics import Metrics  # it reads the environment as it loads

        metrics = Metrics()
        observers.append(metrics.observe)
        metrics_routes.append(Route("/metrics", metrics.show))

    api = FastAPI(
        title="Blackjack",
        version=__version__,
        lifespan=lifespan,
        # One flat list, since an included router's routes are matched twice. Moves are most common, so they come first.
        routes=[
            *(
                route
                for group in (
                    actions,
                    games,
                    rooms,
                    seats,
                    room_host,
                    invitations,
                    odds,
                    players,
                    history,
                    reviews,
                    practice,
                    lab,
                    files,
                    service,
                )
                for route in group.router.routes
            ),
            *page_routes(AllowedOrigins(settings.allow_origins)),
            *metrics_routes,
        ],
        # Traces would carry whole game ids, and bodies with passwords, to whatever collects them.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        redirect_slashes=False,
        docs_url=None,
        redoc_url=None,
    )
    api.openapi = cache(partial(describe, api))  # type: ignore[method-assign]
    answer_errors(api)
    guarded = RequestHeadMiddleware(HostAndOriginMiddleware(api, settings))
    return SourceMiddleware(TimingMiddleware(guarded, observers) if observers else guarded, settings)
