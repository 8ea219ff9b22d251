"""Snapshots as a model's tasks start and end, and the change between them."""

import os
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from punchlist.core import graph
from punchlist.core.commands import runnable
from punchlist.core.diffs import ChangeSize, FileChange, TaskDiff
from punchlist.core.errors import NotFound, PunchlistError
from punchlist.core.model import ListInfo, RuleSettings, Task
from punchlist.core.values import TaskId
from punchlist.lists.context import ListContext
from punchlist.lists.proof_workspace import TROUBLE, Workspace
from punchlist.lists.snapshot import reading
from punchlist.proof.check_commands import may_run_tests, names_a_suite
from punchlist.proof.comparing import Obstacle, ScratchRuns
from punchlist.proof.environment import importing_from
from punchlist.proof.records import ListRecord, Span, TaskRecord
from punchlist.proof.snapshots import TreeSnapshot
from punchlist.store import catalog
from punchlist.store.checks import CheckRows

_BASELINE_SECONDS = 10.0


def follow(
    ctx: ListContext, info: ListInfo, started: Sequence[Task], ended: Sequence[Task]
) -> None:
    """Take the snapshot that closes some tasks and opens others. Trouble is told at grading."""
    workspace = Workspace(ctx, info)
    with suppress(*TROUBLE, PunchlistError):  # The call is committed, and must not seem to fail.
        with workspace.changing() as record:
            now = workspace.repository.snapshot()
            closed: dict[int, TaskRecord] = {}
            for task in ended:
                if task.status == "completed" or task.uid in record.tasks:
                    closed[task.id] = own = workspace.task_record(record, task, now)
                    own.end, own.ended_at = now.tree, time.time()
                    own.completed = task.status == "completed"
                    if own.completed and task.proof and task.check:
                        own.tested = may_run_tests(task.check)
                        record.graded_at[task.check] = own.ended_at
            for task in started:
                known = record.tasks.get(task.uid)
                if known and known.root == workspace.repository.root:  # No fresh start for it.
                    known.end = known.ended_at = None
                else:
                    weakened = (
                        [] if closed else _weakened_between_tasks(workspace, record, task, now)
                    )
                    workspace.begin(record, task, now.tree).weakened_before = weakened
            record.latest[workspace.repository.root] = now.tree
            hurry_from = None if closed else now.status.commit
            trees = [*(own.start for own in closed.values()), now.tree]
            workspace.repository.keep(trees, hurry_from=hurry_from)
        _keep_sizes(workspace, info, closed, now.tree)
        for task in started:
            _try_before_the_work(workspace, task, now)


def _weakened_between_tasks(
    workspace: Workspace, record: ListRecord, task: Task, now: TreeSnapshot
) -> list[str]:
    """The person may have done it, so it is told, but is no doubt."""
    root = workspace.repository.root
    is_idle = all(other.end for other in record.tasks.values() if other.root == root)
    if not (is_idle and task.check and may_run_tests(task.check)):
        return []
    before = record.latest.get(root) or workspace.repository.tree_of(now.status.commit)
    if before == now.tree:
        return []
    facts = workspace.change(before, now.tree, task.check).facts
    removed = facts.removed_tests if facts.test_gain < 0 else ()
    return [*removed, *facts.thinned_tests, *(marker.place for marker in facts.markers)]


def begin(ctx: ListContext, task: Task, commit: str | None = None) -> None:
    """For the runner, before an agent works in `ctx.folder`.

    In a worktree, `commit` is what the work will be merged into, and the change counts from there.
    """
    if ctx.settings["proof"] == "off":
        return
    if commit:
        count_from(ctx, task, commit)
    with reading(ctx) as snapshot:
        info = snapshot.info
    follow(ctx, info, [task], [])


