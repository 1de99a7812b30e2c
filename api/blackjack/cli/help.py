"""Lays out `--help`. Typer's own layouts show Python's types, and cut or break words in a narrow window."""

import inspect
import shutil
from collections import defaultdict
from collections.abc import Callable
from textwrap import TextWrapper
from typing import Any, TypeVar

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup, TyperOption

Function = TypeVar("Function", bound=Callable[..., Any])

_MAX_WIDTH = 100
_MAX_COLUMN = 26
"""Where descriptions start. A longer name gets a line of its own."""


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write(_help(self, ctx))


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write(_help(self, ctx))


class App(typer.Typer):
    """Gives its commands this layout."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(cls=Group, rich_markup_mode=None, **settings)

    def command(self, name: str | None = None, **settings: Any) -> Callable[[Function], Function]:
        return super().command(name, **{"cls": Command, **settings})


def _help(command: Command | Group, context: typer.Context) -> str:
    width = min(shutil.get_terminal_size().columns, _MAX_WIDTH) - 1
    sections = defaultdict(list)
    parameters = [one for one in command.get_params(context) if isinstance(one, TyperArgument | TyperOption)]
    for one in sorted(parameters, key=lambda one: (isinstance(one, TyperOption), bool(one.rich_help_panel))):
        heading = one.rich_help_panel or ("Options" if isinstance(one, TyperOption) else "Arguments")
        sections[heading].append((_name(one), _description(one)))
    for name, subcommand in command.commands.items() if isinstance(command, Group) else ():
        sections["Commands"].append((name, _paragraphs(subcommand.help)[0]))
    pieces = [piece.replace("{", "").replace("}", "") for piece in command.collect_usage_pieces(context)]
    usage = " ".join(["Usage:", context.command_path, *pieces])
    blocks = [_wrap(paragraph, width) for paragraph in (usage, *_paragraphs(command.help))]
    blocks += [[f"{heading}:", *_rows(rows, width)] for heading, rows in sections.items()]
    return "\n\n".join(map("\n".join, blocks))


def _name(parameter: TyperArgument | TyperOption) -> str:
    if isinstance(parameter, TyperArgument):
        return parameter.display_name_raw
    names = ", ".join([*sorted(parameter.opts, key=len, reverse=True), *parameter.secondary_opts])
    if parameter.is_flag:
        return names
    is_number = parameter.type_descriptor.annotation in (int, float)
    return f"{names} {parameter.metavar or ('N' if is_number else parameter.opts[0].rpartition('-')[2].upper())}"


def _description(parameter: TyperArgument | TyperOption) -> str:
    default = parameter.show_default if isinstance(parameter.show_default, str) else parameter.default
    if isinstance(default, bool):
        default = parameter.secondary_opts and (parameter.opts if default else parameter.secondary_opts)[0]
    notes = [
        f"default: {default}" if default else "",
        f"env: {parameter.envvar}" if parameter.envvar else "",
        "required" if parameter.required else "",
    ]
    return f"{parameter.help or ''} [{'; '.join(filter(None, notes))}]" if any(notes) else parameter.help or ""


def _rows(rows: list[tuple[str, str]], width: int) -> list[str]:
    column = min(max(len(name) for name, _ in rows) + 4, _MAX_COLUMN, width // 3)
    lines = []
    for name, description in rows:
        text = [" " * column + line for part in _paragraphs(description) for line in _wrap(part, width - column)]
        fits_beside = text and len(name) + 4 <= column
        lines += [f"  {name}".ljust(column) + text[0].lstrip(), *text[1:]] if fits_beside else [f"  {name}", *text]
    return lines


def _paragraphs(text: str | None) -> list[str]:
    return inspect.cleandoc(text or "").split("\n\n")


def _wrap(paragraph: str, width: int) -> list[str]:
    return TextWrapper(max(width, 1), break_long_words=False, break_on_hyphens=False).wrap(paragraph)
