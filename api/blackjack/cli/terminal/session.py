"""The main loop of `blackjack play`: draw the table, read a key, run its command."""

from collections.abc import Callable
from copy import copy
from typing import TypeVar

from rich.text import Text

from blackjack.cli.terminal import messages
from blackjack.cli.terminal.advice import Advice
from blackjack.cli.terminal.coach import Coach
from blackjack.cli.terminal.commands import Commands, commands_for, is_betting, is_deciding, refusal
from blackjack.cli.terminal.felt import felt_for, table_title
from blackjack.cli.terminal.keys import command_of, is_yes, key_name
from blackjack.cli.terminal.layout import open_console, print_block
from blackjack.cli.terminal.leaving import Leaving, final_score
from blackjack.cli.terminal.room_controls import RoomControls
from blackjack.cli.terminal.scene import News, Prompt, Scene, StakesView, animation_frames
from blackjack.cli.terminal.stakes import Stakes
from blackjack.cli.terminal.terminal import Quit, Terminal, open_terminal
from blackjack.cli.terminal.watcher import Watcher
from blackjack.cli.waiting import FOR_SERVER
from blackjack.contract.games import State
from blackjack.contract.seats import tournament_state, undealt_bet
from blackjack.sdk import ApiError, BlackjackError, Client, Game, GameChanged, Room, SeatLost

T = TypeVar("T")

_CARD_SECONDS = 0.22


