"""Which task comes next for an owner."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from punchlist.core.limits import OWN_AT_MOST
from punchlist.core.model import ListInfo, Task
from punchlist.core.rows import Rows


class Choice(NamedTuple):
    task: Task | None
    own: Sequence[Task] = ()  # What the owner has in progress already.


def choose(rows: Rows, info: ListInfo, owner: str, *, own_too: bool = True) -> Choice:
    """The owner's task in progress, else one that nobody holds, else the best ready one."""
    if info.status != "active" or not info.counts.open:
        return Choice(None)
    if not info.counts.in_progress:
        return Choice(_best(rows.ready(owner=owner, limit=1)))
    found = sorted(rows.candidates(owner, OWN_AT_MOST), key=lambda task: task.position)
    own = [task for task in found if (task.status, task.owner) == ("in_progress", owner)]
    unblocked = [task for task in own if not task.blocked_by]
    for task in unblocked:
        if own_too and not task.has_open_subtasks:
            return Choice(task, own)
    # Latest first, since a subtask that was split in turn is the nearer work.
    parents = [task.id for task in reversed(unblocked) if task.has_open_subtasks]
    for parent in parents:
        if subtask := _best(rows.candidates_under(parent, owner)):
            return Choice(subtask, own)
        parents += [branch for branch in rows.branches(parent) if branch not in parents]
    return Choice(_best(task for task in found if task not in own), own)


def _best(free: Iterable[Task]) -> Task | None:
    return min(free, key=lambda task: (task.ready, task.position), default=None)
