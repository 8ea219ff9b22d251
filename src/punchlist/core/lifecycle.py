"""How a task moves from one status to another."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from punchlist.core import gates, graph, owners, values
from punchlist.core.authority import guard_pinned, require_person
from punchlist.core.commands import describe_rules, unapproved
from punchlist.core.draft import Draft
from punchlist.core.editing import get_unarchived, note
from punchlist.core.errors import InvalidInput, Refused
from punchlist.core.model import FINISHED, STATUSES, Status, Task, graded
from punchlist.core.owners import ANYONE, Hold
from punchlist.core.text import join_ids
from punchlist.core.values import TaskId

MOVES: Mapping[Status, tuple[Status, ...]] = {
    "pending": STATUSES,
    "in_progress": STATUSES,
    "waiting": STATUSES,
    "failed": STATUSES,
    "completed": ("pending", "completed"),
    "cancelled": ("pending", "cancelled"),
}
_KEPT_APART = "its last attempt's work was kept apart, and no run merged it"


def start(
    draft: Draft,
    task_id: TaskId,
    hold: Hold = ANYONE,
    *,
    lease: float | None = None,
    force: bool = False,
) -> Task:
    """Start the task that the caller chose."""
    task = _movable(draft, task_id, "in_progress", force)
    owners.take_over(draft, task, hold)
    if not force:
        gates.require_unblocked(draft, task, "start")
    started = begin(draft, task, hold.owner or draft.actor.name, lease)
    if started.id in draft.revised:
        draft.effects.started.append(started.id)
    return started


def begin(draft: Draft, task: Task, owner: str, lease: float | None) -> Task:
    """Open a new attempt, unless this owner is already at work on the task."""
    if draft.info.status not in ("active", "paused"):
        raise Refused(f"The list has ended ({draft.info.status}). Start a new one.", "ended")
    fields: dict[str, Any] = {}
    if (task.status, task.owner) != ("in_progress", owner):
        fields = _entering(draft, "in_progress") | owners.ownership(draft.actor, owner)
        fields.update(attempt=task.attempt + 1, started_at=draft.now)
    if lease is not None:
        fields["lease_until"] = draft.now + values.lease(lease)
    draft.put([task._replace(**fields)])
    return draft.get(task.id)


def complete(
    draft: Draft,
    task_id: TaskId,
    hold: Hold = ANYONE,
    *,
    evidence: str | None = None,
    force: bool = False,
) -> Task:
    task = _movable(draft, task_id, "completed", force)
    owners.require_access(draft, task, hold)
    words = values.text(evidence, "evidence")
    if task.status == "completed":
        draft.warn(f"#{task.id} was already completed.")
        return task
    shown = [] if force else _pass_gates(draft, task, words)
    grade = _grade(draft, task) if shown else graded(None)
    if task.attempt and task.status != "in_progress" and draft.rows.has_unmerged_work(task):
        grade["findings"] += (_KEPT_APART,)
        draft.warn(f"#{task.id}: {_KEPT_APART}. `punchlist report` says where it is.")
    waits = grade["proof"] == "doubtful" and draft.policy.waits_on_doubt
    fields = _entering(draft, "waiting" if waits else "completed") | grade
    fields.update(evidence="\n".join(filter(None, [words, *shown])) or None)
    if hold.owner:
        fields |= owners.ownership(draft.actor, hold.owner)
    if waits:
        fields["reason"] = f"a person must settle a doubt: {grade['findings'][0]}"
        draft.warn(f"#{task.id} is not completed: it waits for a person. Go on with other work.")
    draft.put([task._replace(**fields)])
    if waits:
        return draft.get(task.id)
    draft.effects.completed.append(task.id)
    return draft.get(task.id)


def _grade(draft: Draft, task: Task) -> dict[str, Any]:
    """The fields of a task whose checks passed. A person's work is not compared."""
    assessment = draft.checks.assessment_of(task)
    if assessment is None:
        return graded("passed")
    fields = graded(assessment.grade, assessment.findings)
    if not fields["verified"]:
        why = "; ".join(doubt.text for doubt in assessment.doubts) or assessment.remarks[0]
        draft.warn(f"#{task.id} is {assessment.grade}, not verified: {why}.")
    return fields


