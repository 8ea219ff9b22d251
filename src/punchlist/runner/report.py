"""Where a list stands after a run."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from punchlist.core.dispatching import forecast
from punchlist.core.model import ListInfo, Task
from punchlist.core.runs import KeptWork, TaskTotals, Usage
from punchlist.core.settling import Verification
from punchlist.lists import attempts, runs
from punchlist.lists.snapshot import Snapshot
from punchlist.runner.agents import Agents
from punchlist.runner.logs import existing_log


class Failure(NamedTuple):
    task: Task
    cause: str
    output: str
    log: str | None


class RunReport(NamedTuple):
    info: ListInfo
    failed: list[Failure]
    waiting: list[tuple[Task, str]]
    stuck: list[Task]
    remaining: int  # What a run could still do.
    kept: list[KeptWork]
    totals: Mapping[int, TaskTotals]  # Of the tasks that this run's agents reported tokens for.
    usage: Usage = Usage()
    cause: str | None = None  # Why the run ended early.
    branch: str | None = None  # If it has work that the person's own branch lacks.
    denials: Sequence[str] = ()
    verification: Verification | None = None  # If agents did any of the work.
    left_changes: Sequence[int] = ()  # Tasks whose unfinished work is in the person's folder.

    @property
    def is_a_success(self) -> bool:
        counts = self.info.counts
        stands = self.verification is None or self.verification.ok
        did_nothing = 0 < counts.total == len(self.unchanged)  # An honest plan may have some such.
        return counts.completed == counts.total and stands and not (self.cause or did_nothing)

    @property
    def unchanged(self) -> list[int]:
        checked = self.verification.checked if self.verification else ()
        return [task.id for task in checked if task.proof == "unchanged"]

    @property
    def counts(self) -> dict[str, int]:
        """Every task is counted once."""
        counts = self.info.counts
        return {
            "verified": counts.verified,
            "unverified": counts.completed - counts.verified,
            "failed": counts.failed,
            "waiting": len(self.waiting),
            "stuck": len(self.stuck),
            "cancelled": counts.cancelled,
            "remaining": self.remaining,
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            "list": self.info.name,
            "total": self.info.counts.total,
            **self.counts,
            "failures": [
                {**named(task), "cause": cause, "output": output, "log": log}
                for task, cause, output, log in self.failed
            ],
            "waiting_tasks": [{**named(task), "reason": why} for task, why in self.waiting],
            "stuck_tasks": [{**named(task), "blocked_by": task.blocked_by} for task in self.stuck],
            "ended_early": self.cause,
            "branch": self.branch,
            "kept": [work._asdict() for work in self.kept],
            "left_changes": list(self.left_changes),
            "denials": list(self.denials),
            "verification": self.verification and self.verification.to_dict(),
            **self.usage.to_dict(),
            "task_usage": [{"id": n, **one.usage.to_dict()} for n, one in self.totals.items()],
        }


def named(task: Task) -> dict[str, Any]:
    return {"id": task.id, "content": task.content}


def left_changes_notice(task_id: int) -> str:
    return (
        f"#{task_id} left changes in your folder, where later tasks' checks see them. "
        f"`punchlist diff {task_id}` shows them, and --worktrees keeps tasks apart."
    )


def report_on(snapshot: Snapshot, agents: Agents, used_agents: Sequence[int]) -> RunReport:
    counts = snapshot.info.counts
    tasks = snapshot.rows.listing() if counts.completed < counts.total else []
    failed = [_failure(snapshot, task) for task in tasks if task.status == "failed"]
    waves, waiting, stuck, _ = forecast(tasks, agents.capabilities(snapshot.ctx.settings))
    kept, totals = runs.kept_work(snapshot), runs.totals(snapshot, used_agents)
    return RunReport(snapshot.info, failed, waiting, stuck, sum(map(len, waves)), kept, totals)


def _failure(snapshot: Snapshot, task: Task) -> Failure:
    last = attempts.numbered(snapshot, task.id, task.attempt)
    output = str(last.detail.get("output", "")) if last else ""
    log = last and existing_log(snapshot.ctx.store, last.log)
    return Failure(task, task.reason or "no reason was given", output, log)
