"""The two ways to show a scene: redraw the whole screen, or append to a transcript."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, ScreenContext
from rich.control import Control
from rich.padding import Padding
from rich.text import Text

from blackjack.cli.terminal import table
from blackjack.cli.terminal.layout import print_block
from blackjack.cli.terminal.room import other_seat_lines
from blackjack.cli.terminal.scene import Scene
from blackjack.plain_text import score, side_bet_lines


class _FullScreen:
    animated = True

    def __init__(self, console: Console, screen: ScreenContext) -> None:
        self._console, self._screen = console, screen
        self._shown: object = None

    def show(self, scene: Scene) -> None:
        """Showing the same scene again does nothing, unless the terminal has changed its size."""
        if self._shown != (current := (scene, self._console.size)):
            self._shown = current
            self._console.control(Control.home())  # draw over the last frame, rather than scroll
            self._screen.update(Padding(Text("\n").join(table.draw_scene(scene, self._console)), (0, 0, 0, 1)))


class _Transcript:
    animated = False

    def __init__(self, console: Console, show_keys: bool) -> None:
        self._console, self._show_keys = console, show_keys
        self._shown: Scene | None = None

    def show(self, scene: Scene) -> None:
        """Prints only what differs from the last scene."""
        console, last, block = self._console, self._shown, []
        changed = {name for name in Scene._fields if not last or getattr(last, name) != getattr(scene, name)}
        state_changed = not last or last.state.version != scene.state.version
        if state_changed:
            block += [Text()] if last else [Text(scene.title, "bold"), *(Text(" ".join(line)) for line in scene.felt)]
            block += table.hand_lines(scene.state, "line", console.options.ascii_only) if scene.state.hands else []
            block += map(Text, side_bet_lines(scene.state))
            block += other_seat_lines(scene.state, console.options.ascii_only)
        if scene.odds and "odds" in changed:
            block += table.odds_lines(scene.odds, scene.state, console.width)
        if scene.message and (state_changed or "message" in changed):
            block.append(Text(scene.message))
        if state_changed and scene.state.phase == "finished":
            block.append(Text(f"Score: {score(scene.state)}. {scene.state.deck.remaining} cards left."))
        if scene.count_line and (state_changed or "count_line" in changed):
            block.append(Text(f"{scene.count_line}."))
        if scene.warning and "warning" in changed:
            block.append(Text(scene.warning))
        if self._show_keys and (state_changed or "stakes" in changed):
            block += [*table.spot_lines(scene.stakes), *table.key_lines(scene, console.width)]
        self._shown = scene
        print_block(console, block)


Screen = _FullScreen | _Transcript


@contextmanager
def open_screen(console: Console, *, piped: bool) -> Iterator[Screen]:
    if piped or not console.file.isatty() or console.is_dumb_terminal or console.legacy_windows:
        yield _Transcript(console, show_keys=not piped)
    else:
        with console.screen() as screen:
            yield _FullScreen(console, screen)
