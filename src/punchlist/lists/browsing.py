"""Reading for a browser: pages of a list, the tasks linked to one, and which lists changed."""

import re
from collections import deque
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from punchlist.core.commands import unapproved
from punchlist.core.model import FINISHED, STATUSES, Event, ListInfo, Status, Task
from punchlist.core.needs import Needs
from punchlist.core.rows import Relation
from punchlist.core.runs import RunRecord
from punchlist.lists.context import ListContext, OpenStore, person
from punchlist.lists.needs import current_run, needs_you, over_failed_subtasks
from punchlist.lists.snapshot import Snapshot, reading
from punchlist.store.pages import SelectedRows, Selection, history_marks

_LINKS: tuple[Relation, ...] = ("blockers", "dependents", "parent", "subtasks")


class Page(NamedTuple):
    tasks: list[Task]
    total: int  # How many match, on this page or another.


def page(
    snapshot: Snapshot,
    offset: int,
    limit: int,
    *,
    statuses: Sequence[Status],
    ready: bool,
    archived: bool,
    search: str,
) -> Page:
    selection = Selection(sorted(set(statuses)), ready, archived)
    rows = SelectedRows(snapshot.tx, snapshot.list_id, selection)
    if not search.strip():
        counts = snapshot.info.counts
        counted = sum(getattr(counts, status) for status in selection.statuses or STATUSES)
        total = rows.count() if ready or archived else counted
        return Page(snapshot.page(rows.ids(offset, limit)), total)
    ids = rows.matching(search)
    return Page(snapshot.page(ids[offset : offset + limit]), len(ids))


def flags(snapshot: Snapshot, tasks: Sequence[Task]) -> dict[int, list[str]]:
    """What is so of these tasks, though their own fields don't show it."""
    found: dict[int, list[str]] = {}
    allowed = snapshot.ctx.settings["allow_commands"]
    for task in tasks:
        for field in unapproved(task, allowed):
            found.setdefault(task.id, []).append(f"{field}_unapproved")
        if task.objection:
            found.setdefault(task.id, []).append("objection")
    checked = [task.id for task in tasks if task.is_open and task.check]
    for task_id, last in snapshot.last_checks(checked).items():
        if not last.passed:
            found.setdefault(task_id, []).append("check_failed")
    for task_id in over_failed_subtasks(snapshot, tasks):
        found.setdefault(task_id, []).append("subtask_failed")
    return found


def finished_matching(snapshot: Snapshot, search: str) -> list[int]:
    return SelectedRows(snapshot.tx, snapshot.list_id, Selection(FINISHED)).matching(search)


def tasks_named(snapshot: Snapshot, event: Event) -> list[int]:
    """The tasks that an event's summary names, as opposed to any `#482` in text that it quotes."""
    if "output" in event.detail:  # A failed check, which made no revision.
        return [event.detail["task"]] if event.detail.get("task") else []
    numbers = {int(number) for number in re.findall(r"#(\d{1,15})\b", event.summary)}
    return snapshot.events.touched_among(event.revision, numbers)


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


class ListVersion(NamedTuple):
    mark: object  # It differs once the list's history has grown, or a run has moved on.
    info: ListInfo
    needs: Needs
    run: RunRecord | None

    @property
    def may_change_unseen(self) -> bool:
        """A runner that dies and a lease that lapses write nothing."""
        return bool(self.info.counts.in_progress or (self.run and self.run.is_live))


def list_versions(
    store: OpenStore, known: Mapping[str, ListVersion], *, recheck: bool = False
) -> dict[str, ListVersion]:
    """Every list by name. Those that are still as `known` aren't read again."""
    versions = {}
    with reading(ListContext(store, None, person())) as snapshot:
        for name, mark in history_marks(snapshot.tx).items():
            old = known.get(name)
            if old and old.mark == mark and not (recheck and old.may_change_unseen):
                versions[name] = old
            elif (one := snapshot.other(name)).info.revision:
                versions[name] = ListVersion(mark, one.info, needs_you(one), current_run(one))
    return versions
