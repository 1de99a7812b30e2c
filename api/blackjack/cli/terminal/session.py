"""The main loop of `blackjack play`: draw the table, read a key, run its command."""

from collections.abc import Callable
from contextlib import suppress

import typer
from rich.text import Text

from blackjack import plain_text as text
from blackjack.cli.common import INTERRUPTED
from blackjack.cli.terminal import messages
from blackjack.cli.terminal.coach import Coach
from blackjack.cli.terminal.felt import felt_for, table_title
from blackjack.cli.terminal.keys import KEY_OF, ROOM_KEY_OF, Keys, at_keyboard, command_of
from blackjack.cli.terminal.layout import open_console, print_block
from blackjack.cli.terminal.room_controls import RoomControls
from blackjack.cli.terminal.scene import News, Prompt, Scene, StakesView, animation_frames
from blackjack.cli.terminal.screens import Screen, open_terminal
from blackjack.cli.terminal.stakes import Stakes
from blackjack.cli.terminal.watcher import REDRAW_SECONDS, Watcher
from blackjack.contract.games import State
from blackjack.contract.odds import GameOdds
from blackjack.contract.seats import tournament_state, undealt_bet
from blackjack.game.actions import ACTIONS, passive_move
from blackjack.sdk import ApiError, BlackjackError, Client, Game, GameChanged, Room, SeatLost

_CARD_SECONDS = 0.22


