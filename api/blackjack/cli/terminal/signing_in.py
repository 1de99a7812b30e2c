"""Taking a name, with its password where one is needed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import typer

from blackjack.cli.common import fail
from blackjack.cli.terminal.keys import at_keyboard, piped_line
from blackjack.sdk import ApiError, BlackjackError, Client

_TRIES = 3


@contextmanager
def signed_in(client: Client, name: str) -> Iterator[None]:
    _sign_in(client, name)
    try:
        yield
    finally:
        with suppress(BlackjackError):
            client.sign_out()


def _sign_in(client: Client, name: str) -> None:
    protected = _has_password(client, name)
    if not protected:
        refusal = _refusal(client, name, None)
        if not refusal:
            return
        if protected is not None:
            raise refusal
    for tries_left in reversed(range(_TRIES if at_keyboard() else 1)):
        if not (refusal := _refusal(client, name, _password(new=not protected))):
            return
        if not tries_left:
            raise refusal
        typer.echo(refusal.detail, err=True)


def _has_password(client: Client, name: str) -> bool | None:
    """None for a new name. It is looked up first, since a try without the password would count as a failure."""
    try:
        return client.player(name).protected
    except ApiError as error:
        if error.code != "not_found":
            raise
        return None


def _refusal(client: Client, name: str, password: str | None) -> ApiError | None:
    try:
        client.sign_in(name, password)
    except ApiError as error:
        if error.code != "unauthorized":
            raise
        return error
    return None


def _password(*, new: bool) -> str:
    if at_keyboard():
        question = "This server needs a password for a new name. Choose one" if new else "Password"
        return str(typer.prompt(question, hide_input=True, confirmation_prompt=new, err=True))
    try:
        return piped_line()
    except EOFError:
        fail("This name needs a password. From a pipe, it is the first line.")
