"""Programs that some tests need and that not every machine can have."""

import os
import shutil

import pytest

from tests.run import TOOLS


def require(*names):
    """The path of the first of these programs that is installed. With none the test is skipped, or under CI fails."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), str(TOOLS / "bin"), "/usr/sbin"])
    for name in names:
        if path := shutil.which(name, path=folders):
            return path
    missing = f"{names[0]} is not installed"
    if os.environ.get("CI"):
        pytest.fail(f"{missing}, and CI requires it", pytrace=False)
    pytest.skip(missing)
