"""`add`, `next`, `claim` and `complete` in one process, against a bare durable SQLite commit."""

import sqlite3
import time
from contextlib import ExitStack, closing

import punchlist
from benchmarks.common import chains_of_ten, fill, medians, scratch, table

ROUNDS = 300
SHAPES = {
    "chains of ten": chains_of_ten,
    "almost all blocked": lambda n: {"after": (1,)} if n > 1 else {"status": "waiting"},
    "almost all completed": lambda n: {"status": "completed"},
}
CALLS = ("add", "next", "claim", "complete")


def timed(call, *args, **kwargs):
    began = time.perf_counter()
    return call(*args, **kwargs), time.perf_counter() - began


def one_round(plan):
    adding = timed(plan.add, "A new task")[1]
    finding = timed(plan.next)[1]
    task, claiming = timed(plan.claim, owner="worker")
    return adding, finding, claiming, timed(plan.complete, task.id, owner="worker")[1]


def measure(folder, name, shape):
    with ExitStack() as stack:
        bare = stack.enter_context(
            closing(sqlite3.connect(folder / f"bare {name}.db", isolation_level=None))
        )
        bare.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (x)")
        insert = "INSERT INTO t VALUES ('A new task')"
        for _ in range(1200):  # Past the first checkpoint, so that the WAL no longer grows.
            bare.execute(insert)
        plans = []
        for size in (100, 100_000):
            plans.append(
                stack.enter_context(punchlist.connect(folder / f"{name} {size}.db")).task_list()
            )
            fill(plans[-1], size, shape)
        samples = [
            (timed(bare.execute, insert)[1], *one_round(plans[0]), *one_round(plans[1]))
            for _ in range(ROUNDS)
        ]
    floor, *times = medians(samples[ROUNDS // 5 :])
    for call, small, large in zip(CALLS, times[:4], times[4:], strict=True):
        yield (
            name,
            call,
            f"{large * 1e6:.0f}",
            f"{floor * 1e6:.0f}",
            f"{large / floor:.1f}×",
            f"{large / small:.2f}×",
        )


def main():
    with scratch() as folder:
        rows = [row for name, shape in SHAPES.items() for row in measure(folder, name, shape)]
    table(
        ["100,000 tasks", "call", "µs", "commit, µs", "against the commit", "against 100 tasks"],
        rows,
    )


if __name__ == "__main__":
    main()
