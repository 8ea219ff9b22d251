"""How long `stop` takes on a tree that ignores SIGTERM, and what a gigabyte of output costs."""

import time

from benchmarks.common import PUNCHLIST, cost_of, scratch, table

STUBBORN = "trap '' TERM; sleep 900 & setsid sleep 900 & touch begun; wait"


def punchlist(folder, *words):
    return cost_of([PUNCHLIST, *words], folder)


def main():
    with scratch() as folder:
        punchlist(folder, "add", "Flood", "--run", "head -c 1000000000 /dev/urandom")
        peak = punchlist(folder, "run").peak_megabytes
        (log,) = (folder / ".punchlist" / "logs").iterdir()
        punchlist(folder, "add", "Stubborn", "--run", f"cd '{folder}'; {STUBBORN}")
        punchlist(folder, "start", "2", "--background")
        while not (folder / "begun").exists():
            time.sleep(0.05)
        seconds = punchlist(folder, "stop", "2").wall
        rows = [
            ["runner's peak memory, with 1 GB printed", f"{peak:.0f} MB"],
            ["that task's log", f"{log.stat().st_size / 2**20:.1f} MiB"],
            ["`stop`, whole process, with SIGTERM ignored", f"{seconds:.1f} s"],
        ]
    table(["", "measured"], rows)


if __name__ == "__main__":
    main()
