"""A sitting at the table: show it, take a key, do what it asks."""

import signal
from contextlib import suppress

import typer
from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.common import INTERRUPTED
from blackjack.cli.terminal import words
from blackjack.cli.terminal.coach import Coach
from blackjack.cli.terminal.company import Company, Countdown
from blackjack.cli.terminal.keys import KEY_OF, Keys, at_keyboard, command_of, open_keys
from blackjack.cli.terminal.lines import open_console, print_block
from blackjack.cli.terminal.scene import Layout, Scene, dealing
from blackjack.cli.terminal.screens import Screen, open_screen
from blackjack.cli.terminal.stakes import Stakes
from blackjack.contract.odds import GameOdds
from blackjack.game.actions import ACTIONS, passive_move
from blackjack.sdk import ApiError, BlackjackError, Client, Game, GameChanged

_CARD_SECONDS = 0.22
_REDRAW_SECONDS = 0.1


class Session:
    _keys: Keys
    _screen: Screen
    _stakes: Stakes
    _message: str
    _countdown: Countdown
    _odds: GameOdds | None
    _count: str
    _edges: dict[str, float]

    def __init__(self, client: Client, game: Game, coach: Coach) -> None:
        self._client, self._game, self._coach = client, game, coach
        table = next(table for table in client.tables() if table.name == game.state.table)
        self._title = table.title + ("" if table.rules == game.state.rules else " (custom)")
        self._record = client.me() if client.token else None
        self._wants_odds = self._wants_count = False
        self._warning, self._warned_in = "", 0
        self._company = Company(client, game.id) if game.state.room else None
        self._catch_up()

    def run(self) -> None:
        console, interrupted = open_console(), False
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the terminal is put back
        try:
            with (
                suppress(EOFError),
                open_keys() as self._keys,
                open_screen(console, piped=not at_keyboard()) as self._screen,
            ):
                while self._take_turn():
                    pass
        except KeyboardInterrupt:
            interrupted = True
        try:
            self._play_out()
            with suppress(BlackjackError, KeyboardInterrupt):  # the game must be left, with a review or without
                print_block(console, [] if interrupted else [*map(Text, self._coach.review(self._game))])
            self._game.quit()
            self._record = self._record and self._client.me()
        finally:
            print_block(console, [Text(f"Final score: {text.score(self._game.state)}.")])
        if self._game.state.phase == "waiting":
            print_block(console, [Text("A round that is dealt goes on without you, and is not in that score.")])
        if self._record:
            print_block(console, [Text(words.standing(self._record))])
        if interrupted:
            raise typer.Exit(INTERRUPTED)

    def _take_turn(self) -> bool:
        """False once the player quits."""
        key = self._next_key()
        command = command_of(key, asked=self._game.can("decline"))
        asks_first = command == "restart" or (command in ("new", "quit") and self._game.in_round)
        if (
            command
            and (command == "quit" or self._game.can(command))
            and asks_first
            and not self._agrees(words.before_leaving(command, self._game.state))
        ):
            return True
        if command == "quit":
            return False
        try:
            self._obey(command, key)
        except GameChanged:
            self._catch_up()
            self._message = f"The game had moved on. {self._message}"
        except BlackjackError as error:
            lasting = isinstance(error, ApiError) and error.code in ("not_found", "unauthorized", "forbidden")
            if lasting or not at_keyboard():
                raise
            self._message = error.detail if isinstance(error, ApiError) else str(error)
        return True

    def _obey(self, command: str | None, key: str) -> None:
        game = self._game
        match command:
            case "hint":
                self._message = (
                    self._coach.hint(self._odds or self._coach.odds(game))
                    if self._deciding
                    else words.no_hint(game.state)
                )
            case "odds":
                self._wants_odds = not self._wants_odds
                self._fetch_aids()
                if not self._deciding:
                    self._message = "Odds will be shown at each decision." if self._wants_odds else "Odds are hidden."
            case "count":
                self._wants_count = not self._wants_count
                self._fetch_aids()
            case "raise" | "lower" if self._betting:
                self._stakes.bet.step(up=command == "raise")
            case "erase" if self._betting:
                self._stakes.bet.erase()
            case None if self._betting and key.isdecimal():
                self._stakes.bet.type(key)
            case "next" | "previous" if self._betting:
                self._message = self._stakes.move(1 if command == "next" else -1) or self._message
            case "next":
                pass
            case "deal" if self._betting and (fault := self._stakes.fault()):
                self._message = fault
            case str() if game.can(command):
                self._act(command)
            case str() if command in KEY_OF:
                self._message = f"You cannot {command} now. {words.situation(game.state)}"
            case _ if not at_keyboard():
                self._message = f"{key!r} is no key or command here."

    def _act(self, action: str) -> None:
        before, was_deciding, self._warning = self._game.state, self._deciding, ""
        after = (
            self._game.deal(boxes=self._stakes.boxes())
            if action == "deal" and self._betting
            else self._game.act(action)
        )
        for state in dealing(before, after) if self._screen.animated else ():
            self._screen.show(Scene(self._title, state, self._record, count_line=self._count))
            self._keys.waiting(_CARD_SECONDS)
        # An error from here on would look like that of the move, which was made.
        with suppress(BlackjackError):
            self._catch_up()
        if was_deciding:
            self._screen.show(self._scene())  # the cards need not wait for the verdict
            with suppress(BlackjackError):
                self._warning, self._warned_in = self._coach.warning(self._game), after.round

    def _catch_up(self, *, keep_stakes: bool = False) -> None:
        """Bring all that is shown into line with the game's state."""
        state = self._game.state
        self._message, self._countdown = words.situation(state), Countdown(state.room)
        if not keep_stakes:
            self._stakes = Stakes(state)
        self._odds, self._edges, self._count = None, {}, ""  # the old ones must go, even if the next requests fail
        if self._record and not self._game.in_round:
            self._record = self._client.me()
        self._fetch_aids()

    def _fetch_aids(self) -> None:
        game = self._game
        self._count = self._coach.count_line(game) if self._wants_count else ""
        self._odds = self._coach.odds(game) if self._wants_odds and self._deciding else None
        of_side_bets = self._wants_odds and self._betting and game.state.rules.side_bets
        self._edges = {bet.name: bet.ev for bet in game.outlook().side_bets or ()} if of_side_bets else {}

    @property
    def _deciding(self) -> bool:
        return self._game.in_round and self._game.state.phase != "waiting"

    @property
    def _betting(self) -> bool:
        return self._game.state.rules.betting and self._game.can("deal")

    def _scene(self) -> Scene:
        game = self._game
        moves = [
            action for action in game.state.allowed_actions if action in KEY_OF and action not in ("new", "restart")
        ]
        if game.in_round:
            commands = (*moves, *["hint"] * self._deciding, "odds", "count", "new", "quit")
        else:
            bets = ("bet", "next") if len(self._stakes.chips) > 1 else ("bet",)
            deal = ("deal", *bets * self._betting, "odds", "count", "shuffle") if game.can("deal") else ()
            commands = (*deal, "restart", "new", "quit")
        commands = tuple(name for name in commands if name not in ACTIONS or name in game.state.offered_actions)
        layout, seconds = self._layout(), self._countdown.seconds
        warning = self._warning if self._warned_in == game.state.round else ""
        return Scene(
            self._title,
            game.state,
            self._record,
            self._odds,
            layout,
            self._message,
            commands,
            seconds,
            warning,
            self._count,
        )

    def _layout(self) -> Layout | None:
        if not self._betting:
            return None
        shown = self._game.state.rules.side_bets or not self._stakes.plain
        return Layout(self._stakes.chips, self._stakes.spot if shown else None, self._edges)

    def _next_key(self, question: str | None = None) -> str:
        """Meanwhile the table follows the terminal's size, and what others do."""
        while True:
            scene = self._scene()
            self._screen.show(scene._replace(message=question, commands=()) if question else scene)
            if not self._keys.live and self._game.state.phase == "waiting":
                self._game.wait_for_turn()
                self._catch_up()
            elif self._keys.waiting(_REDRAW_SECONDS):
                return self._keys.read()
            elif self._company and (news := self._company.news()) and news.version > self._game.state.version:
                was_betting, self._game.state = self._betting, news
                with suppress(BlackjackError):  # the record and the odds come with the next change
                    self._catch_up(keep_stakes=was_betting)

    def _agrees(self, question: str) -> bool:
        return self._next_key(question).lower() == "y"

    def _play_out(self) -> None:
        """The server would settle an open round that counts unseen. Played out here, it is in the final score."""
        game = self._game
        game.refresh()
        while self._deciding and (game.state.ranked or game.state.room):
            with suppress(GameChanged):  # a room's clock may get there first
                game.act(passive_move(game.state.phase), automatic=True)
