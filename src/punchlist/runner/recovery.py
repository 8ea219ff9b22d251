"""Clearing up after attempts whose supervisor died or was replaced."""

import time

from punchlist.core.runs import Attempt
from punchlist.lists import attempts
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import reading
from punchlist.process.tree import GRACE_SECONDS, end_trees
from punchlist.runner.job import Job
from punchlist.runner.supervisor import Supervisor

DIED = "its runner died"


def recover(ctx: ListContext) -> list[int]:
    """Free the tasks of this machine's dead supervisors, without waiting for their leases."""
    with reading(ctx) as snapshot:
        unended = attempts.unended(snapshot)
    dead = [attempt for attempt in unended if attempts.supervisor_lives(attempt) is False]
    if not dead:
        return []
    end_trees([attempts.tree_of(attempt) for attempt in dead])
    return attempts.abandon(ctx, dead, DIED)


def end_predecessors(supervisor: Supervisor, job: Job) -> None:
    """See that nothing of a task's earlier attempts runs on this machine, before another starts."""
    if not job.earlier:
        return
    ctx = supervisor.ctx

    def unended() -> list[Attempt]:
        with reading(ctx) as snapshot:
            found = attempts.unended(snapshot)
        return [a for a in found if a.task == job.task.id and a.attempt < job.task.attempt]

    # A live supervisor may be about to start its child, so it is given time to notice first.
    deadline = time.monotonic() + GRACE_SECONDS
    left = supervisor.retry_on_store_error(unended)
    while any(map(attempts.supervisor_lives, left)) and time.monotonic() < deadline:
        job.aborted.wait(0.1)
        job.raise_if_aborted()
        left = supervisor.retry_on_store_error(unended)
    end_trees([attempts.tree_of(attempt) for attempt in (*job.earlier, *left)])
    if left:
        supervisor.retry_on_store_error(lambda: attempts.abandon(ctx, left, "it was replaced"))
