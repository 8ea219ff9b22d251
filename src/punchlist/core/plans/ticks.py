"""Which of a file's statuses a list takes, once it has the plan.

An agent can edit a plan file, so a tick never stands in for a check, evidence or the sign-off.
"""

from collections.abc import Collection, Mapping, Sequence

from punchlist.core import graph
from punchlist.core.commands import runnable
from punchlist.core.draft import Draft
from punchlist.core.model import Status, Task
from punchlist.core.plans.origin import origin_of
from punchlist.core.plans.plan import Plan
from punchlist.core.rows import History

_BOXED = ("pending", "in_progress", "completed")


def asks_for_change(plan: Plan, old: Task, given: Task) -> bool:
    """Whether the file has news of the task's status, and isn't merely behind."""
    if given.status == old.status:
        return False
    if plan.source is None:
        return True
    if plan.handwritten and (old.status == "completed" or given.status in _BOXED[:2]):
        return False
    return given.status != origin_of(old).status


def objection(draft: Draft, old: Task, new: Task, given: Task) -> str | None:
    """Why the task can't take the file's status, going by the task alone."""
    policy = draft.policy
    if old.lease_until:
        return f"{old.owner} is at work on it"
    if given.status != "completed":
        return None if draft.actor.is_person else "only a tick is taken from a model's file"
    if policy.has_verifier or any(
        runnable(task, "check", policy) or (task.check and task.pinned) for task in (old, new)
    ):
        return "its check has to run"
    return "it needs evidence" if policy.require_evidence and not given.evidence else None


def reopened(history: History, ids: Collection[int]) -> set[int]:
    """Those that were completed once. A box that is still ticked from then is no news."""
    return {
        delta.task_id
        for delta in history.deltas_since(0, ids)
        if delta.before and delta.before.get("status") == "completed"
    }


def remembered_status(plan: Plan, given: Task) -> Status:
    """Boxes aren't remembered, or ticking them from the list would count as an edit to import."""
    return "pending" if plan.handwritten and given.status in _BOXED else given.status


def premature(
    draft: Draft,
    related: graph.Related,
    tasks: Mapping[int, Task],
    ticked: Mapping[int, object],
    leaving: Collection[int],
) -> dict[int, str]:
    """The ticks that the rules of order refuse, each with why.

    `tasks` is the whole list before any tick, and those in `leaving` are about to be archived.
    """
    refused: dict[int, str] = {}
    waiting_on: dict[int, list[int]] = {}
    for task_id in ticked:
        line = [task_id, *graph.ancestors(related, task_id)]
        blockers = [i for member in line for i in related("blockers", member)]
        unmet = [i for i in blockers if tasks[i].status != "completed"]
        for other in unmet + [i for i in related("subtasks", task_id) if tasks[i].is_open]:
            if other in ticked:
                waiting_on.setdefault(other, []).append(task_id)
            else:
                refused.setdefault(task_id, f"#{other} has to be completed first")
    closes_list = not refused and all(
        task.id in ticked or task.id in leaving for task in tasks.values() if task.is_open
    )
    if ticked and closes_list and draft.policy.sign_off:
        last = next(i for i in reversed(list(ticked)) if i not in waiting_on)
        refused[last] = "the sign-off has to run"
    queue = list(refused)
    while queue:
        other = queue.pop()
        for task_id in waiting_on.get(other, ()):
            if task_id not in refused:
                refused[task_id] = f"#{other} has to be completed first"
                queue.append(task_id)
    return refused


def boxes_to_change(
    plan: Plan, matches: Sequence[Task | None], history: History
) -> tuple[dict[int, bool], list[str]]:
    """The other way round: by line, whether a box should now be ticked; and what was left alone.

    A tick that only the file has is a person's news, so it stays, unless the task was reopened.
    """
    pairs = list(zip(plan.entries, matches, strict=True))
    ahead = [t.id for e, t in pairs if t and e.task.status == "completed" != t.status]
    undone = reopened(history, ahead)
    boxes, warnings = {}, []
    for entry, task in pairs:
        if task is None:
            warnings.append(f"{entry.place}: the list has no such task.")
        elif (entry.task.status == "completed") == (task.status == "completed"):
            continue
        elif task.status == "completed" or task.id in undone:
            boxes[entry.line or 0] = task.status == "completed"
        else:
            warnings.append(f"{entry.place}: it is ticked here, but #{task.id} is {task.status}.")
    return boxes, warnings
