"""`watch` and `ui` in tmux: time to open, memory, idle cost and the delay before a change shows.

    python -m benchmarks.views [SIZE]

A task is in progress throughout, so idle includes the spinner and the clock. Times include tmux
and the polling of its screen, about 10 ms.
"""

import os
import statistics
import sys
import time

import psutil

import punchlist
from benchmarks.common import chains_of_ten, fill, scratch, table
from tests.support import PATH, PUNCHLIST
from tests.views.tmux import Terminal

_IDLE_SECONDS = 10
_CHANGES = 20
_OPENINGS = 3


def families_of_ten(n):
    return {"parent": n - (n - 1) % 10 if n % 10 != 1 else None}


def main(long=100_000):
    rows, first = [], {}
    for size, shape in ((100, "chained"), (long, "chained"), (long, "nested")):
        with scratch() as folder, punchlist.connect(folder / "store.db") as store:
            plan = store.task_list()
            fill(plan, size, families_of_ten if shape == "nested" else chains_of_ten)
            active = plan.start(size // 2, force=True).id
            for command in ("watch", "ui"):
                wall, cpu, *others = _measure(command, folder, plan, active)
                ratio = cpu / first.setdefault(command, cpu)
                opening = f"{wall:.2f} s", f"{cpu:.2f} s ({ratio:.1f}×)"
                rows.append([f"`{command}`", f"{size:,}, {shape}", *opening, *others])
    costs = ["opens in", "CPU to open", "peak memory", "idle, of a core"]
    rows.sort(key=lambda row: row[0], reverse=True)
    table(["view", "tasks", *costs, "a change shows: median, worst"], rows)
    print(f"Load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores.")


def _measure(command, folder, plan, active):
    words = [PUNCHLIST, command, "--db", folder / "store.db"]
    openings = []
    for opening in range(1, _OPENINGS + 1):
        began = time.perf_counter()
        with Terminal(words, 120, 40, env={"HOME": str(folder), "PATH": PATH}, cwd=folder) as view:
            _wait(view, f"#{active - 1} Task")
            wall = time.perf_counter() - began
            process = psutil.Process(int(view.fact("pane_pid")))
            openings.append((wall, _cpu(process)))
            if opening == _OPENINGS:
                idle, delays = _idle(process), _delays(view, plan, active)
                peak = _peak_memory(process)
    return (
        *(statistics.median(column) for column in zip(*openings, strict=True)),
        f"{peak / 1e6:.0f} MB",
        f"{idle:.1%}",
        f"{statistics.median(delays) * 1000:.0f} ms, {max(delays) * 1000:.0f} ms",
    )


def _idle(process):
    time.sleep(2)
    before = _cpu(process)
    time.sleep(_IDLE_SECONDS)
    return (_cpu(process) - before) / _IDLE_SECONDS


def _delays(view, plan, active):
    """Edits alternate with additions, which change the outline that `ui` keeps."""
    delays = []
    for number in range(_CHANGES):
        time.sleep(0.2 + number * 0.013)  # Out of step with the views' own polling.
        if number % 2:
            text = plan.edit(active, content=f"Change {number}.").content
        else:
            plan.add("One more")
            text = f"{plan.info().counts.total:,} tasks"
        began = time.perf_counter()
        _wait(view, text)
        delays.append(time.perf_counter() - began)
    return delays


def _wait(view, text):
    deadline = time.monotonic() + 60
    while text not in view.screen():
        if time.monotonic() > deadline:
            raise SystemExit(f"{text!r} never showed in:\n{view.screen()}")
        time.sleep(0.005)


def _cpu(process):
    return sum(process.cpu_times()[:2])


def _peak_memory(process):
    with open(f"/proc/{process.pid}/status") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
