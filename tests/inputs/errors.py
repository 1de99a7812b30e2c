"""Helpers for tests of rejected input."""

from contextlib import contextmanager

import pytest

from blackjack.inputs.base import Invalid


@contextmanager
def rejected(field, text):
    """Expects exactly one error: in `field`, with `text` in its message."""
    with pytest.raises(Invalid) as raised:
        yield
    [error] = raised.value.errors
    assert error["field"] == field
    assert text in error["message"]
