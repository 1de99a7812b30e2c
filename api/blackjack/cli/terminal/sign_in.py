"""Signs in for `--name`, and asks for a password if one is needed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from blackjack.cli.common import fail
from blackjack.cli.terminal.keys import at_keyboard, piped_line
from blackjack.sdk import ApiError, BlackjackError, Client

_PASSWORD_ATTEMPTS = 3


@contextmanager
def signed_in(client: Client, name: str) -> Iterator[None]:
    _sign_in(client, name)
    try:
        yield
    finally:
        with suppress(BlackjackError):
            client.sign_out()


def _sign_in(client: Client, name: str) -> None:
    # Look the name up first, because signing in without its password would count as a failed attempt.
    has_password = _has_password(client, name)
    if not has_password:
        error = _try_sign_in(client, name, None)
        if not error:
            return
        if has_password is not None:  # the name exists, so choosing a password would not help
            raise error
    for attempts_left in reversed(range(_PASSWORD_ATTEMPTS if at_keyboard() else 1)):
        if not (error := _try_sign_in(client, name, _read_password(new=not has_password))):
            return
        if not attempts_left:
            raise error
        typer.echo(error.detail, err=True)


def _has_password(client: Client, name: str) -> bool | None:
    """None if no player has this name yet."""
    try:
        return client.player(name).protected
    except ApiError as error:
        if error.code != "not_found":
            raise
        return None


def _try_sign_in(client: Client, name: str, password: str | None) -> ApiError | None:
    """Returns the error if the password is wrong or missing, and None on success."""
    try:
        client.sign_in(name, password)
    except ApiError as error:
        if error.code != "unauthorized":
            raise
        return error
    return None


def _read_password(*, new: bool) -> str:
    if at_keyboard():
        question = "This server needs a password for a new name. Choose one" if new else "Password"
        return str(typer.prompt(question, hide_input=True, confirmation_prompt=new, err=True))
    try:
        return piped_line()
    except EOFError:
        fail("This name needs a password. With piped input, give it on the first line.")
