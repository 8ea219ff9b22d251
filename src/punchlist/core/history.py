"""Recording a change, and reading the list as it stood before.

A revision keeps only the values that it replaced, so the past is the present with deltas applied.
"""

from collections.abc import Collection, Container, Iterable, Mapping
from typing import Any

from punchlist.core.draft import Draft
from punchlist.core.model import STORED_FIELDS, Event, ListInfo, Note, Task, changed_fields, label
from punchlist.core.readiness import readiness
from punchlist.core.rows import Delta, History, Revised, Rows
from punchlist.core.text import NAMED_AT_MOST, QUOTED_CHARACTERS, join_truncated, one_line
from punchlist.core.values import SETTABLE

LIST_FIELDS = (
    "goal",
    "goal_by_person",
    "status",
    "metadata",
    "strict",
    "require_evidence",
    "notes",
)
_ENTERED = {
    "pending": "reopened",
    "in_progress": "started",
    "waiting": "waiting on",
    "completed": "completed",
    "failed": "failed",
    "cancelled": "cancelled",
}


def record(draft: Draft, action: str) -> tuple[Event, list[Delta]] | None:
    """The event and deltas for what a draft changed, or None if it changed nothing."""
    revision = draft.found.revision + 1
    deltas = [
        Delta(revision, task_id, old and _replaced_values(old, new))
        for task_id, (old, new) in draft.revised.items()
        if old or new
    ]
    was, now = draft.found, draft.info
    before = {f: getattr(was, f) for f in LIST_FIELDS if getattr(was, f) != getattr(now, f)}
    if "notes" in before and now.notes[: len(was.notes)] == was.notes:
        before["notes"] = len(was.notes)  # As for a task's notes, below.
    if not deltas and not before:
        return None
    effects = draft.effects
    detail = {
        "list_before": before,
        "added": len(effects.added),
        "started": effects.started,
        "claimed": effects.claimed,
        "completed": effects.completed,
        "paused": effects.paused,
        "forced": effects.forced,
        "undoes": effects.undoes,
    }
    actor = draft.actor
    kept = {key: value for key, value in detail.items() if value}
    summary = _summary(draft, before)
    event = Event(revision, draft.now, *actor.author, actor.session, action, summary, kept)
    return event, deltas


def _replaced_values(old: Task, new: Task | None) -> dict[str, Any]:
    before = {
        name: getattr(old, name) for name in (changed_fields(old, new) if new else STORED_FIELDS)
    }
    if new and "notes" in before and new.notes[: len(old.notes)] == old.notes:
        before["notes"] = len(old.notes)  # Else every note would store all those before it again.
    return before


def _verbs(old: Task | None, new: Task | None, moved: Container[int]) -> list[str]:
    """All that happened to a task. `moved` are the tasks that a verb started or completed."""
    if new is None:
        return ["deleted"]
    if old is None:
        return ["added", _ENTERED[new.status]] if new.id in moved else ["added"]
    changed = changed_fields(old, new)
    approves = new.check_approved > old.check_approved or new.run_approved > old.run_approved
    happened = {
        "edited": bool(_edited_fields(old, new)),
        "approved": approves and (old.check, old.run) == (new.check, new.run),
        "noted": len(new.notes) > len(old.notes),
        _ENTERED[new.status]: "status" in changed or "attempt" in changed,
        "archived" if new.archived else "restored": "archived" in changed,
    }
    if verbs := [verb for verb, did in happened.items() if did]:
        return verbs
    if "findings" in changed:
        return [_regraded(old, new)]
    if set(changed) == {"position", "updated_at"}:
        return ["moved"]
    return ["reassigned" if "owner" in changed else "edited"]


def _regraded(old: Task, new: Task) -> str:
    if new.stale != old.stale:
        return "found stale" if new.stale else "found passing again"
    if new.proof == "doubtful":
        return "doubted"
    return "accepted" if old.has_doubt or (old.objection and not new.objection) else "graded"


def _edited_fields(old: Task, new: Task) -> list[str]:
    edited = [name for name in SETTABLE if getattr(old, name) != getattr(new, name)]
    # A pin that follows from a check is no edit of its own, and dialects keep state in metadata.
    implied = {"pinned"} if new.check_approved > old.check_approved else set()
    if old.status != new.status:
        implied.add("metadata")
    return [name for name in edited if name not in implied]


