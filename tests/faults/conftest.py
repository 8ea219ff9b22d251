import os
import shutil
import sys
import tempfile

import pytest

from tests.faults.clock import Clock, build_library
from tests.runner.conftest import main, no_process_is_left  # noqa: F401
from tests.support import IN_CI


@pytest.fixture(scope="session")
def clock_library():
    if sys.platform != "linux" or not shutil.which("cc"):
        assert not IN_CI, "CI must install a C compiler"
        pytest.skip("moving a process's clock needs Linux and a C compiler")
    with tempfile.TemporaryDirectory(prefix="punchlist-clock-") as folder:
        os.chmod(folder, 0o755)  # PostgreSQL runs as another user.
        yield build_library(folder)


@pytest.fixture
def clock(clock_library, project, monkeypatch):
    """The clock of every process that the test starts from here on."""
    clock = Clock(clock_library)
    for name, value in clock.variables.items():
        monkeypatch.setenv(name, value)
    return clock
