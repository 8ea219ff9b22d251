"""edb-todo's task file.

edb's free `metadata` is the task's. Its other fields that we have no place for are in
`metadata["edb"]`, under edb's names.
"""

import json
from collections.abc import Collection, Iterable, Sequence
from typing import Any

from punchlist.core import origin, values
from punchlist.core.merging import milliseconds
from punchlist.core.model import ListInfo, Task
from punchlist.core.plan import Entry, Identities, Plan
from punchlist.formats.records import Record, with_unique_keys

_KEY = "edb"
_GROUP_EDGES = "groupEdges"


def read(file: Record) -> Plan:
    next_id = file.whole("nextId")
    file.rest.pop("idempotency", None)  # Answers for retries, which end with edb's process.
    records = list(file.records("tasks"))
    blocks = [record.texts("blocks") for record in records]
    entries = _with_both_ends([_entry(record) for record in records], blocks)
    return Plan(
        with_unique_keys(_with_group_edges(entries)),
        identify=_identities,
        resemble=lambda task: (task.id if task.uid or not task.created_at else None,),
        fields=("content", "description", "active_form", "priority"),
        info=ListInfo("", last_id=next_id - 1, metadata={_KEY: file.rest} if file.rest else {}),
    )


def _identities(task: Task) -> Identities:
    # Every file has a t1, and a task that was renumbered is still known by when it was made.
    made = milliseconds(task.created_at) or None
    return made and (made, task.content), made and (made, task.id), (task.id, task.content)


def _entry(record: Record) -> Entry:
    key, status = record.required("id"), record.status()
    after, parent = record.texts("blockedBy"), record.text("parentId")
    task = Task(
        values.as_id(key) or 0,
        record.title("content"),
        status,
        record.priority(),
        active_form=record.text("activeForm"),
        description=record.text("description"),
        reason=record.text("blockQuestion") if status == "waiting" else None,
        owner=record.text("owner"),
        created_at=record.time("createdAt") or 0.0,
        updated_at=record.time("updatedAt") or 0.0,
        started_at=record.time("startedAt"),
        finished_at=record.time("completedAt"),
    )
    metadata = record.record("metadata").rest
    if record.rest:
        metadata[_KEY] = record.rest
    task = task._replace(metadata=metadata)
    return record.entry(key, task, after=tuple(after), parent=parent, by_model=True)


def _with_both_ends(entries: list[Entry], blocks: list[list[str]]) -> list[Entry]:
    """edb writes an edge at both of its ends, and either is enough."""
    keys = {entry.key for entry in entries}
    blockers: dict[str, list[str]] = {}
    for at, (entry, dependents) in enumerate(zip(entries, blocks, strict=True)):
        for key in dependents:
            blockers.setdefault(key, []).append(entry.key)
        if lost := [key for key in dependents if key not in keys]:
            told = (f"it blocks {values.quoted(key)}, which isn't in the file." for key in lost)
            entries[at] = entry._replace(repairs=(*entry.repairs, *told))
    return [
        entry._replace(after=tuple(dict.fromkeys([*entry.after, *blockers.get(entry.key, ())])))
        for entry in entries
    ]


def _with_group_edges(entries: list[Entry]) -> Iterable[Entry]:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        if group := own(entry.task).get("groupId"):
            groups.setdefault(str(group), []).append(entry)
    for entry in entries:
        members = groups.get(str(own(entry.task).get("blockedByGroup") or ""), ())
        stated = {entry.key, *entry.after}
        if members := [member for member in members if member.key not in stated]:
            own(entry.task)[_GROUP_EDGES] = [member.task.id for member in members]
            entry = entry._replace(after=(*entry.after, *(member.key for member in members)))
        yield entry


def own(task: Task) -> dict[str, Any]:
    return origin.kept_by(task, _KEY)


def user_metadata(task: Task) -> dict[str, Any]:
    return {key: value for key, value in task.metadata.items() if key not in (_KEY, origin.KEY)}


def group_edges(task: Task) -> list[Any]:
    """The task's blockers that stand for a group, which edb doesn't list."""
    ids = own(task).get(_GROUP_EDGES)
    return ids if isinstance(ids, list) else []


def record(task: Task, hidden: Collection[int] = ()) -> dict[str, Any]:
    """One task as edb has it. `hidden` are tasks to leave out of its links."""

    def names(ids: Iterable[int]) -> list[str]:
        return [f"t{other}" for other in ids if other not in hidden]

    for_group = group_edges(task)
    finished = task.finished_at if task.status == "completed" else None
    fields = {
        "id": f"t{task.id}",
        "content": task.content,
        "description": task.description,
        "status": "blocked" if task.status == "waiting" else task.status,
        "priority": task.priority,
        "activeForm": task.active_form,
        "parentId": next(iter(names([task.parent] if task.parent else [])), None),
        "metadata": user_metadata(task),
        "blocks": names(task.blocks),
        "blockedBy": names(blocker for blocker in task.after if blocker not in for_group),
        "createdAt": milliseconds(task.created_at),
        "updatedAt": milliseconds(task.updated_at),
        "startedAt": task.started_at and milliseconds(task.started_at),
        "completedAt": finished and milliseconds(finished),
        "owner": task.owner,
        "blockQuestion": task.reason if task.status == "waiting" else None,
    }
    ours = {name: value for name, value in fields.items() if value is not None}
    return ours | {k: v for k, v in own(task).items() if k not in ours and k != _GROUP_EDGES}


def write(info: ListInfo, tasks: Sequence[Task]) -> str:
    by_id = {task.id: task for task in tasks}
    records = []
    for task in tasks:
        linked = (*task.after, *task.blocks, task.parent or task.id)
        hidden = {other for other in linked if other not in by_id}
        hidden.update(i for i in task.blocks if i in by_id and task.id in group_edges(by_id[i]))
        records.append(record(task, hidden))
    return json.dumps({"nextId": info.last_id + 1, "tasks": records}, indent=2, ensure_ascii=False)
