import re
from contextlib import contextmanager

import pytest

from companion.wording import say


@contextmanager
def refused(kind, pattern):
    """As `pytest.raises`, but it matches the sentence that a user would read."""
    with pytest.raises(kind) as caught:
        yield caught
    assert re.search(pattern, say(caught.value)), say(caught.value)
