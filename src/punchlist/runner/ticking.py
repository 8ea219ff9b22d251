"""`run --tick`: the person's plan is marked as its tasks complete."""

import os
import threading
from collections.abc import Mapping, Sequence

from punchlist.core.errors import PunchlistError
from punchlist.core.model import Task
from punchlist.core.plans.matching import match
from punchlist.core.plans.origin import origin_of
from punchlist.core.plans.plan import Entry
from punchlist.core.plans.ticks import earns_tick
from punchlist.formats import registry
from punchlist.formats.files import is_inside
from punchlist.formats.ticking import Ticker
from punchlist.runner.job import Job
from punchlist.runner.supervisor import Supervisor


class PlanTicker:
    """A plan that can't be ticked costs no task its completion: the person is told, once."""

    def __init__(self, supervisor: Supervisor) -> None:
        self._supervisor = supervisor
        self._lock = threading.Lock()
        self._on_branch: set[str] = set()
        self._warnings: set[str] = set()

    def tick_in_worktree(self, job: Job, folder: str, *, is_done: bool) -> str | None:
        """For a job that is about to complete. Returns the plan's path, if the branch has it."""
        source = origin_of(job.task).file
        if not source or os.path.isabs(source) or not os.path.exists(os.path.join(folder, source)):
            if source:
                self._warn_once(f"{source} is not on the branch, so your own copy is ticked.")
            return None
        self._on_branch.add(source)
        self._tick(job.task, folder, {task.id: is_done for task in (job.task, *job.steps)})
        return source

    def tick_own_copy(self, job: Job) -> None:
        """For a job that has completed."""
        source = origin_of(job.task).file
        if source and source not in self._on_branch:
            with self._lock:
                self._tick(job.task, self._supervisor.ctx.store.project.worktree, {})

    def tell_not_ticked(self, job: Job) -> None:
        if source := origin_of(job.task).file:
            self._warn_once(
                f"#{job.task.id} needs you, so it is not ticked in {source}. "
                "`export --into` ticks it once you have accepted it, and merged any branch."
            )

    def _tick(self, task: Task, folder: str, completing: Mapping[int, bool]) -> None:
        origin = origin_of(task)
        path = os.path.join(folder, origin.file or "")
        info, tasks = self._supervisor.read(lambda now: (now.info, now.rows.listing(archived=True)))
        try:
            # A link on the branch may lead out of the worktree.
            if completing and not is_inside(folder, path):
                raise PunchlistError("it is a link to a file elsewhere.", "file_error")
            ticker = Ticker(path)
            format = origin.format if origin.format in registry.FORMATS else None
            plans = registry.read_plans(path, origin.file, format=format, encoding=origin.encoding)
            plan = next((one for one in plans if info.name.endswith(one.info.name)), plans[0])
            matches = match(plan, tasks, info.goal).tasks
            ticker.write(plan, _ticks(plan.entries, matches, tasks, completing))
        except PunchlistError as error:
            self._warn_once(f"{origin.file} was not ticked: {error}")

    def _warn_once(self, warning: str) -> None:
        if warning not in self._warnings:
            self._warnings.add(warning)
            self._supervisor.notify(warning)


def _ticks(
    entries: Sequence[Entry],
    matches: Sequence[Task | None],
    tasks: Sequence[Task],
    completing: Mapping[int, bool],
) -> list[tuple[Entry, bool]]:
    """On the branch, a box that an agent ticked for work that isn't done is emptied again.

    `completing` says, of each task that is being merged, whether it earns a tick. Any other task
    in progress may be ahead in the merge queue, so its tick stays.
    """
    at_work = [task for task in tasks if task.status == "in_progress"]
    may_be_ahead = {i for task in at_work for i in (task.id, *origin_of(task).members)}
    may_be_ahead -= completing.keys()
    ticks = []
    for entry, task in zip(entries, matches, strict=True):
        if task is None:
            continue
        is_done = completing.get(task.id, earns_tick(task))
        may_change = is_done or (completing and task.id not in may_be_ahead)
        if may_change and is_done != (entry.task.status == "completed"):
            ticks.append((entry, is_done))
    return ticks