def count_from(ctx: ListContext, task: Task, commit: str) -> None:
    """Have the task's change in `ctx.folder` count from a commit, such as one merged into it."""
    with reading(ctx) as snapshot:
        workspace = Workspace(ctx, snapshot.info)
    with suppress(*TROUBLE):
        tree = workspace.repository.tree_of(commit)
        with workspace.changing() as record:
            before = record.tasks.get(task.uid)
            workspace.begin(record, task, tree)
        # If the task changed nothing, a pass from before it began still shows that it did nothing.
        if before and task.check and workspace.repository.tree_of("HEAD") == tree:
            with workspace.records.runs_of(task.check) as known:
                if before.start in known and not known[before.start].is_red:
                    known.setdefault(tree, known[before.start])


def _try_before_the_work(workspace: Workspace, task: Task, now: TreeSnapshot) -> None:
    """A check that is no test suite may look outside the files, so it can't be tried later."""
    allowed = RuleSettings(allow_commands=workspace.ctx.settings["allow_commands"])
    command = runnable(task, "check", allowed)
    if not command or names_a_suite(command.text):
        return
    with suppress(Obstacle), workspace.records.runs_of(command.text) as known:
        trial = workspace.trial(command, known, 0.0)
        if now.tree not in known:
            hurried = trial._replace(deadline=time.monotonic() + _BASELINE_SECONDS)
            with ScratchRuns(workspace.repository, now, hurried) as scratch:
                known[now.tree] = scratch.run(now.tree)


def _keep_sizes(
    workspace: Workspace, info: ListInfo, closed: Mapping[int, TaskRecord], end: str
) -> None:
    if closed:
        sizes = {
            task_id: ChangeSize.of(_files_changed(workspace, own.spans(end)))
            for task_id, own in closed.items()
        }
        with workspace.ctx.store.database.write(create=False) as tx:
            if found := catalog.find(tx, info.name):
                CheckRows(tx, found[0]).keep_sizes(sizes)


def _files_changed(workspace: Workspace, spans: Iterable[Span]) -> list[FileChange]:
    stat = workspace.repository.diff_stat
    return FileChange.totals(file for span in spans for file in stat(span.start, span.end))


def diff(ctx: ListContext, task_id: TaskId) -> TaskDiff:
    """What a task changed, or has changed so far."""
    with reading(ctx) as snapshot:
        task, info = snapshot.get(task_id), snapshot.info
        related = graph.StoredGraph(snapshot.rows)
        kin = {*graph.descendants(related, task.id), *graph.ancestors(related, task.id)}
        under_way = {one.id for one in snapshot.rows.listing(statuses=["in_progress"])}
    record = Workspace(ctx, info).record()
    own = record.tasks.get(task.uid)
    if own is None:
        raise NotFound(
            f"#{task.id} has no snapshot here. One is taken when a model starts a task in a git "
            "repository, and stays on that machine.",
            "no_snapshot",
        )
    is_there = os.path.isdir(own.root)
    workspace = Workspace(ctx._replace(folder=own.root) if is_there else ctx, info)
    try:
        repository = workspace.repository
        end = own.end or _next_start(task, own, record.tasks.values())
        end = end or (repository.snapshot().tree if is_there else own.start)
        patch = "".join(repository.patch(span.start, span.end) for span in own.spans(end))
        files = _files_changed(workspace, own.spans(end))
        others = record.overlapping(own, kin)  # One that a person finished has no end on record.
        return TaskDiff(patch, files, [one.id for one in others if one.end or one.id in under_way])
    except TROUBLE as error:
        raise NotFound(f"#{task.id}'s snapshot can't be read: {error}", "no_snapshot") from None


def _next_start(task: Task, own: TaskRecord, others: Iterable[TaskRecord]) -> str | None:
    """A person who finishes a model's task takes no snapshot, so the next one stands in."""
    finished_at = task.finished_at or float("inf")
    later = (other for other in others if other.root == own.root and other.started_at > finished_at)
    first = min(later, key=lambda other: other.started_at, default=None)
    return first.start if first else None


def worktree_environment(ctx: ListContext, folder: str) -> dict[str, str]:
    """The variables that keep a worktree's commands from importing the main checkout's code."""
    return importing_from(os.environ, ctx.store.project.worktree, folder)
