"""How long `stop` takes on a tree that ignores SIGTERM, and what a gigabyte of output costs."""

import os
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.common import scratch, table

PUNCHLIST = Path(sys.executable).with_name("punchlist")
STUBBORN = "trap '' TERM; sleep 900 & setsid sleep 900 & touch begun; wait"


def punchlist(folder, *words):
    """Its wall seconds, and the peak megabytes of it or of any child."""
    began, environment = time.monotonic(), {"HOME": str(folder), "PATH": os.defpath}
    child = subprocess.Popen(
        [PUNCHLIST, *words], cwd=folder, env=environment, stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise SystemExit(f"{words} exited {child.returncode}")
    return time.monotonic() - began, usage.ru_maxrss / 1000


def main():
    with scratch() as folder:
        punchlist(folder, "add", "Flood", "--run", "head -c 1000000000 /dev/urandom")
        _, peak = punchlist(folder, "run")
        (log,) = (folder / ".punchlist" / "logs").iterdir()
        punchlist(folder, "add", "Stubborn", "--run", f"cd '{folder}'; {STUBBORN}")
        punchlist(folder, "start", "2", "--background")
        while not (folder / "begun").exists():
            time.sleep(0.05)
        seconds, _ = punchlist(folder, "stop", "2")
        rows = [
            ["runner's peak memory, with 1 GB printed", f"{peak:.0f} MB"],
            ["that task's log", f"{log.stat().st_size / 2**20:.1f} MiB"],
            ["`stop`, whole process, with SIGTERM ignored", f"{seconds:.1f} s"],
        ]
    table(["", "measured"], rows)


if __name__ == "__main__":
    main()
