"""Hands httpx's requests straight to the API, which runs on a thread of its own with its games in memory."""

import asyncio
import logging
import os
import sys
from collections.abc import Coroutine, Iterator
from contextlib import suppress
from threading import Barrier, Lock, Thread
from typing import Any, TypeVar

import httpx
from starlette.types import Message

from blackjack import compiled
from blackjack.casino import Casino
from blackjack.casino.refusals import NotFound
from blackjack.settings import Policy, Settings
from blackjack.storage.location import MEMORY, open_database
from blackjack.web.app import create_app

T = TypeVar("T")

_NO_LIMITS = Policy(max_games=sys.maxsize, idle_game_days=1e6, max_simulation_rounds=None, cores_for_play=0)
_log = logging.getLogger("blackjack")


class InProcess(httpx.BaseTransport):
    def __init__(self) -> None:
        self._api: _Api | None = None
        self._starting = Lock()
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(before=self._pause, after_in_parent=self._resume, after_in_child=self._start_afresh)

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        with self._starting:
            api = self._api = self._api or _Api()
        exchange = _Exchange(api, request)
        head = exchange.next_message()
        return httpx.Response(head["status"], headers=head["headers"], stream=exchange)

    def forget(self, game_id: str) -> None:
        """It may be called by the garbage collector, on any thread, and so waits for nothing."""
        if api := self._api:
            asyncio.run_coroutine_threadsafe(api.forget(game_id), api.loop)

    def _pause(self) -> None:
        """A lock that another thread held at a fork, as SQLite's may be, would stay locked in the child for good."""
        self._starting.acquire()
        if self._api:
            self._api.pause()
        compiled.LOADING.acquire()

    def _resume(self) -> None:
        compiled.LOADING.release()
        if self._api:
            self._api.resume()
        self._starting.release()

    def _start_afresh(self) -> None:
        """A fork has no copy of the thread."""
        compiled.LOADING.release()
        self._api, self._starting = None, Lock()


class _Api:
    def __init__(self) -> None:
        self._casino = Casino(open_database(MEMORY), _NO_LIMITS)
        self.app = create_app(self._casino, Settings(policy=_NO_LIMITS))
        self.state: dict[str, Any] = {}
        self.loop = asyncio.new_event_loop()
        Thread(target=self.loop.run_forever, name="blackjack", daemon=True).start()
        self._meeting = Barrier(2)
        self.wait_for(self._start())

    def pause(self) -> None:
        """Returns once the thread stands between two of its tasks, where it stays until `resume`."""
        self.loop.call_soon_threadsafe(lambda: (self._meeting.wait(), self._meeting.wait()))
        self._meeting.wait()

    def resume(self) -> None:
        self._meeting.wait()

    def wait_for(self, work: Coroutine[Any, Any, T]) -> T:
        running = asyncio.run_coroutine_threadsafe(work, self.loop)
        try:
            return running.result()
        finally:
            running.cancel()  # after an interrupt

    async def forget(self, game_id: str) -> None:
        with suppress(NotFound):
            await self._casino.play.quit(None, game_id)

    async def _start(self) -> None:
        asked, answers = asyncio.Queue[Message](), asyncio.Queue[Message]()
        asked.put_nowait({"type": "lifespan.startup"})
        self._life = asyncio.ensure_future(self.app({"type": "lifespan", "state": self.state}, asked.get, answers.put))
        await answers.get()


class _Exchange(httpx.SyncByteStream):
    """One request and its reply. Closing it, as an interrupt does, is the caller's leaving."""

    def __init__(self, api: _Api, request: httpx.Request) -> None:
        self._api = api
        self._asked, self._answers = asyncio.Queue[Message](), asyncio.Queue[Message](maxsize=2)
        self._asked.put_nowait({"type": "http.request", "body": request.read()})
        scope = {
            "type": "http",
            "http_version": "1.1",
            "method": request.method,
            "path": request.url.path,
            "raw_path": request.url.raw_path.partition(b"?")[0],
            "root_path": "",
            "query_string": request.url.query,
            "headers": [(name.lower(), value) for name, value in request.headers.raw],
            "client": None,
            "state": dict(api.state),
        }
        self._running = asyncio.run_coroutine_threadsafe(self._run(scope), api.loop)

    def __iter__(self) -> Iterator[bytes]:
        while True:
            message = self.next_message()
            yield message.get("body", b"")
            if not message.get("more_body"):
                return

    def close(self) -> None:
        self._running.cancel()

    def next_message(self) -> Message:
        try:
            return self._api.wait_for(self._answers.get())
        except BaseException:
            self.close()
            raise

    async def _run(self, scope: dict[str, Any]) -> None:
        try:
            await self._api.app(scope, self._asked.get, self._answers.put)
        except Exception:
            _log.exception("Blackjack has a fault. Please report it.")
