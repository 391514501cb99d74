"""Asserting on a failure's stable code."""

from contextlib import contextmanager

import pytest

from tosguard.core.errors import TosGuardError


@contextmanager
def failing_with(code, match=None):
    with pytest.raises(TosGuardError, match=match) as caught:
        yield
    assert caught.value.code == code, caught.value.message