class Session:
    _terminal: Terminal
    _message: str
    _scene: Scene
    """The latest one that was drawn for a key."""

    def __init__(self, client: Client, game: Game, coach: Coach, room: Room | None = None) -> None:
        self._client, self._game, self._coach = client, game, coach
        self._title = table_title(client.tables(), game.state)
        self._felt = felt_for(game.state.rules, client.bonuses() if game.state.rules.bonus_21 else [])
        self._advice = Advice(client, game, coach)
        self._watcher = Watcher(lambda: client.game(game.id).watch()) if room else None
        self._room = RoomControls(client, room, self._next_key, self._wait, game) if room else None
        self._sync_with_state()

    def run(self, *, invite: bool = False) -> None:
        """With `invite`, it starts by showing the room's invitation."""
        console = open_console()
        try:
            with open_terminal(console) as self._terminal:
                self._scene = Scene(self._title, self._game.state)
                ending = self._play(invite=invite)
                leaving = Leaving(self._client, self._game, self._coach, self._wait_to_leave, piped=self._piped)
                leaving.leave(ending, advice_is_slow=self._advice.is_pending)
        except SeatLost:
            print_block(console, [Text(final_score(self._game.state))])
            raise
        leaving.report(console)

    def _play(self, *, invite: bool) -> BaseException | None:
        """Returns what ended the game, unless that was Q at the table."""
        try:
            if invite:
                self._try_command("invite", "")
            while True:
                key = self._next_key()
                if self._room and self._piped and not self._game.state.allowed_actions:
                    self._catch_up(copy(self._game).refresh())  # no move would ever bring news, such as a rematch
                command = command_of(key, can_decline="decline" in self._commands())
                if command and not self._confirmed(command):
                    continue
                if command == "quit":
                    return None
                self._try_command(command, key)
        except (Quit, EOFError, KeyboardInterrupt) as ending:
            return ending

    def _try_command(self, command: str | None, key: str) -> None:
        try:
            if command and command in self._commands():
                self._run_command(command, key)
            elif command:
                self._message = (self._room and self._room.refusal(command)) or refusal(command, self._game.state)
            elif self._piped:
                self._message = f"{key!r} is not a key or a command."
        except GameChanged:
            self._show_change_from_elsewhere()
        except BlackjackError as error:
            fatal = isinstance(error, ApiError) and error.code in ("not_found", "unauthorized", "forbidden")
            if fatal or self._piped:
                raise
            self._message = messages.error_text(error)

    def _run_command(self, command: str, key: str) -> None:
        state, advice = self._game.state, self._advice
        advice.retry()
        match command:
            case "hint":
                advice.ask_for_hint()
            case "odds":
                advice.show_odds = not advice.show_odds
                if not is_deciding(state):
                    self._message = "Odds will be shown at each decision." if advice.show_odds else "Odds are hidden."
            case "count":
                advice.show_count = not advice.show_count
            case "raise" | "lower":
                self._stakes.field.step(up=command == "raise")
            case "erase":
                self._stakes.field.erase()
            case "bet":
                self._stakes.field.type(key)
            case "next" | "previous":
                self._message = self._stakes.move(1 if command == "next" else -1) or self._message
            case "deal" if is_betting(state) and (error := self._stakes.validate()):
                self._message = error
            case "deal" if undealt_bet(state):
                [box] = self._stakes.boxes()
                self._change_bet(lambda game: game.change_bet(box["bet"], side_bets=box["side_bets"]), "changed")
            case "take-back":
                self._change_bet(Game.take_back_bet, "taken back")
            case _ if self._room and command in self._room.commands():
                message = self._room.run(command)
                self._catch_up(self._wait(copy(self._game).refresh))
                self._message = message or self._message
            case _:
                self._act(command)

    def _act(self, action: str) -> None:
        before, terminal = self._game.state, self._terminal
        boxes = self._stakes.boxes() if action == "deal" and is_betting(before) else None
        self._send(action, lambda game: game.deal(boxes=boxes) if boxes else game.act(action))
        after = self._game.state
        self._sync_with_state()
        if is_deciding(before) and action not in ("new", "restart"):
            self._advice.grade_last_move()
        still = Scene(self._title, after, self._scene.record, count_line=self._scene.count_line, felt=self._felt)
        for state in animation_frames(before, after) if terminal.screen.animated and after.hands else ():
            terminal.screen.show(still._replace(state=state))
            terminal.keys.wait_for_key(_CARD_SECONDS)

    def _change_bet(self, change: Callable[[Game], State], done: str) -> None:
        note = f"Your bet is {done}."
        try:
            self._send("bet", change)
        except ApiError as error:
            if error.code != "action_not_allowed":
                raise
            self._send("bet", Game.refresh)
            note = "Too late: the bet stands."
        self._sync_with_state()
        self._message = f"{note} {self._message}"

    def _send(self, command: str, request: Callable[[Game], State]) -> None:
        """Uses a copy of the game, so that a reply that comes after the player has quit changes nothing."""
        game = copy(self._game)
        try:
            self._wait(lambda: request(game), command)
        finally:
            self._game.state = game.state

    def _wait(self, request: Callable[[], T], command: str = "") -> T:
        state = self._game.state
        question = messages.quit_question(state, dealing=command == "deal")
        message = messages.waiting_for(command, state) if command else FOR_SERVER
        return self._terminal.wait_for(message, request, self._draw_wait, quit_question=question)

    def _wait_to_leave(self, message: str, request: Callable[[], T], *, limit: float | None) -> T:
        prompt = Prompt(f"{message}...", ((key_name("quit"), "skip this"),))
        return self._terminal.wait_for(message, request, lambda _: self._draw_wait(prompt), limit=limit)

    def _next_key(self, prompt: Callable[[], Prompt] | None = None) -> str:
        while self._piped and not prompt and self._waits_for_others:
            self._terminal.screen.show(self._draw(None))
            self._game.wait_for_turn()
            self._sync_with_state()
        return self._terminal.next_key(lambda: self._draw(prompt and prompt()), self._take_updates)

    def _confirmed(self, command: str) -> bool:
        """Asks first if the command would lose something. The question follows a game that changes behind it."""

        def question() -> str | None:
            return messages.confirmation(command, self._game.state, piped=self._piped)

        if command not in self._commands() or not question():
            return True
        return is_yes(self._next_key(lambda: Prompt(question() or f"{messages.CONFIRMED[command]}? (y/n)")))

    def _take_updates(self) -> None:
        if self._watcher:
            if (new := self._watcher.take_update()) and new.version > self._game.state.version:
                self._catch_up(new)
        elif new := self._advice.newer_state:
            self._game.state = new
            self._show_change_from_elsewhere()

    def _catch_up(self, new: State) -> None:
        """Takes in what others have done, without wiping a hint or a half-typed bet that still applies."""
        old, message, self._game.state = self._game.state, self._message, new
        same_seat = (new.bankroll, new.acted) == (old.bankroll, old.acted)
        self._sync_with_state(keep_stakes=is_betting(old) and same_seat)
        if same_seat and messages.status(old) == self._message:
            self._message = message

    def _show_change_from_elsewhere(self) -> None:
        self._sync_with_state()
        timed_out = self._game.state.acted and not self._game.state.acted.action
        self._message = self._message if timed_out else f"The game was changed elsewhere. {self._message}"

    def _sync_with_state(self, *, keep_stakes: bool = False) -> None:
        state = self._game.state
        self._message = messages.status(state)
        if self._room and state.room:
            self._room.update(state.room)
        if not keep_stakes:
            self._stakes = Stakes(state)

    def _draw(self, prompt: Prompt | None) -> Scene:
        advice = self._advice
        advice.update(block=self._piped)
        self._message = advice.take_hint() or self._message
        self._scene = Scene(
            self._title,
            self._game.state,
            advice.record,
            advice.odds,
            self._stakes_view(),
            self._message,
            self._commands(),
            self._seconds_left,
            advice.warning,
            advice.count_line,
            self._felt,
            prompt,
            News(self._room.notices, self._watcher.offline) if self._room and self._watcher else News(),
            "" if prompt else advice.note,
        )
        return self._scene

    def _draw_wait(self, prompt: Prompt) -> Scene:
        """Takes no new advice, which might be about the move that is on its way."""
        return self._scene._replace(prompt=prompt, note="", seconds_left=self._seconds_left)

    def _stakes_view(self) -> StakesView | None:
        if not is_betting(self._game.state):
            return None
        show_spots = self._game.state.rules.side_bets or not self._stakes.single_bet
        return StakesView(self._stakes.chips, self._stakes.selected if show_spots else None, self._advice.side_bet_evs)

    def _commands(self) -> Commands:
        return commands_for(self._game.state, self._stakes, self._room.commands() if self._room else {})

    @property
    def _seconds_left(self) -> int | None:
        return self._room.seconds_left if self._room else None

    @property
    def _piped(self) -> bool:
        return self._terminal.keys.piped

    @property
    def _waits_for_others(self) -> bool:
        """Whether piped input should go unread for now."""
        stage = tournament_state(self._game.state)
        is_hosts_move = stage == "gathering" and self._room is not None and self._room.is_host
        return self._game.state.phase == "waiting" and stage != "finished" and not is_hosts_move