def _pass_gates(draft: Draft, task: Task, evidence: str | None) -> list[str]:
    """Returns what the task's checks showed."""
    required = gates.required_checks(draft, task, evidence)
    if task.check and not any(check.kind == "check" for check in required):
        draft.warn(f"#{task.id} is unverified: its check is unapproved, so it did not run.")
    return [draft.checks.require(check, draft.actor, draft.now) for check in required]


def wait(draft: Draft, task_id: TaskId, reason: str | None, hold: Hold = ANYONE) -> Task:
    """If a doubt has just refused the task's completion, the person hears of that too."""
    before = draft.get(task_id)
    task = _halt(draft, task_id, "waiting", _reason_to(draft, "wait", reason), hold)
    if before.status == "in_progress" and task.check and not task.findings:
        last = draft.history.log(task=task.id, limit=1)
        if last and last[0].action in ("doubtful", "goalposts_moved"):
            draft.put([task._replace(findings=(f"just before it waited, {last[0].summary}",))])
    return draft.get(task.id)


def fail(draft: Draft, task_id: TaskId, reason: str | None, hold: Hold = ANYONE) -> Task:
    return _halt(draft, task_id, "failed", _reason_to(draft, "fail", reason), hold)


def cancel(draft: Draft, task_id: TaskId, reason: str | None, hold: Hold = ANYONE) -> Task:
    """Cancel a task and its open subtasks."""
    return _halt(draft, task_id, "cancelled", _reason_to(draft, "cancel", reason), hold)


def _reason_to(draft: Draft, verb: str, reason: str | None) -> str | None:
    """Waiting needs a reason, and a model must always give one."""
    why = values.text(reason, "reason")
    if why is None and (verb == "wait" or not draft.actor.is_person):
        raise InvalidInput(f"reason is needed to {verb}. Say why.")
    return why


def _halt(draft: Draft, task_id: TaskId, status: Status, reason: str | None, hold: Hold) -> Task:
    task = _movable(draft, task_id, status)
    owners.require_access(draft, task, hold)
    if task.status == status:
        draft.put([task._replace(reason=reason or task.reason)])
        return draft.get(task.id)
    subtasks = cancel_subtasks(draft, task, reason) if status == "cancelled" else []
    if subtasks:
        draft.warn(f"Its open subtasks were cancelled too: {join_ids(t.id for t in subtasks)}.")
    draft.put([task._replace(**_entering(draft, status, reason))])
    if status in FINISHED:
        _report_stuck(draft, [one.id for one in (task, *subtasks) if one.blocks])
    return draft.get(task.id)


def cancel_subtasks(
    draft: Draft, task: Task, reason: str | None, unless_changed_after: float = float("inf")
) -> list[Task]:
    """Cancel what is open below a task that is cancelled, and return it."""
    below = graph.descendants(draft.graph(), task.id) if task.has_open_subtasks else []
    still_open = draft.get_all(sorted(draft.open_among(below)))
    subtasks = [one for one in still_open if one.updated_at <= unless_changed_after]
    for subtask in subtasks:
        owners.require_access(draft, subtask)
    draft.put([one._replace(**_entering(draft, "cancelled", reason)) for one in subtasks])
    return subtasks


def _report_stuck(draft: Draft, dead_ends: Iterable[int]) -> None:
    stuck, related = set(draft.effects.stuck), draft.graph()
    for task_id in dead_ends:
        stuck |= graph.downstream(related, task_id, draft.open_among)
    draft.effects.stuck = sorted(draft.open_among(stuck))


def reopen(draft: Draft, task_id: TaskId, hold: Hold = ANYONE) -> Task:
    """Make a task pending again, with no owner and no evidence, out of the archive if need be."""
    task = draft.get(task_id)
    owners.require_access(draft, task, hold)
    if task.status != "pending" or task.archived:
        fields = _entering(draft, "pending") | owners.ownership(draft.actor, None)
        draft.put([task._replace(**fields, archived=False, started_at=None)])
    return draft.get(task.id)


