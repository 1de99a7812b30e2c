"""Helpers for tests of rejected input."""

from contextlib import contextmanager

import pytest

from blackjack.inputs.base import InvalidInput


@contextmanager
def rejected(field, text):
    """Expects exactly one error: in `field`, with `text` in its message."""
    with pytest.raises(InvalidInput) as raised:
        yield
    [error] = raised.value.errors
    assert error["field"] == field
    assert text in error["message"]
