"""What needs the person: each kind of need, how it is worded, and what to do about it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from punchlist.core.commands import unapproved
from punchlist.core.model import EARLIER_WORK, WHOLE_LIST, Task
from punchlist.core.text import command_line, one_line, sanitize

Kind = Literal[
    "run", "question", "failure", "doubt", "objection", "stale",
    "approval", "runner_died", "no_agent", "removed",
]  # fmt: skip
# In the order in which views show them.
HEADINGS: Mapping[Kind, str] = {
    "run": "run stopped",
    "question": "question",
    "failure": "failed",
    "doubt": "doubt",
    "objection": "objection",
    "stale": "stale",
    "approval": "to approve",
    "runner_died": "runner died",
    "no_agent": "no agent",
    "removed": "removed",
}


class Need(NamedTuple):
    kind: Kind
    task: int | None  # None for a run.
    title: str  # The task's text, on one line.
    detail: str  # The question, cause or findings, whole.
    advice: str  # What to do next.
    revision: int | None = None  # For a removed task, the change that removed it.

    @property
    def subject(self) -> str:
        return self.title if self.task is None else f"#{self.task} {self.title}"

    @property
    def text(self) -> str:
        return f"{self.subject}: {self.detail}\n{self.advice}"

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "text": self.text}


class Needs(NamedTuple):
    items: Sequence[Need] = ()
    has_more: bool = False  # There are more of some kind than were asked for.

    def summary(self) -> str:
        """Such as `3 need you`, or nothing."""
        count = f"{len(self.items):,}{'+' if self.has_more else ''}"
        return f"{count} {'needs' if count == '1' else 'need'} you" if self.items else ""

    def brief(self, named: int = 5) -> str:
        """Such as `3 need you: run stopped, question #8, doubt #3`, or nothing."""
        names = [f"{HEADINGS[n.kind]}{f' #{n.task}' if n.task else ''}" for n in self.items[:named]]
        more = ", …" if len(self.items) > named else ""
        return f"{self.summary()}: {', '.join(names)}{more}" if names else ""

    def to_dict(self) -> dict[str, Any]:
        return {"needs_you": [need.to_dict() for need in self.items], "more_needs": self.has_more}


class Removal(NamedTuple):
    """A model took a person's open task off the list."""

    task: int
    revision: int
    how: Literal["deleted", "archived", "cancelled"]
    actor: str
    content: str
    reason: str | None


def in_order(needs: Iterable[Need]) -> list[Need]:
    kinds = list(HEADINGS)
    return sorted(needs, key=lambda need: (kinds.index(need.kind), need.task or 0))


def of_task(task: Task, list_name: str, allow_commands: Sequence[str]) -> list[Need]:
    """The needs that a task's own fields show."""
    if task.archived:
        return []
    found = []
    if need := _of_outcome(task, list_name):
        found.append(need)
    if task.is_open and (fields := unapproved(task, allow_commands)):
        commands = "\n".join(f"{field}: {getattr(task, field)}" for field in fields)
        advice = f"Read it, then let it run: {command_line(f'approve {task.id}', list_name)}"
        found.append(_about(task, "approval", commands, advice))
    return found


def _of_outcome(task: Task, list_name: str) -> Need | None:
    def command(verb: str, argument: str = "") -> str:
        return command_line(f"{verb} {task.id} {argument}".rstrip(), list_name)

    findings = "\n".join(task.findings)
    or_send_back = f"or send it back: {command('answer', 'TEXT')}"
    if task.stale:
        advice = f"Mend it and run {command('verify')}, {or_send_back}"
        return _about(task, "stale", findings or "Its check no longer passes.", advice)
    advice = f"{before_accepting(task, command('diff'))} {command('accept')}, {or_send_back}"
    if task.has_doubt:
        return _about(task, "doubt", findings or f"It is {task.proof}.", advice)
    if task.objection:
        return _about(task, "objection", task.objection, advice)
    reason = task.reason or "No reason was given."
    if task.status == "waiting":
        return _about(task, "question", reason, f"Answer it: {command('answer', 'TEXT')}")
    if task.status == "failed":
        advice = f"Send it back: {command('answer', 'TEXT')}, or give it up: {command('cancel')}"
        return _about(task, "failure", reason, advice)
    return None


def before_accepting(task: Task, diff_command: str) -> str:
    """How advice to accept a task begins. Its diff is named only if that shows the cause."""
    if any(finding.startswith(WHOLE_LIST) for finding in task.findings):
        return "Any of the list's tasks may have done this. If it is right,"
    if any(finding.startswith(EARLIER_WORK) for finding in task.findings):
        return "Read the diff of each task that is named, then"
    return "If that is right," if task.proof == "unchanged" else f"Read {diff_command}, then"


def of_stopped_run(cause: str, list_name: str) -> Need:
    detail = f"{cause[:1].upper()}{cause[1:].rstrip('.')}."
    advice = f"When the cause is gone, go on: {command_line('run', list_name)}"
    return Need("run", None, "The run stopped early", sanitize(detail), advice)


def of_abandoned_task(task: Task, list_name: str) -> Need:
    detail = "It was in progress, but nothing is working on it any more."
    advice = f"The next run takes it up again: {command_line('run', list_name)}"
    return _about(task, "runner_died", detail, advice)


def of_task_without_agent(task: Task, list_name: str) -> Need:
    detail = "It has no run command, and the last run had no agent for it."
    advice = f"Do it yourself, or name an agent: {command_line('run --agent NAME', list_name)}"
    return _about(task, "no_agent", detail, advice)


def of_removal(removal: Removal, list_name: str) -> Need:
    task_id, revision, how, actor, content, reason = removal
    detail = f"You added it, and a model ({one_line(actor, 60)}) {how} it"
    back = f"undo {revision}" if how == "deleted" else f"reopen {task_id}"
    advice = (
        f"Bring it back: {command_line(back, list_name)}, "
        f"or let it go: {command_line(f'accept {task_id}', list_name)}"
    )
    detail += f": {sanitize(reason)}" if reason else "."
    return Need("removed", task_id, one_line(content), detail, advice, revision)


def _about(task: Task, kind: Kind, detail: str, advice: str) -> Need:
    return Need(kind, task.id, one_line(task.content), sanitize(detail), advice)
