"""Where scenes are shown: a terminal that is redrawn, or a transcript that only grows."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from rich.console import Console, ScreenContext
from rich.control import Control
from rich.padding import Padding
from rich.text import Text

from blackjack.cli.terminal import table
from blackjack.cli.terminal.company import others
from blackjack.cli.terminal.lines import print_block
from blackjack.cli.terminal.scene import Scene
from blackjack.plain_text import score, side_bet_lines


class Screen(Protocol):
    animated: bool

    def show(self, scene: Scene) -> None:
        """Showing the same scene again does nothing, unless the terminal has changed its size."""


@contextmanager
def open_screen(console: Console, *, piped: bool) -> Iterator[Screen]:
    if piped or not console.file.isatty() or console.is_dumb_terminal or console.legacy_windows:
        yield _Transcript(console, with_keys=not piped)
    else:
        with console.screen() as screen:
            yield _Redrawn(console, screen)


class _Redrawn:
    animated = True

    def __init__(self, console: Console, screen: ScreenContext) -> None:
        self._console, self._screen = console, screen
        self._shown: object = None

    def show(self, scene: Scene) -> None:
        if self._shown != (wanted := (scene, self._console.size)):
            self._shown = wanted
            self._console.control(Control.home())  # drawn over the last one, which would otherwise scroll away
            self._screen.update(Padding(Text("\n").join(table.whole_table(scene, self._console)), (0, 0, 0, 1)))


class _Transcript:
    animated = False

    def __init__(self, console: Console, with_keys: bool) -> None:
        self._console, self._with_keys = console, with_keys
        self._shown: Scene | None = None

    def show(self, scene: Scene) -> None:
        console, last, block = self._console, self._shown, []
        moved = not last or last.state.version != scene.state.version
        if moved:
            block += [Text()] if last else [Text(scene.title, "bold")]
            block += table.hands(scene.state, "line", console.options.ascii_only) if scene.state.hands else []
            block += map(Text, side_bet_lines(scene.state))
            block += others(scene.state, console.options.ascii_only)
        if scene.odds and not (last and last.odds == scene.odds):
            block += table.odds_lines(scene.odds, scene.state, console.width)
        if scene.message and (moved or not last or last.message != scene.message):
            block.append(Text(scene.message))
        if moved and scene.state.phase == "finished":
            block.append(Text(f"Score: {score(scene.state)}. {scene.state.deck.remaining} cards left."))
        if scene.count_line and (moved or not last or last.count_line != scene.count_line):
            block.append(Text(f"{scene.count_line}."))
        if scene.warning and not (last and last.warning == scene.warning):
            block.append(Text(scene.warning))
        if self._with_keys and (moved or not last or last.stakes != scene.stakes):
            block += [*table.spots(scene.stakes), *table.keys(scene, console.width)]
        self._shown = scene
        print_block(console, block)
