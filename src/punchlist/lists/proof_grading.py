"""Grading a model's completion: gathering what `core.grading` needs to know of one task."""

import time
from collections.abc import Collection, Sequence

from punchlist.core import graph, history
from punchlist.core.checks import Assessment, CommandResult, Doubt
from punchlist.core.commands import Command
from punchlist.core.grading import CheckRun, Comparison, assess, unsaid
from punchlist.core.model import EARLIER_WORK, Task
from punchlist.core.settling import is_settled_or_known
from punchlist.core.text import join_ids, join_truncated, one_line
from punchlist.lists.context import ListContext
from punchlist.lists.proof_workspace import TROUBLE, Workspace
from punchlist.lists.snapshot import reading
from punchlist.proof.check_commands import may_run_tests, names_a_suite
from punchlist.proof.comparing import Trial, compare, read_run
from punchlist.proof.records import ListRecord, Span, TaskRecord
from punchlist.proof.snapshots import TreeSnapshot

_EARLIER_TASKS_AT_MOST = 30
_IDLE_SECONDS = 12 * 3600  # A task that began longer ago, and never ended, is taken as abandoned.


class Grader:
    """Made before the checks run, so that what they write is no part of the work."""

    def __init__(self, ctx: ListContext) -> None:
        self._ctx = ctx
        with reading(ctx) as snapshot:
            self._workspace = Workspace(ctx, snapshot.info)
        self.now: TreeSnapshot | None = None
        self._trouble = ""
        self._deadline: float | None = None
        try:
            self.now = self._workspace.repository.snapshot()
        except TROUBLE as error:
            self._trouble = str(error)

    def graded(self, task: Task, command: Command, result: CommandResult) -> CommandResult:
        """The result with its assessment. A failure is only noted, for later comparisons."""
        if result.exit_code is None:
            return result
        run, trouble, assessment = read_run(command, result), self._trouble, None
        if self.now:
            try:
                assessment = self._compared(task, command, result, self.now)
            except TROUBLE as error:
                trouble = str(error)
        if not result.passed:
            return result
        if assessment is None:
            assessment = assess(run, None, Comparison(obstacle=trouble), is_suite=False)
        warned = self._ctx.last_try
        if assessment.doubts and self._ctx.compare is None:  # The runner counts its own tries.
            warned = warned or self._was_warned(task)
        return result._replace(assessment=assessment, warned=warned)

    def _compared(
        self, task: Task, command: Command, result: CommandResult, now: TreeSnapshot
    ) -> Assessment | None:
        workspace, run = self._workspace, read_run(command, result)
        with reading(self._ctx) as snapshot:
            subtasks = snapshot.rows.tasks(
                graph.descendants(graph.StoredGraph(snapshot.rows), task.id)
            )
        with workspace.changing() as record:
            own = workspace.task_record(record, task, now)
            _cover(own, [record.tasks[one.uid] for one in subtasks if one.uid in record.tasks])
            workspace.repository.keep([own.start, now.tree])
        with workspace.records.runs_of(command.text) as known:
            if now.tree != own.start or run.is_red:
                known[now.tree] = run  # Kept at once: the next in a merge queue begins from it.
        if not result.passed:
            return None
        with workspace.records.runs_of(command.text) as known:
            trial = workspace.trial(command, known, result.seconds)
            trial = trial._replace(deadline=self._time_limit())
            change = workspace.change(own.start, now.tree, command.text, [task])
            comparison = compare(workspace.repository, now, change, run, trial)
            is_suite = names_a_suite(command.text) or run.tests is not None
            accepted = self._accepted_earlier(task)
            settled = [*accepted, *known_doubts(subtasks)]
            assessment = assess(run, change.facts, comparison, is_suite=is_suite, settled=settled)
            if not assessment.doubts and may_run_tests(command.text):
                inherited = self._inherited(record, own, run, trial, now)
                assessment = assessment.with_doubts(unsaid(inherited, accepted))
        if comparison.out_of_time != own.unfinished:
            with workspace.changing() as latest:
                latest.tasks[task.uid].unfinished = comparison.out_of_time
        return assessment.with_remarks(*self._circumstances(record, own, task, subtasks))

    def _time_limit(self) -> float | None:
        """One limit for the whole call, since someone waits for it. Under `run`, nobody does."""
        if self._deadline is None and self._ctx.compare is None:
            self._deadline = time.monotonic() + self._ctx.settings["proof_timeout"]
        return self._deadline

    def _inherited(
        self, record: ListRecord, own: TaskRecord, run: CheckRun, trial: Trial, now: TreeSnapshot
    ) -> list[Doubt]:
        """Doubts about what unjudged or rejected work did to this check's yardstick."""
        command = trial.command.text
        unjudged = [(own.id, span) for span in own.earlier] + _untested(record, own, command)
        suspects = [
            (task_id, span)
            for task_id, span in unjudged
            if self._workspace.change(span.start, span.end, command).may_weaken
        ]
        if not suspects:
            return []
        first = min(span for _, span in suspects)
        change = self._workspace.change(first.start, now.tree, command)
        trial = trial._replace(seeks_proof=False)
        comparison = compare(self._workspace.repository, now, change, run, trial)
        with reading(self._ctx) as snapshot:
            settled = known_doubts(
                snapshot.rows.tasks([other.id for other in record.tasks.values()])
            )
        doubts = assess(run, change.facts, comparison, is_suite=True, settled=settled).doubts
        source = EARLIER_WORK + join_ids(sorted({task_id for task_id, _ in suspects}))
        return [doubt._replace(text=f"{source}: {doubt.text}") for doubt in doubts]

    def _circumstances(
        self, record: ListRecord, own: TaskRecord, task: Task, subtasks: Sequence[Task]
    ) -> list[str]:
        remarks = []
        if own.check and own.check != task.check:
            remarks.append(f"its check was `{one_line(own.check, 80)}` when it began")
        if names := join_truncated([one_line(name, 120) for name in own.weakened_before]):
            remarks.append(f"tests were removed or weakened before it began, in no task: {names}")
        others = {
            other.owner
            for listed in self._workspace.records.lists(own.started_at - _IDLE_SECONDS)
            for other in listed.tasks.values()
            if other.root == own.root and other.owner != own.owner
            if (other.ended_at or other.started_at + _IDLE_SECONDS) > own.started_at
        }
        if others:
            names = ", ".join(sorted(one_line(name, 40) for name in others)[:3])
            remarks.append(f"others worked in the same folder meanwhile ({names})")
        elif task.attempt > 1 and (between := _begun_since(record, own, subtasks)):
            remarks.append(f"others worked in the same folder meanwhile ({join_ids(between)})")
        return remarks

    def _was_warned(self, task: Task) -> bool:
        """Whether a completion was refused for a doubt since the task last completed."""
        with reading(self._ctx) as snapshot:
            for event in reversed(snapshot.events.log(task=task.id)):
                if event.action == "doubtful":
                    return True
                if task.id in event.detail.get("completed", ()):
                    break
        return False

    def _accepted_earlier(self, task: Task) -> Sequence[str]:
        """A person may accept a doubt and send the task back, so that its work gets merged."""
        if task.attempt < 2:
            return ()
        with reading(self._ctx) as snapshot:
            events = snapshot.events.log(task=task.id)
            accepted = [event.revision for event in events if event.action == "accept"]
            if not accepted:
                return ()
            then = history.tasks_at(snapshot.rows, snapshot.events, accepted[-1], [task.id])
        return then[task.id].findings


