"""Which process is the coding agent that started this one."""

import os
import re
import sys

# Shells, then pip's and uv's launchers and a virtual environment's, which start Python as a child.
_LAUNCHERS = re.compile(r"(powershell|pwsh|cmd|bash|sh|punchlist|uvx?|py|python[\d.w]*)(\.exe)?")


def host_pid(platform: str = sys.platform) -> int:
    """A POSIX shell replaces itself with our command, but on Windows it stays as a parent."""
    if platform != "win32":
        return os.getppid()
    import psutil

    for ancestor in psutil.Process().parents():
        try:
            if not _LAUNCHERS.fullmatch(ancestor.name().lower()):
                return ancestor.pid
        except (psutil.Error, OSError):
            break
    return os.getppid()
