"""One entry of a plan as a task: new, or laid over the task that it stands for.

An agent can edit a plan file, so a file never removes a check or a pin, and never verifies a task
that the list already has.
"""

from collections.abc import Callable, Mapping
from typing import Any

from punchlist.core import editing, owners, values
from punchlist.core.authority import is_trusted, with_authorship
from punchlist.core.checks import shows_a_pass
from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput
from punchlist.core.model import FINISHED, STATUSES, Note, Task, graded
from punchlist.core.plans.origin import origin_of
from punchlist.core.plans.plan import Entry, Plan
from punchlist.core.text import one_line

_BLANK = Task(0, "")
_PERSONS_FIELDS = ("pinned", "archived")
_CLEANERS: Mapping[str, Callable[[Any, str], Any]] = {
    **{name: clean for name, clean in values.SETTABLE.items() if name not in ("after", "parent")},
    "status": lambda value, field: values.choice(value, field, STATUSES),
    "reason": values.text,
    "evidence": values.text,
    "owner": values.name,
    "uid": values.name,
    "notes": lambda notes, field: tuple(
        Note(
            note.at, values.name(note.by, "a note's author"), values.required_text(note.text, field)
        )
        for note in notes
    ),
}


def cleaned(entry: Entry) -> Entry:
    task = entry.task
    try:
        clean = {
            name: cleaner(value, name)
            for name, cleaner in _CLEANERS.items()
            if (value := getattr(task, name)) != getattr(_BLANK, name) or name == "content"
        }
    except InvalidInput as error:
        raise InvalidInput(f"{entry.place}: {error}", error.code) from None
    changes = {name: value for name, value in clean.items() if value != getattr(task, name)}
    return entry._replace(task=task._replace(**changes)) if changes else entry


def stated_fields(plan: Plan, given: Task) -> tuple[str, ...]:
    return tuple(
        name
        for name in plan.fields
        if name != "content" and getattr(given, name) != getattr(_BLANK, name)
    )


def created(draft: Draft, plan: Plan, entry: Entry, task_id: int, check: str | None) -> Task:
    given, actor = entry.task, draft.actor
    blank = editing.new_task(draft, task_id)
    is_doubted = given.proof == "doubtful" and given.status != "completed"
    believed = is_trusted(actor) and (is_doubted or shows_a_pass(given, given.check or check))
    task = given._replace(
        id=task_id,
        position=task_id,
        uid=given.uid or blank.uid,
        created_at=given.created_at or draft.now,
        updated_at=given.updated_at if actor.is_person else min(given.updated_at, draft.now),
        finished_at=_finished_at(draft, given),
        by_person=actor.is_person and not entry.by_model,
        pinned=actor.is_person and given.pinned,
        check=given.check or check,
        **(graded(given.proof, given.findings, stale=given.stale) if believed else graded(None)),
        check_approved=False,
        run_approved=False,
        assigned_by=None,
        lease_until=None,
    )
    if task.owner:
        task = owners.given_to(actor, task, task.owner)
    return _authored(draft, plan, entry, None, task)


def updated(draft: Draft, plan: Plan, entry: Entry, old: Task, check: str | None) -> Task:
    """The task with the file's fields. Its status and links are judged apart."""
    given, origin = entry.task, origin_of(old)
    spoken = {"content", *stated_fields(plan, given), *origin.fields}
    fields: dict[str, Any] = {
        name: getattr(given, name)
        for name in plan.fields
        if (plan.source is None or name in spoken)
        and (name not in _PERSONS_FIELDS or (draft.actor.is_person and not old.lease_until))
    }
    kept_check = None if check and old.check == origin.check else old.check
    fields["check"] = fields.get("check") or kept_check or check
    fields["pinned"] = fields.get("pinned") or old.pinned
    if plan.source is not None or "metadata" not in fields:
        fields["metadata"] = {**old.metadata, **given.metadata}
    if old.status not in ("completed", "cancelled") and plan.source is not None:
        fields.setdefault("archived", False)  # The file still asks for it.
    fields["attempt"] = old.attempt if old.lease_until else max(old.attempt, given.attempt)
    noted = {_same_note(note) for note in old.notes}
    fields["notes"] = (*old.notes, *(n for n in given.notes if _same_note(n) not in noted))
    return _authored(draft, plan, entry, old, old._replace(**fields))


def with_progress(draft: Draft, task: Task, given: Task) -> Task:
    """The task in the status that the file gives it."""
    moved = task._replace(
        status=given.status,
        reason=given.reason,
        evidence=given.evidence,
        **graded(None),
        started_at=given.started_at or (None if given.status == "pending" else task.started_at),
        finished_at=_finished_at(draft, given),
    )
    keeps_owner = given.status in FINISHED and not given.owner
    return moved if keeps_owner else owners.given_to(draft.actor, moved, given.owner)


def milliseconds(seconds: float) -> int:
    """As fine as a file holds a time."""
    return round(seconds * 1000)


def changes_to_mention(old: Task, new: Task) -> list[str]:
    told = [
        f"#{old.id} has a new {name}: {one_line(getattr(new, name))}"
        for name in ("check", "run")
        if getattr(old, name) and getattr(new, name) not in (None, getattr(old, name))
    ]
    if old.status == new.status == "completed" and old.content != new.content:
        told.append(f"#{old.id} was reworded, and stays completed.")
    return told


def _same_note(note: Note) -> tuple[int, str, str]:
    return milliseconds(note.at), note.by, note.text


def _finished_at(draft: Draft, given: Task) -> float | None:
    return (given.finished_at or draft.now) if given.status in FINISHED else None


def _authored(draft: Draft, plan: Plan, entry: Entry, old: Task | None, task: Task) -> Task:
    """Exporting and importing again must not approve what a model wrote."""
    authored, was = with_authorship(draft.actor, old, task), old or _BLANK
    if task.check != was.check and task.check == entry.task.check:
        if "check" in entry.unapproved:
            authored = authored._replace(check_approved=False, pinned=task.pinned)
        elif "pinned" in plan.fields and not old:
            authored = authored._replace(pinned=task.pinned)
    if task.run != was.run and "run" in entry.unapproved:
        authored = authored._replace(run_approved=False)
    return authored
