"""1,000 tasks that do nothing: `punchlist run -j 2` against `make -j2` on the same graph."""

import os
import random

import punchlist
from benchmarks.common import PUNCHLIST, fill, medians, scratch, table, whole_process

TASKS, ROUNDS = 1_000, 9


def random_graph():
    chance = random.Random(1)
    return {
        n: tuple(sorted(chance.sample(range(1, n), min(n - 1, chance.randint(0, 3)))))
        for n in range(1, TASKS + 1)
    }


def makefile(graph):
    every = " ".join(f"t{n}" for n in graph)
    rules = [f"t{n}: {' '.join(f't{i}' for i in after)}\n\t@true" for n, after in graph.items()]
    return "\n".join([f".PHONY: {every}", f"all: {every}", *rules, ""])


def one_round(graph):
    with scratch() as folder:
        (folder / "Makefile").write_text(makefile(graph))
        with punchlist.connect(folder / "store.db") as store:
            shape = {"run": "true", "run_approved": True}
            fill(store.task_list(), TASKS, lambda n: {"after": graph[n], **shape})
        make = whole_process(["make", "-j2"], folder)
        ours = whole_process([PUNCHLIST, "run", "-j", "2", "--db", "store.db"], folder)
    return *make, *ours, ours[0] / make[0], ours[1] / make[1]


def main():
    graph = random_graph()
    found = medians([one_round(graph) for _ in range(ROUNDS)])
    print(f"Medians of {ROUNDS} paired rounds, at a load of {os.getloadavg()[0]:.1f}.\n")
    table(
        ["", "make -j2", "punchlist run -j 2", "ratio"],
        [
            [clock, f"{found[at]:.2f} s", f"{found[at + 2]:.2f} s", f"{found[at + 4]:.1f}×"]
            for at, clock in enumerate(["wall", "CPU"])
        ],
    )


if __name__ == "__main__":
    main()