def answer(draft: Draft, task_id: TaskId, text: str, hold: Hold = ANYONE) -> Task:
    """A person's note, with which a task that waits or is finished goes back to work."""
    require_person(draft.actor, "answer a task")
    task = note(draft, task_id, values.required_text(text, "text"))
    if task.status == "in_progress" and not task.archived:
        draft.warn(f"#{task.id} is in progress, so this is only a note.")
        return task
    return reopen(draft, task.id, hold)


def move(
    draft: Draft,
    task_id: TaskId,
    status: Status,
    hold: Hold = ANYONE,
    *,
    reason: str | None = None,
    evidence: str | None = None,
) -> Task:
    """Go to any status from any other, reopening on the way: for dialects that just name one."""
    task = draft.get(task_id)
    status = values.choice(status, "status", STATUSES)
    if status == "pending" or status not in MOVES[task.status]:
        if status == "in_progress":
            gates.require_unblocked(draft, task, "start")
        task = reopen(draft, task.id, hold)
    if status == "pending":
        return task
    if status == "in_progress":
        return start(draft, task.id, hold)
    if status == "completed":
        return complete(draft, task.id, hold, evidence=evidence)
    return _halt(draft, task.id, status, values.text(reason, "reason"), hold)


def in_finishing_order(tasks: Sequence[Task]) -> list[Task]:
    """Blockers and subtasks first, so that one call can complete tasks named in any order."""
    if not any(task.blocked_by or task.has_open_subtasks for task in tasks):
        return list(tasks)
    from graphlib import TopologicalSorter

    by_id = {task.id: task for task in tasks}
    order = TopologicalSorter({task.id: task.blocked_by for task in tasks})
    for task in tasks:
        if task.parent:
            order.add(task.parent, task.id)
    return [by_id[task_id] for task_id in order.static_order() if task_id in by_id]


def conclude(draft: Draft) -> None:
    """The rules that judge a call as a whole. Every change ends here."""
    owners.check_one_in_progress(draft)
    warn_of_checks_that_cannot_run(draft)
    completes = bool(draft.effects.completed)
    if sign_off := gates.sign_off(draft, draft.info.counts, completes=completes):
        draft.effects.signed_off = draft.checks.require(sign_off, draft.actor, draft.now)


def warn_of_checks_that_cannot_run(draft: Draft) -> None:
    """A model hears of it as it writes the check, while it can still write another."""
    if draft.actor.is_person:
        return
    allowed = draft.policy.allow_commands
    written = (
        new for old, new in draft.revised.values() if new and new.check != (old and old.check)
    )
    if ids := [
        task.id for task in written if task.is_open and "check" in unapproved(task, allowed)
    ]:
        could = f"These need no approval, and run without a shell: {describe_rules(allowed)}."
        draft.warn(
            f"The check of {join_ids(ids)} won't run unless the user approves it. "
            + (could if allowed else "No command is allowed in advance.")
        )


def _movable(draft: Draft, task_id: TaskId, status: Status, force: bool = False) -> Task:
    if force:
        require_person(draft.actor, "override the rules")
        draft.effects.forced = True
    task = get_unarchived(draft, task_id)
    if task.pinned and not draft.actor.is_person:
        guard_pinned(task, task._replace(status=status))  # Before any check is run for it.
    if status not in MOVES[task.status]:
        way_out = "Reopen it first." if draft.actor.is_person else "Start it again first."
        raise Refused(f"#{task.id} is {task.status}. {way_out}", "finished")
    return task


def _entering(draft: Draft, status: Status, reason: str | None = None) -> dict[str, Any]:
    """The fields of a task in a new status, with nothing left over from the old one."""
    return {
        "status": status,
        "reason": reason,
        "evidence": None,
        **graded(None),
        "lease_until": None,
        "finished_at": draft.now if status in FINISHED else None,
    }
