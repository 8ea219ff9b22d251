"""What happens to a grade after completion: a person accepts it, or `verify` revisits it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from punchlist.core import lifecycle, removals, values
from punchlist.core.authority import require_person
from punchlist.core.checks import Assessment, CommandResult, Doubt, outcome_of
from punchlist.core.draft import Draft
from punchlist.core.editing import get_unarchived
from punchlist.core.errors import Refused
from punchlist.core.model import OBJECTION, WHOLE_LIST, Task, graded
from punchlist.core.text import one_line
from punchlist.core.values import TaskId

_ACCEPTED = "accepted by "
_OVERRULED = "the reviewer objected: "
_STALE = "its check no longer passes"


class Recheck(NamedTuple):
    """What `verify` saw of one task."""

    task: Task
    result: CommandResult
    regraded: Assessment | None = None  # Its own comparison, if that had been left unfinished.
    doubts: Sequence[Doubt] = ()  # About the list's whole change.


class Verification(NamedTuple):
    """What `verify` found. Each task is as it stands afterwards."""

    checked: tuple[Task, ...] = ()
    stale: tuple[Task, ...] = ()
    doubtful: tuple[Task, ...] = ()
    unapproved: tuple[Task, ...] = ()  # Their checks could not be run.
    findings: tuple[str, ...] = ()  # About the list's whole change.

    @property
    def ok(self) -> bool:
        return not self.stale and not self.doubtful

    def to_dict(self) -> dict[str, Any]:
        """The result as JSON data, as `verify --json` prints it."""
        groups = ("checked", "stale", "doubtful", "unapproved")
        ids = {name: [task.id for task in getattr(self, name)] for name in groups}
        return {"ok": self.ok, **ids, "findings": list(self.findings)}


def is_accepted(task: Task) -> bool:
    return any(finding.startswith(_ACCEPTED) for finding in task.findings)


def is_settled_or_known(task: Task) -> bool:
    """Whether the task's findings hold doubts, which need not be raised a second time."""
    return task.proof == "doubtful" or is_accepted(task)


def accept(draft: Draft, task_id: TaskId, why: str | None) -> Task:
    """Settle a doubt, an objection or a removal.

    A task that waited completes, or goes back to be merged.
    """
    require_person(draft.actor, "accept a doubt")
    reason, number = values.text(why, "reason"), values.task_id(task_id)
    if content := draft.rows.text_if_removed(number):
        return removals.accept(draft, number, content, reason)
    task = get_unarchived(draft, task_id)
    if not (task.has_doubt or task.objection):
        raise Refused(f"#{task.id} has no doubt to accept.", "no_doubt")
    by = draft.actor.name + (f": {one_line(reason, 400)}" if reason else "")
    findings = [text.replace(OBJECTION, _OVERRULED, 1) for text in task.findings]
    findings.append(f"{_ACCEPTED}{by}" if task.has_doubt else f"overruled by {by}")
    if not task.has_doubt:  # The grade says what the check showed, so a review never changes it.
        settled = task._replace(findings=tuple(findings))
    elif task.status == "completed":
        settled = task._replace(**graded("passed", findings, stale=task.stale))
    elif task.status != "waiting":  # A model took it up again, or gave it up.
        settled = task._replace(**graded(None, findings))
    elif draft.rows.has_unmerged_work(task):
        settled = lifecycle.reopen(draft, task.id)._replace(**graded(None, findings))
        draft.warn(f"#{task.id}'s work is not merged yet. Run the list again, with its agent.")
    else:
        done = lifecycle.complete(draft, task.id)
        settled = done._replace(**graded(done.proof, findings), evidence=task.evidence)
    draft.put([settled])
    return draft.get(task.id)


def record(draft: Draft, ids: Sequence[int], rechecks: Sequence[Recheck]) -> Verification:
    """Note what no longer passes, and what passes again. No status changes."""
    current = draft.find(ids)
    checked = []
    for recheck in rechecks:
        then, task = recheck.task, current.get(recheck.task.id)
        if task and (task.finished_at, task.check) == (then.finished_at, then.check):
            draft.put([_revisited(task, recheck)])
            checked.append(task.id)
    judged = draft.find(ids).values()  # One may be waiting on its doubt.
    tasks = [task for task in judged if task.status == "completed"]
    ran = set(checked)
    return Verification(
        checked=tuple(task for task in tasks if task.id in ran),
        stale=tuple(task for task in tasks if task.stale),
        doubtful=tuple(task for task in judged if task.proof == "doubtful"),
        unapproved=tuple(task for task in tasks if task.check and task.id not in ran),
    )


def _revisited(task: Task, recheck: Recheck) -> Task:
    proof, findings = task.proof, [text for text in task.findings if not text.startswith(_STALE)]
    if recheck.regraded and not is_accepted(task):
        proof, findings = recheck.regraded.grade, list(recheck.regraded.findings)
        if task.objection:
            findings.append(task.objection)
    if recheck.doubts:
        proof = "doubtful"
        findings = [*(WHOLE_LIST + doubt.text for doubt in recheck.doubts), *findings]
    if recheck.result.passed:
        return task._replace(**graded(proof, findings))
    lapsed = f"{_STALE}: it {outcome_of(recheck.result)}"
    return task._replace(**graded(proof, [lapsed, *findings], stale=True))
