"""Paging through a list, searching it, and finding the tasks linked to one."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from punchlist.core import values
from punchlist.core.model import Task
from punchlist.core.rows import Relation
from punchlist.lists.snapshot import Snapshot
from punchlist.store.pages import Heading, SelectedRows, Selection

_LINKS: tuple[Relation, ...] = ("blockers", "dependents", "parent", "subtasks")


class Page(NamedTuple):
    tasks: list[Task]
    total: int  # How many match, on this page or another.


def page(snapshot: Snapshot, selection: Selection, search: str, offset: int, limit: int) -> Page:
    rows = SelectedRows(snapshot.tx, snapshot.list_id, selection)
    if not (words := search.casefold().split()):
        return Page(_in_order(snapshot, rows.ids(offset, limit)), rows.count())
    # Matched here, since the two databases fold the case of other alphabets differently.
    wanted = values.as_id(search)
    ids = [row.id for row in rows.headings() if row.id == wanted or _holds(row, words)]
    return Page(_in_order(snapshot, ids[offset : offset + limit]), len(ids))


def _holds(heading: Heading, words: list[str]) -> bool:
    text = f"{heading.content} {heading.owner or ''}".casefold()
    return all(word in text for word in words)


def neighbourhood(snapshot: Snapshot, task: Task, limit: int) -> list[Task]:
    """The task and those linked to it by order or nesting, the nearest first."""
    found, unvisited = {task.id: None}, deque([task.id])
    while unvisited and len(found) < limit:
        task_id = unvisited.popleft()
        for relation in _LINKS:
            linked = [i for i in snapshot.rows.related(relation, task_id) if i not in found]
            found.update(dict.fromkeys(linked))
            unvisited += linked
    return _in_order(snapshot, list(found)[:limit])


def _in_order(snapshot: Snapshot, ids: Sequence[int]) -> list[Task]:
    by_id = {task.id: task for task in snapshot.rows.tasks(ids)}
    return [by_id[task_id] for task_id in ids]
