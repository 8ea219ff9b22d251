"""Whole-process `add`, `done` and `next`, against `python -c "import sqlite3, json"`."""

import subprocess

import punchlist
from benchmarks.common import (
    clean_install,
    fill,
    medians,
    scratch,
    stay_on_one_core,
    table,
    whole_process,
)

RUNS = 41
# A child's own count would include the memory of the process that started it.
PEAK = """
import sys
from punchlist.cli.main import main
main(sys.argv[1:])
print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")))
"""


def pair(floor, ours, folder):
    """Each run is set against the floor just before it, since a machine's speed drifts."""
    floor_wall, floor_cpu = whole_process(floor, folder)
    wall, cpu = whole_process(ours, folder)
    return floor_wall, wall, wall / floor_wall, cpu / floor_cpu


def measure(programs, folder, size):
    db = folder / f"{size}.db"
    with punchlist.connect(db) as store:
        fill(store.task_list(), size)
    floor = [programs / "python", "-c", "import sqlite3, json"]
    commands = {
        "add": lambda n: ["add", "New"],
        "done": lambda n: ["done", str(n)],
        "next": lambda n: ["next"],
    }
    for name, words in commands.items():
        ours = [programs / "punchlist", "--db", db]
        samples = [pair(floor, [*ours, *words(n)], folder) for n in range(1, RUNS + 1)]
        floor_wall, wall, wall_ratio, cpu_ratio = medians(samples)
        probe = [programs / "python", "-c", PEAK, "--db", db, *words(RUNS + 1)]
        peak = int(
            subprocess.check_output(probe, cwd=folder, env={"HOME": str(folder)}).split()[-1]
        )
        ratios = f"{wall_ratio:.2f}×", f"{cpu_ratio:.2f}×"
        yield (
            name,
            f"{size:,}",
            f"{wall * 1000:.0f}",
            f"{floor_wall * 1000:.0f}",
            *ratios,
            f"{peak / 1024:.0f}",
        )


def main():
    stay_on_one_core()
    with scratch() as folder:
        programs = clean_install(folder)
        rows = [row for size in (100, 100_000) for row in measure(programs, folder, size)]
    table(["command", "tasks", "ms", "floor, ms", "wall", "CPU", "peak MB"], rows)


if __name__ == "__main__":
    main()
