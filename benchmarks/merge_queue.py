"""16 agent tasks at `-j 8` in worktrees, with a 2 s agent and a 2 s check, against the limit.

The limit is two waves of agent and check, with nothing for merging or proof.
"""

import os
import subprocess
import sys
import time

import punchlist
from benchmarks.common import PUNCHLIST, medians, scratch, table

TASKS, JOBS, SECONDS = 16, 8, 2
LIMIT = TASKS / JOBS * 2 * SECONDS
BAD = 4
# By name: the check, and what the agent writes.
CASES = {
    "one suite for all": ("make test", "good"),
    "a check for each task": (f"sleep {SECONDS}; test -e part-{{}}", "good"),
    "one bad task": ("make test", f"$([ $PUNCHLIST_TASK = {BAD} ] && echo bad || echo good)"),
}


def one_round(check, content):
    with scratch() as folder:
        environment = {"HOME": str(folder / ".punchlist"), "PATH": os.defpath}

        def run(*words):
            subprocess.run(words, cwd=folder, env=environment, stdout=subprocess.DEVNULL)

        (folder / "Makefile").write_text(f"test:\n\tsleep {SECONDS}\n\t! grep -qs bad part-*\n")
        run("git", "init", "--quiet", "--initial-branch=main")
        run("git", "add", "Makefile")
        run("git", "-c", "user.name=A", "-c", "user.email=a@example.invalid", "commit", "-m", "A")
        with punchlist.connect(folder / ".punchlist/punchlist.db") as store:
            plan = store.task_list()
            for number in range(1, TASKS + 1):
                plan.add(f"Part {number}", check=check.format(number))
            agent = f"sleep {SECONDS}; echo {content} > part-$PUNCHLIST_TASK"
            began = time.perf_counter()
            run(PUNCHLIST, "run", "-j", str(JOBS), "--agent", agent, "--retries", "0")
            seconds, counts = time.perf_counter() - began, plan.info().counts
    return seconds, counts.verified, counts.failed


def main(rounds=3):
    print(f"Medians of {rounds} rounds, at a load of {os.getloadavg()[0]:.1f}.\n")
    rows = []
    for name, case in CASES.items():
        seconds, verified, failed = medians([one_round(*case) for _ in range(rounds)])
        rows.append([name, f"{seconds:.1f} s", f"{seconds / LIMIT:.2f}×", verified, failed])
    table(["", "the whole run", f"of the {LIMIT:.0f} s limit", "verified", "failed"], rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
