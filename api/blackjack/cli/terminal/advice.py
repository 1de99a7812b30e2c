"""Fetches the odds, the count, warnings and the record in the background, so that the game never waits for them."""

from collections.abc import Callable
from concurrent import futures
from copy import copy
from time import monotonic
from typing import Any, NamedTuple

from blackjack.cli import waiting
from blackjack.cli.terminal.coach import Coach
from blackjack.cli.terminal.commands import is_betting, is_deciding
from blackjack.cli.terminal.messages import error_text
from blackjack.contract.games import State
from blackjack.contract.odds import GameOdds
from blackjack.contract.players import Record
from blackjack.sdk import BlackjackError, Client, Game, GameChanged
from blackjack.sdk.lost_replies import acted

_ODDS, _SIDE_BETS, _COUNT = "the odds", "the side bets' odds", "the count"
_WARNING, _RECORD = "the verdict on your move", "your record"
_FLICKER_SECONDS = 0.1
"""A quick answer is waited for, so that it is drawn together with the cards."""


class _Request(NamedTuple):
    about: object
    """What the answer depends on. When this changes, the request is dropped, so no answer can outlive its hand."""
    game: Game
    reply: futures.Future[Any]
    sent_at: float


class Advice:
    def __init__(self, client: Client, game: Game, coach: Coach) -> None:
        self._client, self._game, self._coach = client, game, coach
        self.show_odds = self.show_count = False
        self.record: Record | None = client.me() if client.token else None
        self._requests: dict[str, _Request] = {}
        self._hint_for: object = None
        self._move_to_grade: object = None

    def ask_for_hint(self) -> None:
        self._hint_for = _position(self._game.state)

    def grade_last_move(self) -> None:
        self._move_to_grade = _last_move(self._game.state)

    def retry(self) -> None:
        self._requests = {topic: request for topic, request in self._requests.items() if not _error(request)}

    def update(self, *, block: bool) -> None:
        """Sends the requests that the game's state calls for. With `block`, it waits for all their answers."""
        wanted, sent = self._wanted(), []
        self._requests = {
            topic: request
            for topic, request in self._requests.items()
            if topic in wanted and request.about == wanted[topic][0]
        }
        for topic, (about, fetch) in wanted.items():
            if topic not in self._requests:
                self._requests[topic] = request = _send(about, fetch, copy(self._game))
                sent.append(request.reply)
        if sent and block:
            with waiting.waiting(f"Waiting for {self._pending(0)}"):
                futures.wait(sent)
        futures.wait(sent, _FLICKER_SECONDS)
        self.record = self._answer(_RECORD) or self.record

    def take_hint(self) -> str | None:
        """The hint that was asked for, once it has come."""
        if self._hint_for != _position(self._game.state) or not (odds := self._answer(_ODDS)):
            return None
        self._hint_for = None
        return self._coach.hint(odds, self._game.state)

    @property
    def odds(self) -> GameOdds | None:
        return self._answer(_ODDS) if self.show_odds else None

    @property
    def side_bet_evs(self) -> dict[str, float]:
        return self._answer(_SIDE_BETS) or {}

    @property
    def count_line(self) -> str:
        return self._answer(_COUNT) or ""

    @property
    def warning(self) -> str:
        return self._answer(_WARNING) or ""

    @property
    def newer_state(self) -> State | None:
        """The game's state, if a request found that it was changed elsewhere."""
        return next((one.game.state for one in self._requests.values() if isinstance(_error(one), GameChanged)), None)

    @property
    def is_pending(self) -> bool:
        return bool(self._pending(0))

    @property
    def note(self) -> str:
        """What is slow to come, or else what has failed."""
        if slow := self._pending(waiting.SLOW_SECONDS):
            return f"Waiting for {slow}... You can play on."
        for topic, request in self._requests.items():
            if (error := _error(request)) and not isinstance(error, GameChanged):
                return f"Could not get {self._name(topic)}. {error_text(error)}"
        return ""

    def _wanted(self) -> dict[str, tuple[object, Callable[[Game], object]]]:
        state, coach = self._game.state, self._coach
        position = _position(state)
        topics: dict[str, tuple[object, object, Callable[[Game], object]]] = {
            _ODDS: (is_deciding(state) and (self.show_odds or self._hint_for == position), position, coach.odds),
            _SIDE_BETS: (self.show_odds and is_betting(state) and state.rules.side_bets, position, _side_bet_evs),
            _COUNT: (self.show_count, position, coach.count_line),
            _WARNING: (coach.warns and self._move_to_grade == _last_move(state), _last_move(state), coach.warning),
            _RECORD: (self.record and not state.in_round, (state.round, state.scores), lambda _: self._client.me()),
        }
        return {topic: (about, fetch) for topic, (is_wanted, about, fetch) in topics.items() if is_wanted}

    def _answer(self, topic: str) -> Any:
        request = self._requests.get(topic)
        return request.reply.result() if request and request.reply.done() and not _error(request) else None

    def _pending(self, seconds: float) -> str:
        """Names what has been awaited for at least this long."""
        late = monotonic() - seconds
        topics = [topic for topic, one in self._requests.items() if one.sent_at <= late and not one.reply.done()]
        return " and ".join(map(self._name, topics))

    def _name(self, topic: str) -> str:
        return "the hint" if topic == _ODDS and not self.show_odds else topic


def _send(about: object, fetch: Callable[[Game], object], game: Game) -> _Request:
    return _Request(about, game, waiting.start(lambda: fetch(game)), monotonic())


def _error(request: _Request) -> BlackjackError | None:
    error = request.reply.exception() if request.reply.done() else None
    return error if isinstance(error, BlackjackError) else None


def _side_bet_evs(game: Game) -> dict[str, float]:
    return {bet.name: bet.ev for bet in game.outlook().side_bets or ()}


def _position(state: State) -> object:
    """Changes with every card and move, but not with a room's other news, as the version would."""
    return _last_move(state), state.phase, state.deck, state.dealer


def _last_move(state: State) -> object:
    return state.round, acted(state).times
