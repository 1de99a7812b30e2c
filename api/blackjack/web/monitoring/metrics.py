"""`/metrics`, for Prometheus. Label values come from fixed sets, never from client input."""

import os
from collections.abc import Iterator
from http import HTTPMethod

from fastapi import Request, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.metrics_core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.types import Scope

from blackjack.casino import ServerStatus
from blackjack.storage.errors import DatabaseUnavailable
from blackjack.web.request import context

_BUCKET_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)


class Metrics:
    def __init__(self) -> None:
        registry = CollectorRegistry()
        self._requests = Counter("blackjack_requests", "Requests.", ["method", "route", "status"], registry=registry)
        self._seconds = Histogram(
            "blackjack_request_duration_seconds",
            "How long requests took.",
            ["route"],
            buckets=_BUCKET_SECONDS,
            registry=registry,
        )
        # Workers write their metrics to files in this folder, and the one that is scraped adds them up.
        shared = "PROMETHEUS_MULTIPROC_DIR" in os.environ
        self._collector = MultiProcessCollector(None) if shared else registry  # type: ignore[no-untyped-call]

    def observe(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in HTTPMethod.__members__ else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(route).observe(seconds)

    async def show(self, request: Request) -> Response:
        try:
            status = await context.casino(request).status()
        except DatabaseUnavailable:
            status = None
        text = generate_latest(self._collector) + generate_latest(_DatabaseGauges(status))
        return Response(text, media_type=CONTENT_TYPE_PLAIN_0_0_4, headers={"Cache-Control": "no-store"})


class _DatabaseGauges:
    def __init__(self, status: ServerStatus | None) -> None:
        self._status = status

    def collect(self) -> Iterator[Metric]:
        yield GaugeMetricFamily("blackjack_database_up", "1 while the database is available.", bool(self._status))
        if self._status:
            yield GaugeMetricFamily("blackjack_games", "Stored games.", self._status.games)
            yield GaugeMetricFamily("blackjack_max_games", "The limit on stored games.", self._status.max_games)
            yield GaugeMetricFamily("blackjack_players", "Stored players.", self._status.players)
            yield GaugeMetricFamily("blackjack_rooms", "Stored rooms.", self._status.rooms)
