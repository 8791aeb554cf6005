"""A browser takes up to a minute for each case, so a plain run takes one case of each test. `--thorough` takes all."""

import pytest

thorough = pytest.mark.thorough


def first_then_thorough(first, *others):
    """Cases for `parametrize`. A tuple holds several arguments."""
    return [first, *(pytest.param(*case if isinstance(case, tuple) else (case,), marks=thorough) for case in others)]
