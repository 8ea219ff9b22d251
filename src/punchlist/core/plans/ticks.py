"""Which of a file's statuses a list takes, once it has the plan.

An agent can edit a plan file, so a tick never stands in for a check, evidence or the sign-off.
"""

from collections.abc import Collection, Mapping, Sequence
from graphlib import TopologicalSorter

from punchlist.core import gates, graph
from punchlist.core.draft import Draft
from punchlist.core.errors import Refused
from punchlist.core.model import Counts, Status, Task
from punchlist.core.plans.origin import origin_of
from punchlist.core.plans.plan import Entry, Plan
from punchlist.core.rows import History

_BOXED = ("pending", "in_progress", "completed")


def asks_for_change(plan: Plan, old: Task, given: Task) -> bool:
    """Whether the file has news of the task's status, and isn't merely behind."""
    if given.status == old.status:
        return False
    if plan.source is None:
        return True
    said = origin_of(old).status
    if plan.handwritten and old.status == "completed":
        return False
    if plan.handwritten and given.status in _BOXED[:2]:
        return said == old.status and said not in _BOXED  # The file no longer puts it aside.
    return given.status != said


def objection(draft: Draft, old: Task, given: Task) -> str | None:
    """Why the file has no say in the task's status."""
    if old.lease_until:
        return f"{old.owner} is at work on it"
    if given.status != "completed" and not draft.actor.is_person:
        return "only a tick is taken from a model's file"
    return None


def gates_objection(draft: Draft, task: Task, given: Task) -> str | None:
    """Why the gates refuse a tick. An import runs no command, so any check that is due refuses."""
    try:
        required = gates.required_checks(draft, task, given.evidence)
    except gates.GateRefusal as refusal:
        return refusal.cause
    except Refused as refusal:
        return str(refusal).removesuffix(".")
    return "its check has to run" if required else None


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


def refused_ticks(
    draft: Draft,
    related: graph.Related,
    tasks: Mapping[int, Task],
    ticked: Mapping[int, Task],
    leaving: Collection[int],
) -> dict[int, str]:
    """The ticks that the gates refuse, each with why.

    `tasks` is the whole list as the file leaves it, before any tick. `ticked` holds what the file
    says of each ticked task, and those in `leaving` are about to be archived.
    """
    blockers, subtasks = {}, {}
    for task_id in ticked:
        line = [task_id, *graph.ancestors(related, task_id)]
        blockers[task_id] = sorted({i for member in line for i in related("blockers", member)})
        subtasks[task_id] = [i for i in related("subtasks", task_id) if tasks[i].is_open]
    order = TopologicalSorter({i: (*blockers[i], *subtasks[i]) for i in ticked})
    completed = {task.id for task in tasks.values() if task.status == "completed"}
    refused, last = {}, None
    for task_id in filter(ticked.__contains__, order.static_order()):
        task = tasks[task_id]._replace(
            blocked_by=tuple(i for i in blockers[task_id] if i not in completed),
            has_open_subtasks=not completed.issuperset(subtasks[task_id]),
        )
        if why := gates_objection(draft, task, ticked[task_id]):
            refused[task_id] = why
        else:
            completed.add(last := task_id)
    left = sum(t.is_open and t.id not in completed and t.id not in leaving for t in tasks.values())
    after = Counts(pending=left, completed=len(completed))
    if last and gates.sign_off(draft, after, completes=True):
        refused[last] = "the sign-off has to run"
    return refused


def earns_tick(task: Task) -> bool:
    """A tick tells a person that the work is done, so a doubt or a stale check withholds it."""
    return task.status == "completed" and not task.is_in_question


def ticks_to_change(
    plan: Plan, matches: Sequence[Task | None], history: History
) -> tuple[list[tuple[Entry, bool]], list[str]]:
    """The other way round: the entries to tick or untick in the file, and what was left alone.

    A tick that only the file has is a person's news, so it stays, unless the task was reopened.
    """
    pairs = list(zip(plan.entries, matches, strict=True))
    ahead = [t.id for e, t in pairs if t and e.task.status == "completed" != t.status]
    undone = reopened(history, ahead)
    changes, warnings = [], []
    for entry, task in pairs:
        if task is None:
            warnings.append(f"{entry.place}: the list has no such task.")
        elif task.status == "completed" and not earns_tick(task):
            state = "stale" if task.stale else task.proof if task.has_doubt else "objected to"
            here = "ticked here, but" if entry.task.status == "completed" else "not ticked, since"
            warnings.append(f"{entry.place}: it is {here} #{task.id} is {state}.")
        elif (entry.task.status == "completed") == (task.status == "completed"):
            continue
        elif task.status == "completed" or task.id in undone:
            changes.append((entry, task.status == "completed"))
        else:
            warnings.append(f"{entry.place}: it is ticked here, but #{task.id} is {task.status}.")
    return changes, warnings
