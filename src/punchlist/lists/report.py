"""The report: what needs the person, what was done and how well, and what was not."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from punchlist.core.diffs import ChangeSize
from punchlist.core.model import ListInfo, Status, Task
from punchlist.core.needs import Kind, Needs
from punchlist.core.runs import KeptWork, RunRecord, TaskTotals, Usage
from punchlist.core.settling import is_accepted
from punchlist.core.text import NAMED_AT_MOST, join_truncated, one_line
from punchlist.lists import runs
from punchlist.lists.needs import OF_A_KIND_AT_MOST, needs_you, over_failed_subtasks
from punchlist.lists.snapshot import Snapshot
from punchlist.store.pages import SelectedRows, Selection

_TASKS_AT_MOST = 120
_DONE_AT_MOST = 100  # So that there is always room for some of what was not done.
_NOT_DONE: tuple[Status, ...] = ("failed", "waiting", "in_progress", "pending", "cancelled")
_DEAD_ENDS = {"failed": "failed", "cancelled": "was cancelled", "waiting": "is waiting"}
_IDLE: Mapping[Kind, str] = {
    "runner_died": "its runner died",
    "no_agent": "it has no run command, and no agent",
    "approval": "its command awaits approval",
}


class ReportedTask(NamedTuple):
    task: Task
    size: ChangeSize | None
    seconds: float | None
    usage: Usage
    why: str | None = None  # Why it was not done.

    def to_dict(self) -> dict[str, Any]:
        task = self.task.to_dict()
        keys = ("id", "content", "status", "verified", "proof", "stale", "findings", "attempt")
        return {
            **{key: task[key] for key in keys},
            "change": self.size and self.size._asdict(),
            "seconds": self.seconds and round(self.seconds, 1),
            **self.usage.to_dict(),
            "why": self.why,
        }


class Report(NamedTuple):
    info: ListInfo
    needs: Needs
    run: RunRecord | None
    done: Sequence[ReportedTask]
    not_done: Sequence[ReportedTask]
    kept: Sequence[KeptWork]
    unmerged: Sequence[str]  # Integration branches with work that this folder lacks.

    def to_dict(self) -> dict[str, Any]:
        return {
            "list": self.info.to_dict(),
            **self.needs.to_dict(),
            "run": self.run and self.run.to_dict(),
            "done": [entry.to_dict() for entry in self.done],
            "not_done": [entry.to_dict() for entry in self.not_done],
            "kept_work": [{**work._asdict(), "text": work.describe()} for work in self.kept],
        }


def report_on(snapshot: Snapshot, *, everything: bool = False) -> Report:
    """Of a long list, only the last tasks done and the first not done, unless `everything`."""
    needs = needs_you(snapshot, None if everything else OF_A_KIND_AT_MOST)
    done = _last_completed(snapshot, None if everything else _DONE_AT_MOST)
    not_done: list[Task] = []
    for status in _NOT_DONE:
        room = None if everything else _TASKS_AT_MOST - len(done) - len(not_done)
        not_done += snapshot.rows.listing(statuses=[status], limit=room)
    not_done.sort(key=lambda task: task.position)
    ids = [task.id for task in (*done, *not_done)]
    totals, sizes = runs.totals(snapshot, ids), snapshot.change_sizes(ids)
    run = runs.current(snapshot)
    causes = _causes(snapshot, not_done, needs)

    def reported(task: Task) -> ReportedTask:
        seconds, usage = _spent(task, totals.get(task.id))
        return ReportedTask(task, sizes.get(task.id), seconds, usage, causes.get(task.id))

    return Report(
        snapshot.info,
        needs,
        run and runs.with_usage(snapshot, run),
        [reported(task) for task in done],
        [reported(task) for task in not_done],
        runs.kept_work(snapshot),
        runs.unmerged_branches(snapshot),
    )


def _last_completed(snapshot: Snapshot, limit: int | None) -> list[Task]:
    rows = SelectedRows(snapshot.tx, snapshot.list_id, Selection(["completed"]))
    return snapshot.page(rows.ids() if limit is None else rows.last_ids(limit))


def _spent(task: Task, totals: TaskTotals | None) -> tuple[float | None, Usage]:
    """A task that no runner had, as in a session, has only its own start and finish."""
    if totals:
        return totals.seconds, totals.usage
    if task.started_at and task.finished_at:
        return task.finished_at - task.started_at, Usage()
    return None, Usage()


def _causes(snapshot: Snapshot, tasks: Sequence[Task], needs: Needs) -> dict[int, str]:
    blockers = {i for task in tasks for i in task.blocked_by[:NAMED_AT_MOST]}
    statuses = {facts.id: facts.status for facts in snapshot.rows.readiness_facts(blockers)}
    idle = {need.task: _IDLE[need.kind] for need in needs.items if need.kind in _IDLE}
    over_failed = over_failed_subtasks(snapshot, tasks)

    def blocker(task_id: int) -> str:
        dead_end = _DEAD_ENDS.get(statuses[task_id])
        return f"#{task_id}, which {dead_end}" if dead_end else f"#{task_id}"

    def cause(task: Task) -> str:
        if task.status in _DEAD_ENDS:
            return task.status + (f": {one_line(task.reason, 300)}" if task.reason else "")
        if task.blocked_by:
            named = [blocker(task_id) for task_id in task.blocked_by[:NAMED_AT_MOST]]
            joiner = ", and " if any("," in name for name in named) else " and "
            return f"it comes after {join_truncated(named, len(task.blocked_by), joiner)}"
        if task.has_open_subtasks:
            return "its subtasks are open"
        if task.id in over_failed:
            return "a subtask failed"
        if task.id in idle:
            return idle[task.id]
        if task.status == "in_progress":
            return "in progress" + (f", held by {one_line(task.owner, 60)}" if task.owner else "")
        if is_accepted(task) and snapshot.rows.has_unmerged_work(task):
            return "accepted; a run with its agent merges the work"
        return "ready to be tried again" if task.attempt else "not started"

    return {task.id: cause(task) for task in tasks}
