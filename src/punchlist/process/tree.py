"""Ending a child together with everything that it started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def kill_tree(child: "subprocess.Popen[bytes]") -> None:
    """Kill a child that leads its own session, or what is left of it once it has exited."""
    if child.poll() is None:
        import psutil

        # Descendants that left the process group can be found only while their parents live.
        with suppress(psutil.Error):
            for descendant in psutil.Process(child.pid).children(recursive=True):
                with suppress(psutil.Error):
                    descendant.kill()
        child.kill()
    if sys.platform != "win32":
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
