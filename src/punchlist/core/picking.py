"""Which task comes next, and claiming it."""

from punchlist.core import lifecycle, values
from punchlist.core.draft import Draft
from punchlist.core.model import ListInfo, Task
from punchlist.core.rows import Rows

_OWN_AT_MOST = 40  # Enough to see past a full line of ancestors.


def next_task(rows: Rows, info: ListInfo, owner: str, *, own_too: bool = True) -> Task | None:
    """The owner's task in progress, else one that nobody holds, else the best ready one."""
    if info.status != "active" or not info.counts.open:
        return None
    any_begun = info.counts.in_progress > 0
    own = rows.in_progress(owner, _OWN_AT_MOST) if any_begun else []
    own = [task for task in own if not task.blocked_by]
    for task in own:
        if own_too and not task.has_open_subtasks:
            return task
    # Latest first, since a subtask that was split in turn is the nearer work.
    parents = [task.id for task in reversed(own) if task.has_open_subtasks]
    for parent in parents:
        if subtask := _free_task(rows, owner, parent, any_begun):
            return subtask
        parents += [branch for branch in rows.branches(parent) if branch not in parents]
    return _free_task(rows, owner, None, any_begun)


def _free_task(rows: Rows, owner: str, parent: int | None, any_begun: bool) -> Task | None:
    if any_begun and (unheld := rows.unheld(parent)):
        return unheld
    return next(iter(rows.ready(owner=owner, parent=parent, limit=1)), None)


def claim(draft: Draft, owner: str | None = None, lease: float | None = None) -> Task | None:
    """Take the next task that the owner doesn't hold yet."""
    name = draft.actor.name if owner is None else values.name(owner, "owner")
    task = next_task(draft.rows, draft.info, name, own_too=False)
    return _take(draft, task, name, lease) if task else None


def advance(draft: Draft) -> Task | None:
    """The caller's next task, claimed for it unless it is already at work on that one."""
    name = draft.actor.name
    task = next_task(draft.rows, draft.info, name)
    if task is None or (task.status, task.owner) == ("in_progress", name):
        return task
    if draft.policy.strict and any(t.blocked_by for t in draft.rows.in_progress(name)):
        return None  # A claim that nobody asked for must not get the call refused.
    return _take(draft, task, name, None)


def _take(draft: Draft, task: Task, owner: str, lease: float | None) -> Task:
    draft.remember([task])
    draft.report.claimed.append(task.id)
    return lifecycle.begin(draft, task, owner, lease)
