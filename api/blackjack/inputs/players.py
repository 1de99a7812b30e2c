"""Request bodies for signing in and changing a password."""

from typing import Annotated

from pydantic import AfterValidator, Field

from blackjack.inputs.base import RequestModel
from blackjack.players.names import MAX_NAME_LENGTH, checked_name
from blackjack.players.passwords import MAX_PASSWORD_LENGTH

Password = Annotated[str, Field(max_length=MAX_PASSWORD_LENGTH)]


class Credentials(RequestModel):
    """A name to sign in with. A name that does not exist yet creates a new player."""

    name: Annotated[
        str, AfterValidator(checked_name), Field(json_schema_extra={"minLength": 1, "maxLength": MAX_NAME_LENGTH})
    ]
    """A name in any writing system. Letter case and surrounding spaces are ignored when comparing names."""
    password: Password | None = None
    """An empty password is the same as none."""


class PasswordChange(RequestModel):
    """A new password."""

    password: Annotated[Password, Field(min_length=1)]
    old_password: Password | None = None
    """Required if the name already has a password."""
