"""Names and passwords."""

from typing import Annotated

from pydantic import AfterValidator, Field

from blackjack.inputs.base import RequestModel
from blackjack.players.names import LONGEST_NAME, checked_name
from blackjack.players.passwords import LONGEST_PASSWORD

Password = Annotated[str, Field(max_length=LONGEST_PASSWORD)]


class Credentials(RequestModel):
    """A new name, or a known one."""

    name: Annotated[
        str, AfterValidator(checked_name), Field(json_schema_extra={"minLength": 1, "maxLength": LONGEST_NAME})
    ]
    """Any script. Letter case and outer spaces do not tell names apart."""
    password: Password | None = None
    """An empty password is no password."""


class PasswordChange(RequestModel):
    """A new password."""

    password: Annotated[Password, Field(min_length=1)]
    old_password: Password | None = None
    """Needed where the name has a password already."""
