"""`--help` of every command, and errors that name options."""

import re

import pytest
from typer.main import get_command

from blackjack.cli import app
from tests.cli.terminals import run


def every_command(command, path=()):
    yield path, command
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from every_command(subcommand, (*path, name))


@pytest.mark.parametrize("columns", [60, 80, 100])
def test_help_fits_the_window_with_every_word_whole_and_no_types(columns):
    for path, command in every_command(get_command(app)):
        shown = run(*path, "--help", COLUMNS=str(columns)).stdout
        assert max(map(len, shown.splitlines())) < columns
        assert not re.search(r"<\w+|[{}…]", shown)
        texts = [command.help]
        for one in command.params:
            names = one.opts + one.secondary_opts if one.param_type_name == "option" else []
            texts += [one.help, one.envvar or "", *names]
        assert words(" ".join(texts)) <= words(shown)


def words(text):
    return {word.strip(",;[]") for word in text.split()}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("simulate --bets 0=1 --spread 12", "--spread: cannot be used with --bets"),
        ("plan --bankroll 1000 --min-bet 50 --max-bet 10", "--min-bet (50) is more than --max-bet (10)"),
        ("chart --rule min_bet=50 --rule max_bet=10", "min_bet (50) is more than max_bet (10)"),
    ],
)
def test_an_error_names_the_options_that_were_typed(command, message):
    assert message in run(*command.split()).stderr
