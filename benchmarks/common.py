"""A clean install, lists of a given size, and paired timing."""

import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from punchlist.core import editing
from punchlist.lists.task_list import context_of
from punchlist.lists.transactions import transact

REPOSITORY = Path(__file__).parent.parent
PUNCHLIST = Path(sys.executable).with_name("punchlist")


@contextmanager
def scratch():
    """A folder on the repository's disk, since a temporary one may be in memory."""
    (REPOSITORY / "build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=REPOSITORY / "build") as folder:
        (Path(folder) / ".punchlist").mkdir()  # So that no store above it is found.
        yield Path(folder)


def clean_install(folder):
    """An environment's `bin` with punchlist alone, since other packages would raise the floor."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv/bin/python"]
    subprocess.run([*pip, "install", "-qq", "--no-deps", REPOSITORY], check=True)
    return folder / "venv/bin"


def chains_of_ten(n):
    return {"after": (n - 1,) if n % 10 != 1 else ()}


def fill(plan, size, shape=chains_of_ten):
    def decide(draft):
        blanks = (editing.new_task(draft, n) for n in range(1, size + 1))
        draft.put([task._replace(content=f"Task {task.id}", **shape(task.id)) for task in blanks])

    transact(context_of(plan), "fill", decide)


class Cost(NamedTuple):
    wall: float
    cpu: float
    peak_megabytes: float  # Of the process, or of any child that it waited for.


def cost_of(words, folder, exit_code=0):
    """Run a program once, in an emptied environment."""
    environment = {"HOME": str(folder), "PATH": os.defpath}
    with tempfile.TemporaryFile("w+") as errors:
        began = time.perf_counter()
        child = subprocess.Popen(
            words, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=errors
        )
        _, status, usage = os.wait4(child.pid, 0)
        wall, child.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        if child.returncode != exit_code:
            errors.seek(0)
            raise SystemExit(f"{words} exited {child.returncode}: {errors.read()}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def whole_process(words, folder):
    """Wall and CPU seconds of one run."""
    return cost_of(words, folder)[:2]


def stay_on_one_core():
    """Cores differ in speed, and a floor and its command would otherwise take turns on them."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def medians(samples):
    return [statistics.median(column) for column in zip(*samples, strict=True)]


def table(header, rows):
    for row in itertools.chain([header, ["---"] * len(header)], rows):
        print("| " + " | ".join(map(str, row)) + " |", flush=True)
    print(flush=True)
