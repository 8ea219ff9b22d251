"""Bringing a file's plan into a list, for the first time or again."""

from collections import deque
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from punchlist.core import editing, values, whole_list
from punchlist.core.authority import with_authorship
from punchlist.core.commands import runnable
from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput
from punchlist.core.linking import Linker
from punchlist.core.model import FINISHED, STATUSES, Note, Task, changed_fields
from punchlist.core.plan import Entry, Plan
from punchlist.core.text import one_line, some_ids

_PROGRESS = ("status", "reason", "evidence", "owner", "started_at", "finished_at")


class Imported(NamedTuple):
    added: int
    updated: int
    unchanged: int
    archived: int


def import_plan(draft: Draft, plan: Plan, check: str | None = None) -> Imported:
    """Add the plan's new tasks and update its known ones. `check` is for those that have none."""
    for warning in plan.warnings:
        draft.warn(warning)
    check = values.text(check, "check")
    known = {task.id: task for task in draft.rows.listing(archived=True)}
    draft.remember(known.values())
    entries = [entry._replace(task=_cleaned(entry)) for entry in plan.entries]
    matches = _match(plan, entries, list(known.values()))
    fresh_ids = iter(range(draft.info.last_id + 1, draft.info.last_id + 1 + len(entries)))
    tasks = [
        _updated(draft, plan, old, entry.task, check)
        if old
        else _created(draft, plan, next(fresh_ids), entry.task, check)
        for entry, old in zip(entries, matches, strict=True)
    ]
    tasks = Linker(draft, plan, entries, tasks, known).linked()
    places = sorted(task.position for task in tasks)
    tasks = [task._replace(position=place) for task, place in zip(tasks, places, strict=True)]
    draft.put(tasks)
    added = [task.id for task in tasks if task.id not in known]
    draft.report.added += added
    updated = sum(task.id in known and _differs(known[task.id], task) for task in tasks)
    archived = _archive_omitted(draft, plan, known.keys() - {task.id for task in tasks})
    if plan.goal and not draft.info.goal:
        goal = values.text(plan.goal, "goal")
        draft.info = draft.info._replace(goal=goal, goal_by_person=draft.actor.is_person)
    return Imported(len(added), updated, len(tasks) - len(added) - updated, archived)


def _differs(old: Task, new: Task) -> bool:
    return bool(set(changed_fields(old, new)) - {"position"})


def _cleaned(entry: Entry) -> Task:
    task = entry.task
    try:
        settable = {name: getattr(task, name) for name in values.SETTABLE}
        return task._replace(
            **values.task_fields({**settable, "after": (), "parent": None}),
            status=values.choice(task.status, "status", STATUSES),
            reason=values.text(task.reason, "reason"),
            evidence=values.text(task.evidence, "evidence"),
            owner=values.name(task.owner, "owner") if task.owner else None,
            uid=values.name(task.uid, "uid") if task.uid else "",
            notes=tuple(
                Note(
                    note.at, values.name(note.by, "author"), values.required_text(note.text, "note")
                )
                for note in task.notes
            ),
        )
    except InvalidInput as error:
        raise InvalidInput(f"{entry.place}: {error}", error.code) from None


def _match(plan: Plan, entries: Sequence[Entry], known: list[Task]) -> list[Task | None]:
    """The known task that each entry updates: strongest identity first, duplicates in order."""
    matches: list[Task | None] = [None] * len(entries)
    if not known or not entries:
        return matches
    known.sort(key=lambda task: task.archived)
    theirs = {task.id: plan.identify(task) for task in known}
    ours = [plan.identify(entry.task) for entry in entries]
    for strength in range(len(ours[0])):
        taken = {task.id for task in matches if task}
        free: dict[Hashable, deque[Task]] = {}
        for task in known:
            if task.id not in taken and (identity := theirs[task.id][strength]) is not None:
                free.setdefault(identity, deque()).append(task)
        for index, identities in enumerate(ours):
            if matches[index] is None and (candidates := free.get(identities[strength])):
                matches[index] = candidates.popleft()
    return matches


def _created(draft: Draft, plan: Plan, task_id: int, given: Task, check: str | None) -> Task:
    blank = editing.new_task(draft, task_id)
    trusted = draft.actor.is_person and not draft.actor.remote
    task = given._replace(
        id=task_id,
        position=task_id,
        uid=given.uid or blank.uid,
        created_at=given.created_at or draft.now,
        finished_at=given.finished_at or (draft.now if given.status in FINISHED else None),
        by_person=blank.by_person,
        check=given.check or check,
        verified=given.verified and given.status == "completed" and trusted,
        check_approved=False,
        run_approved=False,
        assigned_by=None,
        lease_until=None,
    )
    return _authored(draft, plan, None, task, given)


def _authored(draft: Draft, plan: Plan, old: Task | None, task: Task, given: Task) -> Task:
    authored = with_authorship(draft.actor, old, task)
    if not plan.records_approval:
        return authored
    # Exporting and importing again must not approve what a model wrote.
    changes: dict[str, Any] = {}
    if given.check and given.check != (old and old.check) and not given.check_approved:
        changes.update(check_approved=False, pinned=task.pinned)
    if given.run != (old and old.run) and not given.run_approved:
        changes.update(run_approved=False)
    return authored._replace(**changes)


def _updated(draft: Draft, plan: Plan, old: Task, given: Task, check: str | None) -> Task:
    fields = {name: getattr(given, name) for name in plan.fields if name not in _PROGRESS}
    fields.pop("verified", None)
    # A file that loses a command must not quietly turn a checked task into an unchecked one.
    fields["check"] = fields.get("check") or old.check or check
    fields["metadata"] = {**old.metadata, **given.metadata}
    if "archived" not in fields and old.status != "completed":
        fields["archived"] = False
    task = _authored(draft, plan, old, old._replace(**fields), given)
    if old.check and task.check != old.check:
        draft.warn(f"#{old.id} has a new check: {one_line(task.check or '')}")
    if not _takes_progress(draft, plan, task, given):
        return task
    progress = {name: getattr(given, name) for name in _PROGRESS}
    progress["finished_at"] = given.finished_at or (draft.now if given.status in FINISHED else None)
    return task._replace(**progress, verified=False, assigned_by=None, lease_until=None)


def _takes_progress(draft: Draft, plan: Plan, task: Task, given: Task) -> bool:
    """Whether the file's status replaces the store's. A tick never stands in for a check."""
    if given.status == task.status or task.lease_until or task.archived:
        return False
    if "status" in plan.fields:
        if given.updated_at and given.updated_at <= task.updated_at:
            return False
    elif given.status != "completed":
        return False  # A checklist's empty box only means that nobody ticked it there.
    policy = draft.policy
    needs_proof = (
        runnable(task, "check", policy)
        or (task.check and task.pinned)
        or policy.require_evidence
        or policy.sign_off
    )
    if not draft.actor.is_person or (given.status == "completed" and needs_proof):
        draft.warn(
            f"#{task.id} stays {task.status}: the file's word doesn't make it {given.status}."
        )
        return False
    return True


def _archive_omitted(draft: Draft, plan: Plan, omitted: set[int]) -> int:
    if plan.owns is None:
        return 0
    gone = [
        task
        for task in draft.get_all(sorted(omitted))
        if plan.owns(task) and not task.archived and task.status in ("pending", "waiting", "failed")
    ]
    gone = whole_list.droppable(draft, gone, persons_too=draft.actor.is_person)
    whole_list.archive(draft, gone)
    if gone:
        draft.warn(f"No longer in the file, so archived: {some_ids(task.id for task in gone)}.")
    return len(gone)
