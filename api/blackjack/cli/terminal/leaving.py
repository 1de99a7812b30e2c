"""Ends a game: plays out an open round, fetches the review, and leaves the table. No step can hold the player up."""

from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar

import typer
from rich.console import Console
from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.common import INTERRUPTED
from blackjack.cli.terminal.coach import Coach
from blackjack.cli.terminal.commands import is_deciding
from blackjack.cli.terminal.layout import print_block
from blackjack.cli.terminal.terminal import Quit
from blackjack.contract.games import State
from blackjack.contract.players import Record
from blackjack.contract.seats import tournament_state, undealt_bet
from blackjack.game.actions import passive_move
from blackjack.sdk import BlackjackError, Client, Game, GameChanged

T = TypeVar("T")

_PATIENCE = 5
"""The seconds that a request may take."""
_HURRIED = 1.5
"""The same, if the player has already given up on a request, or pressed Ctrl-C."""


class Wait(Protocol):
    def __call__(self, message: str, request: Callable[[], T], /, *, limit: float | None) -> T: ...


class Leaving:
    def __init__(self, client: Client, game: Game, coach: Coach, wait: Wait, *, piped: bool) -> None:
        self._client, self._game, self._coach, self._wait = client, game, coach, wait
        self._limit: float | None = None if piped else _PATIENCE
        self._interrupted = self._has_left = False
        self._review: list[str] = []
        self._record: Record | None = None
        self._error: BlackjackError | None = None

    def leave(self, ending: BaseException | None, *, advice_is_slow: bool) -> None:
        """`ending` is what ended the game, unless that was Q at the table."""
        self._interrupted = isinstance(ending, KeyboardInterrupt)
        if is_hurried := isinstance(ending, KeyboardInterrupt | Quit):
            self._limit = _HURRIED
        try:
            answers = self._play_out()
            if answers and not self._interrupted:
                self._review = self._fetch_review(_HURRIED if is_hurried or advice_is_slow else None)
            self._has_left = bool(self._try("Leaving the table", self._quit, self._limit if answers else _HURRIED))
            if self._has_left and self._client.token:
                self._record = self._try("Waiting for your record", self._client.me, self._limit)
        except BlackjackError as error:
            self._error = error

    def report(self, console: Console) -> None:
        """Prints the summary, and ends the command if leaving failed or was interrupted."""
        state = self._game.state
        lines = [*self._review, final_score(state)]
        if (room := state.room) and room.tournament and room.tournament.state == "finished":
            lines += ["  ".join(line) for line in text.standing_lines(room.tournament)]
        elif self._has_left and undealt_bet(state):
            lines += ["Your bet was returned."] * (state.rules.betting and not tournament_state(state))
        elif room and state.in_round and state.hands:
            lines.append("The round continues without you, and is not in that score.")
        if record := self._record:
            lines.append(f"Record of {record.name}: {record.wins} won, {record.losses} lost, {record.pushes} pushed.")
        print_block(console, [*map(Text, lines)])
        if self._error:
            raise self._error
        if not self._has_left:
            typer.echo("The server did not answer in time, so the game may still be open there.", err=True)
        if self._interrupted:
            raise typer.Exit(INTERRUPTED)

    def _play_out(self) -> bool:
        """Finishes an open round that counts, so that it is in the final score. Returns whether the server answers."""
        game = self._game
        state = self._try("Leaving the table", game.refresh, self._limit)
        while state and is_deciding(state) and (state.ranked or state.room):
            state = self._try("Finishing the round", self._pass, self._limit)
        return state is not None

    def _fetch_review(self, limit: float | None) -> list[str]:
        try:
            review = self._try("Reviewing your play", lambda: self._coach.review(self._game), limit)
        except BlackjackError:  # the game must still be quit
            return []
        return ["The review was not ready, and was skipped."] if review is None else review

    def _pass(self) -> State:
        with suppress(GameChanged):  # a room's turn clock may make the move first
            self._game.act(passive_move(self._game.state.phase), automatic=True)
        return self._game.state

    def _quit(self) -> bool:
        try:
            self._game.quit()
        except GameChanged:  # a move that the player did not wait for has arrived
            self._game.quit()
        return True

    def _try(self, message: str, request: Callable[[], T], limit: float | None) -> T | None:
        """None if the time runs out, or the player stops waiting."""
        try:
            return self._wait(message, request, limit=limit)
        except KeyboardInterrupt:
            self._interrupted = True
        except (Quit, EOFError, TimeoutError):
            pass
        return None


def final_score(state: State) -> str:
    return f"Final score: {text.score(state)}."
