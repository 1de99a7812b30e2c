"""Request bodies for signing in, changing a password and saving learning progress."""

import math
import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from blackjack.inputs.base import RequestModel, truncate
from blackjack.players.names import MAX_NAME_LENGTH, checked_name
from blackjack.players.passwords import MAX_PASSWORD_LENGTH

Password = Annotated[str, Field(max_length=MAX_PASSWORD_LENGTH)]

_KEY = re.compile(r"[A-Za-z0-9_.:/-]{1,64}")
_MAX_CHANGES = 1000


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


def _check_value(value: object) -> None:
    """Rejects what JSON's grammar allows, but many programs that read it do not."""
    if isinstance(value, dict | list):
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_value(inner)
    elif isinstance(value, str) and "\0" in value:
        raise ValueError("a string cannot contain NUL")
    elif isinstance(value, float) and not math.isfinite(value):
        raise ValueError("a number is too large")


def _checked_entries(entries: dict[str, Any]) -> dict[str, Any]:
    for key, value in entries.items():
        if not _KEY.fullmatch(key):
            raise ValueError(f"the key {truncate(key)!r} must be 1 to 64 ASCII letters, digits or any of _ . : / -")
        _check_value(value)
    return entries


class LearningChange(RequestModel):
    """Entries to save or remove. Other entries stay as they are."""

    entries: Annotated[dict[str, Any], Field(max_length=_MAX_CHANGES), AfterValidator(_checked_entries)]
    """Any JSON value for each key, or null to remove it. A key is 1 to 64 ASCII letters, digits or any of `_.:/-`."""
