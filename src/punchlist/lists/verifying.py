"""`verify`: do the completed tasks' checks still pass, and is the list's whole change honest?"""

from collections.abc import Sequence
from contextlib import suppress

from punchlist.core import settling, values
from punchlist.core.checks import Assessment, CommandResult
from punchlist.core.commands import Command, runnable
from punchlist.core.errors import InvalidInput, Refused
from punchlist.core.grading import RAISED_BEFORE, CheckRun, Comparison, assess
from punchlist.core.model import RuleSettings, Task
from punchlist.core.settling import Recheck, Verification
from punchlist.core.values import TaskId
from punchlist.lists import runs
from punchlist.lists.checks import execute_check
from punchlist.lists.context import ListContext
from punchlist.lists.proof_grading import known_doubts
from punchlist.lists.proof_workspace import TROUBLE, Workspace
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.proof.check_commands import may_run_tests, names_a_suite
from punchlist.proof.comparing import compare, read_run
from punchlist.proof.snapshots import TreeSnapshot
from punchlist.store.checks import CheckRows


def verify(
    ctx: ListContext, ids: Sequence[TaskId] = (), *, since: str | None = None
) -> Verification:
    """With no ids, every completed task. `since` is a commit to count the whole change from."""
    with reading(ctx) as snapshot:
        completed = snapshot.rows.listing(statuses=["completed"])
        chosen = [_completed(snapshot.get(one)) for one in ids] if ids else completed
        info, tasks = snapshot.info, snapshot.rows.listing()
        # With `execute`, a runner has made a worktree of the branch.
        unmerged = runs.unmerged_branches(snapshot) if ctx.execute is None else []
    if unmerged:  # A check that runs without the work says nothing of it, pass or fail.
        raise Refused(
            f"The list's work is on the branch {unmerged[0]}, which this folder lacks. Merge it "
            "first, or have `punchlist run` verify it there. If you squashed it, delete it.",
            "not_merged",
        )
    verifier = _Verifier(Workspace(ctx, info), tasks, since)
    allowed = RuleSettings(allow_commands=ctx.settings["allow_commands"])
    by_command: dict[Command, list[Task]] = {}
    for task in chosen:
        if command := runnable(task, "check", allowed):
            by_command.setdefault(command, []).append(task)
    rechecks = [
        one for command, tasks in by_command.items() for one in verifier.run(command, tasks)
    ]
    outputs = [(one.task, one.task.check or "", one.result) for one in rechecks]
    in_doubt = [] if ids else [task for task in tasks if task.has_doubt]
    judged = [task.id for task in (*chosen, *in_doubt)]
    outcome = transact(
        ctx,
        "verify",
        lambda draft: settling.record(draft, judged, rechecks),
        create=False,
        also=lambda tx, list_id, _: CheckRows(tx, list_id).keep(outputs),
    )
    return outcome.value._replace(findings=tuple(dict.fromkeys(verifier.findings)))


def _completed(task: Task) -> Task:
    if task.status != "completed":
        raise InvalidInput(f"#{task.id} is {task.status}, and only completed tasks are verified.")
    return task


class _Verifier:
    def __init__(self, workspace: Workspace, tasks: Sequence[Task], since: str | None) -> None:
        self._workspace, self._tasks = workspace, tasks
        self._compares = workspace.ctx.settings["proof"] == "on"
        self._record = workspace.record()
        self._settled = known_doubts(tasks)
        self.findings: list[str] = []
        own = [self._record.tasks[task.uid] for task in tasks if task.uid in self._record.tasks]
        spans = [span for record in own for span in record.spans(record.start)]
        self._start = min(spans).start if spans else None
        if since is not None:
            try:
                self._start = workspace.repository.tree_of(values.name(since, "since"))
            except TROUBLE:
                raise InvalidInput(
                    f"{values.quoted(since)} is no commit of this repository."
                ) from None
        self._now: TreeSnapshot | None = None
        if self._start and self._compares:
            try:
                self._now = workspace.repository.snapshot()
            except TROUBLE as error:
                self.findings.append(f"not compared: {error}")

    def run(self, command: Command, tasks: Sequence[Task]) -> list[Recheck]:
        result = execute_check(self._workspace.ctx, command)
        rechecks = [Recheck(task, result, self._finished(task, command)) for task in tasks]
        if not result.passed or not self._compares:
            return rechecks
        self._settled += [d.text for one in rechecks if one.regraded for d in one.regraded.doubts]
        whole = self._whole_change(command, result)
        self._settled += [doubt.text for doubt in whole.doubts]
        self.findings += whole.remarks
        # A doubt needs a task to be accepted on: the last one that leaned on this check.
        last = max(rechecks, key=lambda one: one.task.finished_at or 0.0)
        return [one._replace(doubts=whole.doubts) if one is last else one for one in rechecks]

    def _whole_change(self, command: Command, result: CommandResult) -> Assessment:
        workspace, run = self._workspace, read_run(command, result)
        facts, comparison = None, Comparison()
        try:
            if self._start and self._now and may_run_tests(command.text):
                change = workspace.change(self._start, self._now.tree, command.text, self._tasks)
                if change.yardstick:
                    with workspace.records.runs_of(command.text) as known:
                        trial = workspace.trial(command, known, result.seconds)
                        trial = trial._replace(seeks_proof=False)
                        comparison = compare(workspace.repository, self._now, change, run, trial)
                    is_new = comparison.old_yardstick and comparison.old_yardstick.undefined
                    facts = None if is_new else change.facts
        except TROUBLE as error:
            comparison = Comparison(obstacle=str(error))
        whole = assess(run, facts, comparison, is_suite=True, settled=self._settled)
        news = () if whole.grade == "proven" else whole.remarks
        return whole._replace(remarks=tuple(text for text in news if text != RAISED_BEFORE))

    def _finished(self, task: Task, command: Command) -> Assessment | None:
        """The grade of a task whose own comparison ran out of time."""
        own, workspace = self._record.tasks.get(task.uid), self._workspace
        if not own or not own.unfinished or not own.end or not self._now:
            return None
        with suppress(*TROUBLE), workspace.records.runs_of(command.text) as known:
            change = workspace.change(own.start, own.end, command.text, [task])
            run = known.get(own.end, CheckRun(0))
            trial = workspace.trial(command, known, workspace.ctx.settings["check_timeout"])
            comparison = compare(workspace.repository, self._now, change, run, trial)
            with workspace.changing() as record:
                record.tasks[task.uid].unfinished = False
            return assess(run, change.facts, comparison, is_suite=names_a_suite(command.text))
        return None
