"""A time of day that a test can set, for the processes that it starts."""

import os
import subprocess
import time
from datetime import datetime
from pathlib import Path

YEAR = 365 * 86_400


def seconds_of(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


def build_library(folder):
    library = Path(folder) / "clock.so"
    source = Path(__file__).with_suffix(".c")
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
    return library


class Clock:
    """Processes with `variables` in their environment follow it. The test's own process doesn't."""

    def __init__(self, library):
        self._link = library.with_name(f"offset-{os.urandom(4).hex()}")
        self.variables = {"LD_PRELOAD": str(library), "CLOCK_OFFSET": str(self._link)}
        self.offset = 0

    def now(self):
        return time.time() + self.offset

    def jump(self, seconds):
        self.offset += seconds
        following = self._link.with_suffix(".next")
        following.symlink_to(str(self.offset))
        following.replace(self._link)

    def jump_command(self, seconds):
        """A shell command, for a jump at a known point inside a check or a task."""
        return f"ln -sfn -- {self.offset + seconds} {self._link}"