class Session:
    _keys: Keys
    _screen: Screen
    _message: str

    def __init__(self, client: Client, game: Game, coach: Coach, room: Room | None = None) -> None:
        self._client, self._game, self._coach = client, game, coach
        self._title = table_title(client.tables(), game.state)
        self._felt = felt_for(game.state.rules, client.bonuses() if game.state.rules.bonus_21 else [])
        self._record = client.me() if client.token else None
        self._show_odds = self._show_count = False
        self._warning, self._warning_round = "", 0
        self._watcher = Watcher(lambda: client.game(game.id).watch()) if room else None
        self._room = RoomControls(client, room, self._next_key, game) if room else None
        self._sync_with_state()

    def run(self, *, invite: bool = False) -> None:
        """With `invite`, it starts by showing the room's invitation."""
        console, interrupted = open_console(), False
        try:
            with open_terminal(console) as (self._keys, self._screen):
                if invite and self._room:
                    self._room.run("invite")
                while self._handle_next_key():
                    pass
        except KeyboardInterrupt:
            interrupted = True
        except SeatLost:
            print_block(console, [Text(f"Final score: {text.score(self._game.state)}.")])
            raise
        try:
            self._finish_round()
            with suppress(BlackjackError, KeyboardInterrupt):  # quit the game even if the review fails
                print_block(console, [] if interrupted else [*map(Text, self._coach.review(self._game))])
            self._game.quit()
            self._record = self._record and self._client.me()
        finally:
            print_block(console, [Text(f"Final score: {text.score(self._game.state)}.")])
        if (room := self._game.state.room) and room.tournament and room.tournament.state == "finished":
            print_block(console, [Text("  ".join(line)) for line in text.standing_lines(room.tournament)])
        elif self._game.state.phase == "waiting" and tournament_state(self._game.state) != "gathering":
            print_block(console, [Text("Any round in progress continues without you, and is not in that score.")])
        if record := self._record:
            totals = f"{record.wins} won, {record.losses} lost, {record.pushes} pushed"
            print_block(console, [Text(f"Record of {record.name}: {totals}.")])
        if interrupted:
            raise typer.Exit(INTERRUPTED)

    def _handle_next_key(self) -> bool:
        """Returns False when the player quits."""
        key = self._next_key()
        if self._room and not (self._keys.can_poll or self._game.state.allowed_actions):
            self._catch_up(self._game.refresh)  # no move would ever bring news, such as a rematch
        command = command_of(key, can_decline=self._game.can("decline"))
        if command and not self._confirmed(command):
            return True
        if command == "quit":
            return False
        try:
            self._run_command(command, key)
        except GameChanged:
            self._sync_with_state()
            timed_out = self._game.state.acted and not self._game.state.acted.action
            self._message = self._message if timed_out else f"The game was changed elsewhere. {self._message}"
        except BlackjackError as error:
            fatal = isinstance(error, ApiError) and error.code in ("not_found", "unauthorized", "forbidden")
            if fatal or not at_keyboard():
                raise
            self._message = error.detail if isinstance(error, ApiError) else str(error)
        return True

    def _run_command(self, command: str | None, key: str) -> None:
        game = self._game
        match command:
            case "hint" if self._deciding:
                self._message = self._coach.hint(self._odds or self._coach.odds(game), game.state)
            case "hint":
                self._message = "Hint: wait for your turn." if game.in_round else "Hint: deal a hand."
            case "odds":
                self._show_odds = not self._show_odds
                self._fetch_odds_and_count()
                if not self._deciding:
                    self._message = "Odds will be shown at each decision." if self._show_odds else "Odds are hidden."
            case "count":
                self._show_count = not self._show_count
                self._fetch_odds_and_count()
            case "raise" | "lower" if self._betting:
                self._stakes.field.step(up=command == "raise")
            case "erase" if self._betting:
                self._stakes.field.erase()
            case None if self._betting and key.isdecimal():
                self._stakes.field.type(key)
            case "next" | "previous" if self._betting:
                self._message = self._stakes.move(1 if command == "next" else -1) or self._message
            case "next":
                pass
            case "deal" if self._betting and (error := self._stakes.validate()):
                self._message = error
            case "deal" if self._betting and undealt_bet(game.state):
                self._change_bet(take_back=False)
            case "take-back" if undealt_bet(game.state):
                self._change_bet(take_back=True)
            case "take-back" if self._room:
                self._message = f"You have no bet to take back. {messages.status(game.state)}"
            case str() if self._room and command in ROOM_KEY_OF:
                message = self._room.run(command)
                self._catch_up(game.refresh)
                self._message = message or self._message
            case str() if game.can(command):
                self._act(command)
            case str() if command in KEY_OF:
                self._message = f"You cannot {text.action_name(game.state, command)} now. {messages.status(game.state)}"
            case _ if not at_keyboard():
                self._message = f"{key!r} is not a key or a command."

    def _act(self, action: str) -> None:
        before, was_deciding, self._warning = self._game.state, self._deciding, ""
        with_bets = action == "deal" and self._betting
        after = self._game.deal(boxes=self._stakes.boxes()) if with_bets else self._game.act(action)
        for state in animation_frames(before, after) if self._screen.animated and after.hands else ():
            self._screen.show(Scene(self._title, state, self._record, count_line=self._count_line, felt=self._felt))
            self._keys.wait_for_key(_CARD_SECONDS)
        # The move has been made. Showing an error from here on would suggest that it had failed.
        with suppress(BlackjackError):
            self._sync_with_state()
        if was_deciding:
            self._screen.show(self._scene())  # show the cards without waiting for the coach
            with suppress(BlackjackError):
                self._warning, self._warning_round = self._coach.warning(self._game), after.round

    def _change_bet(self, *, take_back: bool) -> None:
        try:
            if take_back:
                self._game.take_back_bet()
            else:
                [box] = self._stakes.boxes()
                self._game.change_bet(box["bet"], side_bets=box["side_bets"])
        except ApiError as error:
            if error.code != "action_not_allowed":
                raise
            self._game.refresh()
            note = "Too late: the bet stands."
        else:
            note = "Your bet is taken back." if take_back else "Your bet is changed."
        with suppress(BlackjackError):
            self._sync_with_state()
        self._message = f"{note} {self._message}"

    def _catch_up(self, fetch: Callable[[], State]) -> None:
        """Takes in what others have done, without wiping a hint or a half-typed bet that still applies."""
        old, message, was_betting = self._game.state, self._message, self._betting
        with suppress(BlackjackError):  # the next update fetches the record and the odds again
            self._game.state = new = fetch()
            same_seat = (new.bankroll, new.acted) == (old.bankroll, old.acted)
            self._sync_with_state(keep_stakes=was_betting and same_seat)
            if same_seat and messages.status(old) == self._message:
                self._message = message

    def _sync_with_state(self, *, keep_stakes: bool = False) -> None:
        """Updates the message, the clock, the bets, the record, the odds and the count from the game's state."""
        state = self._game.state
        self._message = messages.status(state)
        if self._room and state.room:
            self._room.update(state.room)
        if not keep_stakes:
            self._stakes = Stakes(state)
        # Cleared first, so that a failed request below leaves nothing stale on the screen.
        self._odds: GameOdds | None = None
        self._side_bet_evs: dict[str, float] = {}
        self._count_line = ""
        if self._record and not self._game.in_round:
            self._record = self._client.me()
        self._fetch_odds_and_count()

    def _fetch_odds_and_count(self) -> None:
        game = self._game
        self._count_line = self._coach.count_line(game) if self._show_count else ""
        self._odds = self._coach.odds(game) if self._show_odds and self._deciding else None
        show_side_bet_evs = self._show_odds and self._betting and game.state.rules.side_bets
        self._side_bet_evs = {bet.name: bet.ev for bet in game.outlook().side_bets or ()} if show_side_bet_evs else {}

    @property
    def _deciding(self) -> bool:
        return self._game.in_round and self._game.state.phase != "waiting"

    @property
    def _betting(self) -> bool:
        state = self._game.state
        return state.rules.betting and (self._game.can("deal") or bool(undealt_bet(state)))

    def _scene(self, prompt: Prompt | None = None) -> Scene:
        state = self._game.state
        return Scene(
            self._title,
            state,
            self._record,
            self._odds,
            self._stakes_view(),
            self._message,
            tuple(name for name in self._commands() if name not in ACTIONS or name in state.offered_actions),
            self._room.seconds_left if self._room else None,
            self._warning if self._warning_round == state.round else "",
            self._count_line,
            self._felt,
            prompt,
            News(self._room.notices, self._watcher.offline) if self._room and self._watcher else News(),
        )

    def _commands(self) -> tuple[str, ...]:
        """The commands whose keys are listed under the table."""
        game, in_room = self._game, self._room.commands() if self._room else ()
        if tournament_state(game.state) in ("gathering", "finished"):
            return (*in_room, "quit")
        bet_keys = ("bet", "next") if len(self._stakes.chips) > 1 else ("bet",)
        if undealt_bet(game.state):
            return (*("deal", *bet_keys) * self._betting, "take-back", *in_room, "quit")
        if game.in_round:
            moves = [name for name in game.state.allowed_actions if name in KEY_OF and name not in ("new", "restart")]
            return (*moves, *["hint"] * self._deciding, "odds", "count", "new", *in_room, "quit")
        deal = ("deal", *bet_keys * self._betting, "odds", "count", "shuffle") if game.can("deal") else ()
        return (*deal, "restart", "new", *in_room, "quit")

    def _stakes_view(self) -> StakesView | None:
        if not self._betting:
            return None
        show_spots = self._game.state.rules.side_bets or not self._stakes.single_bet
        return StakesView(self._stakes.chips, self._stakes.selected if show_spots else None, self._side_bet_evs)

    def _next_key(self, prompt: Callable[[], Prompt] | None = None) -> str:
        """Waits for a key. Meanwhile it redraws the table when the terminal is resized or another player moves."""
        while True:
            self._screen.show(self._scene(prompt and prompt()))  # a room may change while a question is shown
            if not (self._keys.can_poll or prompt) and self._waits_for_others:
                self._game.wait_for_turn()
                self._sync_with_state()
            elif self._keys.wait_for_key(REDRAW_SECONDS):
                return self._keys.read()
            elif self._watcher and (new := self._watcher.take_update()) and new.version > self._game.state.version:
                self._catch_up(lambda: new)

    @property
    def _waits_for_others(self) -> bool:
        """Whether a keyboard that cannot be polled should go unread for now."""
        stage = tournament_state(self._game.state)
        is_hosts_move = stage == "gathering" and self._room is not None and self._room.is_host
        return self._game.state.phase == "waiting" and stage != "finished" and not is_hosts_move

    def _confirmed(self, command: str) -> bool:
        """Asks first if the command would lose progress."""
        game = self._game
        if stage := tournament_state(game.state):
            at_stake = stage == "playing" and not text.is_broke(game.state)
        else:
            at_stake = game.in_round and bool(game.state.hands or undealt_bet(game.state))
        loses_progress = command == "restart" or (command in ("new", "quit") and at_stake)
        if not (loses_progress and (command == "quit" or game.can(command))):
            return True
        return self._next_key(lambda: Prompt(messages.confirmation(command, game.state))).lower() == "y"

    def _finish_round(self) -> None:
        """Plays out an open round that counts, so that it is in the final score. The server would settle it unseen."""
        game = self._game
        game.refresh()
        while self._deciding and (game.state.ranked or game.state.room):
            with suppress(GameChanged):  # a room's turn clock may make the move first
                game.act(passive_move(game.state.phase), automatic=True)