def _summary(draft: Draft, list_before: Mapping[str, Any]) -> str:
    effects = draft.effects
    moved = {*effects.started, *effects.claimed, *effects.completed}
    by_verb: dict[str, list[Revised]] = {}
    for old, new in filter(any, draft.revised.values()):
        for verb in _verbs(old, new, moved):
            by_verb.setdefault(verb, []).append((old, new))
    parts = [
        f"cleared the list's {name}"
        if (value := getattr(draft.info, name)) is None
        else f"set the list's {name} to {one_line(str(value), 120)}"
        for name in list_before
        if name not in ("goal_by_person", "metadata", "notes")
    ]
    if isinstance(list_before.get("notes"), int):
        parts.append(f"left a list note ({one_line(draft.info.notes[-1].text, QUOTED_CHARACTERS)})")
    elif "notes" in list_before:
        parts.append("changed the list notes")
    for verb, revised in by_verb.items():
        names = [_named(verb, old, new) for old, new in revised[:NAMED_AT_MOST]]
        parts.append(f"{verb} {join_truncated(names, len(revised))}")
    summary = "; ".join(parts) or "changed the list's metadata"
    if draft.effects.undoes:
        return f"undid revision {draft.effects.undoes}: {summary}"
    return f"{summary} (forced)" if draft.effects.forced else summary


def _named(verb: str, old: Task | None, new: Task | None) -> str:
    task = new or old
    assert task
    if verb == "noted":
        return f"{label(task, 60)} ({one_line(task.notes[-1].text, QUOTED_CHARACTERS)})"
    fields = _edited_fields(old, new) if old and new and verb == "edited" else []
    aside = ", ".join(fields) or one_line(task.reason or "", 80)
    return f"{label(task, 60)} ({aside})" if aside else label(task, 60)


def rewound(tasks: Iterable[Task], deltas: Iterable[Delta]) -> dict[int, Task]:
    """The tasks with these deltas applied, newest first. Derived fields are not kept up."""
    state = {task.id: task for task in tasks}
    for _, task_id, before in deltas:
        if before is None:
            state.pop(task_id, None)
            continue
        task = state.get(task_id) or Task(task_id, "")
        fields = dict(before)
        for name in fields.keys() & {"after", "findings"}:
            fields[name] = tuple(fields[name])
        if "verified" in fields and "proof" not in fields and "stale" not in fields:
            fields["proof"] = "passed" if fields["verified"] else None  # Written in format 1.
        if fields.get("notes") is not None:
            fields["notes"] = _notes_before(fields["notes"], task.notes)
        state[task_id] = task._replace(**fields)
    return state


def tasks_at(
    rows: Rows, history: History, revision: int, ids: Collection[int] | None = None
) -> dict[int, Task]:
    current = rows.listing(archived=True) if ids is None else rows.tasks(ids)
    return rewound(current, history.deltas_since(revision, ids))


def info_at(history: History, info: ListInfo, revision: int) -> ListInfo:
    """The list with its `LIST_FIELDS` as they stood at a revision."""
    for event in history.newest_first(revision):
        info = info_before(event, info)
    return info


def info_before(event: Event, info: ListInfo) -> ListInfo:
    """The list with the `LIST_FIELDS` that an event changed put back."""
    fields = dict(event.detail.get("list_before", {}))
    if "notes" in fields:
        fields["notes"] = _notes_before(fields["notes"], info.notes)
    return info._replace(**fields)


def _notes_before(kept: int | Iterable[Iterable[Any]], now: tuple[Note, ...]) -> tuple[Note, ...]:
    return now[:kept] if isinstance(kept, int) else tuple(map(Note._make, kept))


def list_at(rows: Rows, history: History, revision: int) -> list[Task]:
    """Every task as it stood at a revision, archived ones too, by position."""
    state = tasks_at(rows, history, revision)
    blocks: dict[int, list[int]] = {}
    for task_id in sorted(state):
        for blocker in state[task_id].after:
            blocks.setdefault(blocker, []).append(task_id)
    split = {task.parent for task in state.values() if task.is_open}

    def derived(task: Task) -> Task:
        line = [task]
        while parent := line[-1].parent:
            line.append(state[parent])
        unmet = sorted({i for t in line for i in t.after if state[i].status != "completed"})
        return task._replace(
            ready=readiness(task.status, task.archived, bool(unmet), task.id in split).ready,
            blocked_by=tuple(unmet),
            blocks=tuple(blocks.get(task.id, ())),
            has_open_subtasks=task.id in split,
        )

    return sorted(map(derived, state.values()), key=lambda task: (task.position, task.id))
