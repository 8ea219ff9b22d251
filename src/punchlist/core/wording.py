"""How a list and a task read in plain text, for models and people alike."""

from collections.abc import Sequence

from punchlist.core.commands import Field, unapproved
from punchlist.core.model import Counts, Status, Task, label
from punchlist.core.text import join_ids, one_line, sanitize

BOXES: dict[Status, str] = {
    "pending": "[ ]",
    "in_progress": "[>]",
    "waiting": "[?]",
    "completed": "[x]",
    "failed": "[!]",
    "cancelled": "[-]",
}


def progress(counts: Counts) -> str:
    """`3/8 done`. What was given up on is named, so that it never passes for progress."""
    others = ((counts.failed, "failed"), (counts.cancelled, "cancelled"))
    named = [f"{count} {status}" for count, status in others if count]
    return ", ".join([f"{counts.completed}/{counts.total} done", *named])


def grade_word(task: Task) -> str:
    """One word for what a finished task's check showed. The normal grade reads `verified`."""
    if task.stale:
        return "stale"
    return "verified" if task.proof == "passed" else task.proof or "unverified"


def remarks(task: Task, viewer: str | None = None) -> list[str]:
    """What a reader should know of a task at a glance. Their own name is left out."""
    found = []
    if task.status in ("waiting", "failed", "cancelled"):
        found.append(task.status + (f": {one_line(task.reason, 120)}" if task.reason else ""))
    if task.proof or task.stale:
        found.append(grade_word(task))
    if task.archived:
        found.append("archived")
    if not task.is_open:
        return found
    if task.blocked_by:
        found.append(f"blocked by {join_ids(task.blocked_by)}")
    if task.owner not in (None, viewer) and task.status != "waiting":  # Nobody works on that.
        found.append(f"held by {one_line(task.owner or '', 40)}")
    if task.priority != "medium":
        found.append(task.priority)
    if task.pinned:
        found.append("pinned")
    return found


def task_line(task: Task, viewer: str | None = None, depth: int = 0) -> str:
    notes = "; ".join(remarks(task, viewer))
    return f"{'  ' * depth}{BOXES[task.status]} {label(task)}" + (f" ({notes})" if notes else "")


def details(task: Task, allow_commands: Sequence[str] = ()) -> list[tuple[str, str]]:
    """A task's fields that have something to say, as (name, sanitized text)."""

    def command(field: Field) -> str | None:
        text: str | None = getattr(task, field)
        return f"{text}  (unapproved)" if field in unapproved(task, allow_commands) else text

    proof = f" ({grade_word(task)})" if task.status == "completed" or task.proof else ""
    fields = {
        "content": task.content if label(task) != f"#{task.id} {task.content}" else None,
        "status": task.status + proof,
        "reason": task.reason,
        "priority": task.priority if task.priority != "medium" else None,
        "active form": task.active_form,
        "description": task.description,
        "acceptance": task.acceptance,
        "run": command("run"),
        "check": command("check"),
        "evidence": task.evidence,
        "findings": "\n".join(task.findings),
        "parent": task.parent and f"#{task.parent}",
        "after": join_ids(task.after),
        "blocked by": join_ids(task.blocked_by),
        "blocks": join_ids(task.blocks),
        "owner": task.owner,
        "attempt": task.attempt and str(task.attempt),
        "pinned": task.pinned and "yes",
        "archived": task.archived and "yes",
    }
    notes = [("note", f"{note.text} ({note.by})") for note in task.notes]
    return [(name, sanitize(str(text))) for name, text in [*fields.items(), *notes] if text]
