"""What a model may not do: move the goalposts, or take a person's decisions.

No message here tells a model of a person's overrides.
"""

from collections.abc import Container

from punchlist.core.errors import Refused
from punchlist.core.model import EARLIER_WORK, WHOLE_LIST, Actor, Task, changed_fields, graded

_WORKING_FIELDS = frozenset({
    "status", "reason", "evidence", "notes", "position", "attempt",
    "verified", "proof", "findings", "stale",
    "owner", "assigned_by", "lease_until", "started_at", "finished_at", "updated_at",
})  # fmt: skip
_MOVES_FROM = ("pending", "in_progress", "waiting", "failed")
_MOVES_TO = ("in_progress", "waiting", "completed")


def require_person(actor: Actor, deed: str) -> None:
    if not actor.is_person:
        raise Refused(f"Only a person can {deed}. Go on without it, or ask them.", "person_only")


def is_trusted(actor: Actor) -> bool:
    """Whether the commands that this actor writes may run unapproved."""
    return actor.is_person and not actor.remote


def with_approvals_of(task: Task, now: Task | None) -> Task:
    """A task from the past, with a command approved only if it still is, word for word."""
    now = now or Task(task.id, "")
    return task._replace(
        check_approved=task.check_approved and now.check_approved and task.check == now.check,
        run_approved=task.run_approved and now.run_approved and task.run == now.run,
    )


def guard_pinned(old: Task, new: Task | None) -> None:
    """Refuse a model's change to a pinned task, unless it starts, notes, waits or completes."""
    if new is None:
        raise pinned_refusal(old.id, "be deleted")
    if new.status != old.status and old.status not in _MOVES_FROM:
        raise Refused(
            f"#{old.id} is pinned and {old.status}, so only a person can reopen it. "
            "Add a new task for what is left.",
            "pinned",
        )
    if new.status != old.status and new.status not in _MOVES_TO:
        raise pinned_refusal(old.id, f"go from {old.status} to {new.status}")
    others = set(changed_fields(old, new)) - _WORKING_FIELDS
    if others == {"archived"} and old.status in ("completed", "cancelled"):
        return  # Its part is over, and the next job needs a clean list.
    if others:
        field = "blockers" if "after" in others else min(others)
        raise pinned_refusal(old.id, f"have its {field} changed")


def with_doubt_kept(actor: Actor, old: Task | None, new: Task) -> Task:
    """A model is rid of a doubt only by passing the same check again, without one.

    That says nothing of a doubt about other tasks' work, which therefore stays.
    """
    if actor.is_person or not (old and old.is_in_question):
        return new
    if new.check != old.check:
        require_person(actor, "change the check of a task that is in doubt")
    kept = [f for f in old.findings if not new.proof or f.startswith((EARLIER_WORK, WHOLE_LIST))]
    if old.proof != "doubtful" or (new.proof and not kept):
        return new
    findings = dict.fromkeys([*kept, *new.findings])
    return new._replace(**graded("doubtful", findings, stale=new.stale))


def pinned_refusal(task_id: int, change: str) -> Refused:
    return Refused(
        f"#{task_id} is pinned, so it can't {change}. "
        "Do it as it stands, or wait on it with the reason.",
        "pinned",
    )


def with_authorship(actor: Actor, old: Task | None, new: Task, named: Container[str] = ()) -> Task:
    """Approval follows a command's exact text, and a person's check pins its task.

    `named` are the fields that the caller wrote out: a person who restates a command approves it.
    """
    trusted = is_trusted(actor)
    restated = named if trusted else ()
    if new.run != (old.run if old else None) or "run" in restated:
        new = new._replace(run_approved=trusted and new.run is not None)
    replaced = new.check != (old.check if old else None)
    if replaced or ("check" in restated and not new.check_approved):
        given = new.check is not None
        pinned = new.pinned or (given and actor.is_person)
        new = new._replace(check_approved=trusted and given, pinned=pinned)
    if replaced and old and old.proof:
        new = new._replace(**graded(None))  # What passed was another check.
    return new
