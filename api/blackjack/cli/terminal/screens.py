"""The two ways to show a scene: redraw the whole screen, or append to a transcript."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, ScreenContext
from rich.control import Control
from rich.padding import Padding
from rich.text import Text

from blackjack.cli.terminal import table
from blackjack.cli.terminal.invitation import invitation_lines
from blackjack.cli.terminal.layout import Block, print_block, wrap_items
from blackjack.cli.terminal.scene import News, Scene, SpectatorScene
from blackjack.cli.terminal.seats import news_line, seat_lines
from blackjack.cli.terminal.tournament import stage_items
from blackjack.contract.games import Room
from blackjack.plain_text import score, side_bet_lines


class _FullScreen:
    animated = True

    def __init__(self, console: Console, screen: ScreenContext) -> None:
        self._console, self._screen = console, screen
        self._shown: object = None

    def show(self, scene: Scene | SpectatorScene) -> None:
        """Showing the same scene again does nothing, unless the terminal has changed its size."""
        if self._shown != (current := (scene, self._console.size)):
            self._shown = current
            self._console.control(Control.home())  # draw over the last frame, rather than scroll
            self._screen.update(Padding(Text("\n").join(table.draw_scene(scene, self._console)), (0, 0, 0, 1)))


class _Transcript:
    animated = False

    def __init__(self, console: Console, show_keys: bool) -> None:
        self._console, self._show_keys = console, show_keys
        self._shown: Scene | SpectatorScene | None = None

    def show(self, scene: Scene | SpectatorScene) -> None:
        """Prints only what differs from the last scene."""
        console, last = self._console, self._shown
        changed = {name for name in scene._fields if not last or getattr(last, name) != getattr(scene, name)}
        moved = not last or _version(last) != _version(scene)
        block = [] if not moved else [Text()] if last else [Text(scene.title, "bold")]
        if isinstance(scene, Scene):
            block += [] if last else [Text(" ".join(line)) for line in scene.felt]
            block += self._game_lines(scene, changed, moved)
        elif moved:
            block += table.dealer_lines(scene.room.dealer, "line", console.options.ascii_only) * bool(scene.room.round)
            block += [*self._room_lines(scene.room, None), Text(scene.message)]
        elif "message" in changed:
            block.append(Text(scene.message))
        new = tuple(notice for notice in scene.news.notices if not last or notice not in last.news.notices)
        block += [news_line(News((notice,)), console.width, ascii_only=True) for notice in new]
        if scene.news.offline and "news" in changed:
            block.append(news_line(scene.news, console.width, ascii_only=True))
        if scene.prompt and (moved or "prompt" in changed):
            invitation = scene.prompt.invitation
            block += invitation_lines(invitation, console) if invitation and "prompt" in changed else []
            block += [Text(scene.prompt.question), *table.key_lines(scene, console.width)]
        elif self._show_keys and (moved or changed & {"stakes", "prompt", "commands"}):
            block += table.key_lines(scene, console.width)
        self._shown = scene
        print_block(console, block)

    def _game_lines(self, scene: Scene, changed: set[str], moved: bool) -> Block:
        console, state, block = self._console, scene.state, []
        if moved:
            block += table.hand_lines(state, "line", console.options.ascii_only) if state.hands else []
            block += map(Text, side_bet_lines(state))
            block += self._room_lines(state.room, state.seat) if state.room else []
        if scene.odds and "odds" in changed:
            block += table.odds_lines(scene.odds, state, console.width)
        if scene.message and (moved or "message" in changed):
            block.append(Text(scene.message))
        if moved and state.phase == "finished":
            block.append(Text(f"Score: {score(state)}. {state.deck.remaining} cards left."))
        if scene.count_line and (moved or "count_line" in changed):
            block.append(Text(f"{scene.count_line}."))
        if scene.warning and "warning" in changed:
            block.append(Text(scene.warning))
        if scene.note and "note" in changed:
            block.append(Text(scene.note))
        return block

    def _room_lines(self, room: Room, you: int | None) -> Block:
        width, ascii_only = self._console.width, self._console.options.ascii_only
        return [*wrap_items(stage_items(room, you), width), *seat_lines(room, you, width, ascii_only)]


def _version(scene: Scene | SpectatorScene) -> int:
    return scene.state.version if isinstance(scene, Scene) else scene.room.version


Screen = _FullScreen | _Transcript


@contextmanager
def open_screen(console: Console, *, piped: bool) -> Iterator[Screen]:
    if piped or not console.file.isatty() or console.is_dumb_terminal or console.legacy_windows:
        yield _Transcript(console, show_keys=not piped)
    else:
        with console.screen() as screen:
            yield _FullScreen(console, screen)
