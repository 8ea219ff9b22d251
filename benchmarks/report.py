"""`report` on long lists, against a list of 100 in which as many things need the person.

python -m benchmarks.report [SIZE...]
"""

import sys
import time

import punchlist
from benchmarks.common import PUNCHLIST, chains_of_ten, fill, medians, scratch, table, whole_process
from punchlist.core.model import graded

RUNS = 15
_NEEDS = {
    91: {"status": "waiting", "reason": "Which port?"},
    92: {"status": "failed", "reason": "The mirror is gone"},
    93: {"status": "completed", **graded("doubtful", ["test_burst was removed"])},
    94: {"check": "make check"},
}


def with_needs(shape):
    """For `fill`: four tasks among the first hundred need the person."""
    return lambda number: shape(number) | _NEEDS.get(number, {})


def _half_done(number):
    return chains_of_ten(number) | ({"status": "completed"} if 0 < number % 10 <= 5 else {})


def _in_process(plan):
    began = time.perf_counter()
    plan.report()
    return time.perf_counter() - began


def sizes_asked():
    return [100, *(map(int, sys.argv[1:]) if sys.argv[1:] else (10_000, 100_000))]


def against_the_first(seconds):
    return [f"{one * 1000:.0f} ms ({one / seconds[0]:.2f}×)" for one in seconds]


def main(sizes):
    with scratch() as folder, punchlist.connect(str(folder / "store.db")) as store:
        plans = [store.task_list(str(size)) for size in sizes]
        for plan, size in zip(plans, sizes, strict=True):
            fill(plan, size, with_needs(_half_done))

        def as_a_process(plan):
            words = [PUNCHLIST, "report", "--db", folder / "store.db", "--list", plan.name]
            return whole_process(words, folder)[0]

        rows = []
        for name, timed in (("`punchlist report`", as_a_process), ("`report()`", _in_process)):
            seconds = medians([[timed(plan) for plan in plans] for _ in range(RUNS)])
            rows.append([name, *against_the_first(seconds)])
    table(["", *(f"{size:,} tasks" for size in sizes)], rows)


if __name__ == "__main__":
    main(sizes_asked())