def known_doubts(tasks: Collection[Task]) -> list[str]:
    return [finding for task in tasks if is_settled_or_known(task) for finding in task.findings]


def _untested(record: ListRecord, own: TaskRecord, command: str) -> list[tuple[int, Span]]:
    """The work of the tasks before this one that no run of the check has passed, by their ids."""
    since = record.graded_at.get(command, 0.0)
    return [
        (other.id, Span(other.started_at, other.start, other.end or own.start))
        for other in sorted(record.tasks.values(), key=lambda other: other.started_at)
        if not (other.tested and other.check == command) and other.started_at < own.started_at
        if (other.ended_at > since if other.ended_at else other.root == own.root)
        if other.started_at > since or other.ended_at
    ][-_EARLIER_TASKS_AT_MOST:]


def _begun_since(record: ListRecord, own: TaskRecord, subtasks: Sequence[Task]) -> list[int]:
    """The tasks whose whole work lies between this one's first snapshot and now."""
    others = record.overlapping(own, {task.id for task in subtasks})
    return [other.id for other in others if other.started_at > own.started_at and other.end]


def _cover(parent: TaskRecord, subtasks: Sequence[TaskRecord]) -> None:
    """A parent's work includes that of its subtasks."""
    first = min([parent, *subtasks], key=lambda record: record.started_at)
    parent.start, parent.started_at = first.start, first.started_at
