"""The person at the terminal: their options, and how they get to a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from blackjack.cli.answers import exit_on_invalid
from blackjack.cli.common import INTERRUPTED, fail
from blackjack.cli.waiting import waiting
from blackjack.coach import Standard

if TYPE_CHECKING:
    from blackjack.sdk import Client, Game, Room

NameOption = Annotated[str | None, typer.Option(help="Sign in with this name, to keep a record.")]
NicknameOption = Annotated[str | None, typer.Option(metavar="NAME", help="What a room calls you, as a guest.")]
BankrollOption = Annotated[
    str | None, typer.Option(metavar="CHIPS", help="Chips to start with.", show_default="unlimited")
]
StandardOption = Annotated[
    Standard,
    typer.Option(
        case_sensitive=False,
        metavar="NAME",
        help="The standard for hints, warnings and the review: basic, counting or perfect.",
    ),
]
WarnOption = Annotated[bool, typer.Option(help="Warn after a mistake.")]


class Player:
    def __init__(
        self,
        name: str | None,
        nickname: str | None,
        bankroll: str | None,
        standard: Standard,
        count: str | None,
        warn: bool,
    ) -> None:
        """Exits if an option is invalid."""
        from blackjack.cli.terminal.coach import Coach
        from blackjack.inputs.base import field_errors
        from blackjack.inputs.counts import read_system
        from blackjack.inputs.numbers import read_whole_number

        if name is not None and nickname is not None:
            fail("Choose one of --name and --nickname: a player who signs in is shown by that name.")
        with exit_on_invalid():
            with field_errors("count"):
                if count is not None:
                    read_system(count)
            with field_errors("bankroll"):
                self.bankroll = None if bankroll is None else read_whole_number(bankroll)
        self._name, self._nickname, self._coach = name, nickname, Coach(standard, count, warn)

    @contextmanager
    def signed_in(self, client: "Client") -> Iterator[None]:
        from blackjack.cli.terminal.sign_in import sign_in, sign_out

        if self._name is not None:
            sign_in(client, self._name)
        try:
            yield
        finally:
            if client.token:
                sign_out(client)

    def play(self, client: "Client", game: "Game", room: "Room | None" = None, *, invite: bool = False) -> None:
        from blackjack.cli.terminal.session import Session

        with waiting():
            session = Session(client, game, self._coach, room)
        session.run(invite=invite)

    def sit(self, client: "Client", room: "Room") -> "Game":
        """Returns the player's existing seat in the room, or else takes a new one."""
        seats = (game for game in client.my_games() if game.state.room and game.state.room.id == room.id)
        existing = next(seats, None) if client.token else None
        return existing or room.sit(bankroll=self.bankroll, nickname=self._nickname)

    def join(self, client: "Client", room: "Room") -> None:
        """Plays in the room. If no seat can be had, someone at a keyboard watches until one can."""
        from blackjack.cli.terminal.keys import at_keyboard
        from blackjack.cli.terminal.spectator import Spectator
        from blackjack.sdk import ApiError

        if room.state.tournament and self.bankroll is not None:
            fail("Everyone starts a tournament with the same chips, which its host has set. Leave out --bankroll.")
        seat: Game | None
        with waiting():
            try:
                seat = self.sit(client, room)
            except ApiError as error:
                if error.code != "seat_taken" or not at_keyboard() or room.refresh().open_seats:
                    raise
                seat, spectator = None, Spectator(client, room, partial(self.sit, client, room))
        if not seat:
            try:
                seat = spectator.run()
            except KeyboardInterrupt:
                raise typer.Exit(INTERRUPTED) from None
        if seat:
            self.play(client, seat, room)
