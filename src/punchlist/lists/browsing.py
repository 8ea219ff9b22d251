"""Paging through a list, searching it, and finding the tasks linked to one."""

from collections import deque
from typing import NamedTuple

from punchlist.core.model import Task
from punchlist.core.rows import Relation
from punchlist.lists.snapshot import Snapshot
from punchlist.store.pages import SelectedRows, Selection

_LINKS: tuple[Relation, ...] = ("blockers", "dependents", "parent", "subtasks")


class Page(NamedTuple):
    tasks: list[Task]
    total: int  # How many match, on this page or another.


def page(snapshot: Snapshot, selection: Selection, search: str, offset: int, limit: int) -> Page:
    rows = SelectedRows(snapshot.tx, snapshot.list_id, selection)
    if not search.strip():
        return Page(snapshot.page(rows.ids(offset, limit)), rows.count())
    ids = rows.matching(search)
    return Page(snapshot.page(ids[offset : offset + limit]), len(ids))


def neighbourhood(snapshot: Snapshot, task: Task, limit: int) -> list[Task]:
    """The task and those linked to it by order or nesting, the nearest first."""
    found, unvisited = {task.id: None}, deque([task.id])
    while unvisited and len(found) < limit:
        task_id = unvisited.popleft()
        for relation in _LINKS:
            linked = [i for i in snapshot.rows.related(relation, task_id) if i not in found]
            found.update(dict.fromkeys(linked))
            unvisited += linked
    return snapshot.page(list(found)[:limit])
