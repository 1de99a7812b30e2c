"""Signs in for `--name`, and asks for a password if one is needed."""

from contextlib import suppress

import typer

from blackjack.cli.common import fail
from blackjack.cli.terminal.keys import at_keyboard, piped_line
from blackjack.cli.waiting import start, waiting
from blackjack.sdk import ApiError, BlackjackError, Client

_PASSWORD_ATTEMPTS = 3
_SIGNING_IN = "Signing in"
_SIGN_OUT_SECONDS = 2
"""It is not worth a longer wait, since nobody else has the token, and it expires."""


def sign_in(client: Client, name: str) -> None:
    # Look the name up first, because signing in without its password would count as a failed attempt.
    has_password = _has_password(client, name)
    if not has_password:
        try:
            with waiting(_SIGNING_IN):
                client.sign_in(name)
            return
        except ApiError as error:
            if error.code != "unauthorized" or has_password is not None:  # only a new name can choose a password
                raise
    for attempts_left in reversed(range(_PASSWORD_ATTEMPTS if at_keyboard() else 1)):
        password = _read_password(new=not has_password)
        try:
            with waiting(_SIGNING_IN):
                client.sign_in(name, password)
            return
        except ApiError as error:
            if error.code != "unauthorized" or not attempts_left:
                raise
            typer.echo(error.detail, err=True)


def sign_out(client: Client) -> None:
    with suppress(BlackjackError, TimeoutError), waiting("Signing out"):
        start(client.sign_out).result(_SIGN_OUT_SECONDS)


def _has_password(client: Client, name: str) -> bool | None:
    """None if no player has this name yet."""
    try:
        with waiting(_SIGNING_IN):
            return client.player(name).protected
    except ApiError as error:
        if error.code != "not_found":
            raise
        return None


def _read_password(*, new: bool) -> str:
    if at_keyboard():
        question = "This server needs a password for a new name. Choose one" if new else "Password"
        return str(typer.prompt(question, hide_input=True, confirmation_prompt=new, err=True))
    try:
        return piped_line()
    except EOFError:
        fail("This name needs a password. With piped input, give it on the first line.")
