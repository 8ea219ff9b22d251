"""The record of a list's runs, and what they used and left behind."""

import os
from collections.abc import Collection
from contextlib import suppress

from punchlist.core.runs import KeptWork, RunRecord, TaskTotals
from punchlist.lists import attempts, notify
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import Snapshot
from punchlist.process.git import Git, GitError
from punchlist.store import runs

HEARTBEAT_SECONDS = 30.0
_SILENT_SECONDS = 4 * HEARTBEAT_SECONDS  # After this, a run on another machine is taken for dead.
_SIDE_BY_SIDE = 20  # Runs that may overlap, as in a fleet.


def begin(ctx: ListContext, run: RunRecord) -> None:
    """Record that this process carries a run out."""
    machine, pid, started = attempts.this_process()
    run = run._replace(machine=machine, pid=pid, pid_started=started)
    with ctx.store.database.write(create=False) as tx:
        begun = run._replace(started_at=tx.now, seen_at=tx.now)
        runs.insert(tx, Snapshot(tx, ctx).list_id, begun)
    notify.run_began(ctx, begun)


def heartbeat(ctx: ListContext, run_id: str, cause: str | None, resumes_at: float | None) -> None:
    """Show that the run lives, and what it is waiting out, if anything."""
    with ctx.store.database.write(durable=False, create=False) as tx:
        list_id = Snapshot(tx, ctx).list_id
        runs.change(tx, list_id, run_id, seen_at=tx.now, cause=cause, resumes_at=resumes_at)


def end(ctx: ListContext, run_id: str, cause: str | None) -> None:
    """`cause` is None for a run that ended because nothing was left that it could do."""
    with ctx.store.database.write(create=False) as tx:
        list_id = Snapshot(tx, ctx).list_id
        runs.change(tx, list_id, run_id, seen_at=tx.now, ended_at=tx.now, cause=cause)
        ended = [run for run in recent(Snapshot(tx, ctx), _SIDE_BY_SIDE) if run.id == run_id]
    for run in ended:
        notify.run_ended(ctx, run)


def recent(snapshot: Snapshot, limit: int = 10) -> list[RunRecord]:
    """The list's runs, the latest first."""
    return [
        with_usage(snapshot, _with_state(run, snapshot.now))
        for run in runs.recent(snapshot.tx, snapshot.list_id, limit)
    ]


def latest(snapshot: Snapshot) -> RunRecord | None:
    return next(iter(recent(snapshot, 1)), None)


def current(snapshot: Snapshot) -> RunRecord | None:
    """A run that is going on, else the one that ended last. Its usage is not added up."""
    found = runs.recent(snapshot.tx, snapshot.list_id, _SIDE_BY_SIDE)
    states = (_with_state(run, snapshot.now) for run in found)
    return max(states, key=lambda run: (run.is_live, run.seen_at), default=None)


def with_usage(snapshot: Snapshot, run: RunRecord) -> RunRecord:
    return run._replace(usage=attempts.rows_of(snapshot).usage_of_run(run.id))


def _with_state(run: RunRecord, now: float) -> RunRecord:
    if run.ended_at:
        return run._replace(state="stopped" if run.cause else "finished", resumes_at=None)
    lives = attempts.process_lives(run.machine, run.pid, run.pid_started)
    if lives or (lives is None and now < run.seen_at + _SILENT_SECONDS):
        return run._replace(state="waiting" if run.resumes_at else "running")
    return run.as_died()


def totals(snapshot: Snapshot, task_ids: Collection[int]) -> dict[int, TaskTotals]:
    """What each task's attempts and reviews took, in all runs. One never run is left out."""
    return attempts.rows_of(snapshot).totals(task_ids)


def unmerged_branches(snapshot: Snapshot) -> list[str]:
    """The list's integration branches that have work which the working folder lacks."""
    names = {run.branch for run in runs.recent(snapshot.tx, snapshot.list_id, _SIDE_BY_SIDE)}
    git = Git(snapshot.ctx.working_folder, store=snapshot.ctx.store.database.location)
    with suppress(GitError):  # Outside that repository, there is no branch to miss.
        return sorted(name for name in names if name and git.has_unmerged_work(name))
    return []


def kept_work(snapshot: Snapshot) -> list[KeptWork]:
    """Work that runs could not merge: tasks' own branches, and folders that are still there."""
    found: dict[KeptWork, None] = {}
    for attempt in attempts.rows_of(snapshot).with_kept_work():
        if (work := attempt.kept) and attempt.ended_at:
            if work.folder and not os.path.isdir(work.folder):
                work = work._replace(folder=None, why=None)
            if work.branch or work.folder:
                found[work] = None
    return list(found)
