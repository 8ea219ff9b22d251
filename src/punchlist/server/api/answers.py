"""What answers hold, for the OpenAPI description. The records in `core` write the JSON itself."""

from datetime import datetime
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from punchlist.core.model import EventKind, Grade, ListStatus, Priority, Status
from punchlist.core.needs import Kind


class _Answer(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Note(_Answer):
    at: datetime
    by: str
    text: str


class Task(_Answer):
    id: int
    content: str
    status: Status
    priority: Priority
    active_form: str | None
    description: str | None
    reason: str | None
    """Why it waits, failed or was cancelled."""
    after: list[int]
    """The tasks that must be completed first."""
    parent: int | None
    acceptance: str | None
    check: str | None
    run: str | None
    evidence: str | None
    verified: bool
    """True only if `proof` is `proven` or `passed`, and the task is not stale."""
    proof: Grade | None
    """What its check showed. Null if none ran."""
    findings: list[str]
    """What speaks for or against the work, each naming the test or line."""
    stale: bool
    """Its check failed when `verify` last ran it."""
    owner: str | None
    attempt: int
    """How many times it has been started."""
    pinned: bool
    metadata: dict[str, Any]
    notes: list[Note]
    position: int
    uid: str
    archived: bool
    created_at: datetime
    updated_at: datetime
    started_at: datetime | None
    finished_at: datetime | None
    by_person: bool
    check_approved: bool
    run_approved: bool
    lease_until: datetime | None
    ready: bool
    blocked_by: list[int]
    blocks: list[int]


class ListInfo(_Answer):
    name: str
    goal: str | None
    notes: list[Note]
    """Decisions and constraints for the whole list."""
    status: ListStatus
    revision: int
    parent: str | None
    """The list that a subagent's list is shown under."""
    updated_at: datetime
    total: int
    open: int
    pending: int
    in_progress: int
    waiting: int
    completed: int
    failed: int
    cancelled: int
    verified: int


class Event(_Answer):
    revision: int
    at: datetime
    actor: str
    kind: EventKind
    session: str | None
    action: str
    summary: str
    output: str | None
    """For a failed check, the end of what it printed."""
    tasks: list[int]
    """The tasks that `summary` names. Any other `#N` in it is part of someone's text."""


class Lists(_Answer):
    lists: list[ListInfo]


class _AtRevision(_Answer):
    revision: int
    """The list's revision that this answer shows, for `expected_revision`."""


class _Flagged(_AtRevision):
    flags: dict[str, list[str]]
    """By task id: `check_unapproved`, `run_unapproved`, `check_failed`, `subtask_failed` and
    `objection`."""


class OneTask(_Flagged):
    task: Task


class Tasks(_Flagged):
    tasks: list[Task]


class Page(Tasks):
    total: int
    """How many tasks match, on this page or another."""


class Log(_AtRevision):
    events: list[Event]


class Change(_AtRevision):
    changed: bool
    """Whether this call made that revision, or found nothing to do."""
    task: Task | None
    """The task as the call left it. Null if the call was not about one, or none was free."""
    unblocked: list[int]
    """Tasks that became ready."""
    stuck: list[int]
    """Tasks that now wait for one that failed or was cancelled."""
    warnings: list[str]


class Need(_Answer):
    task: int | None
    kind: Kind
    text: str
    """The title, detail and advice together."""
    title: str
    detail: str
    """The question, cause or findings."""
    advice: str
    """What to do next, in a terminal."""
    revision: int | None
    """For a removed task, the change that removed it."""


class _Needs(_Answer):
    needs_you: list[Need]
    more_needs: bool
    """Whether some were left out, since there are over a hundred of their kind."""


class RunState(_Answer):
    state: Literal["running", "waiting", "finished", "stopped", "died"]
    cause: str | None
    """Why it stopped, or what it is waiting out."""
    resumes_at: datetime | None


class Needs(_Needs):
    run: RunState | None


class _Usage(_Answer):
    tokens: int
    cost: float | None
    """In US dollars, if the agent reported a price."""
    unpriced_tokens: int


class Run(RunState, _Usage):
    id: str
    options: dict[str, Any]
    started_at: datetime
    ended_at: datetime | None
    branch: str | None


class ChangeSize(_Answer):
    files: int
    added: int
    removed: int


class ReportedTask(_Usage):
    id: int
    content: str
    status: Status
    verified: bool
    proof: Grade | None
    stale: bool
    findings: list[str]
    attempt: int
    change: ChangeSize | None
    seconds: float | None
    why: str | None
    """Why it was not done."""


class KeptWork(_Answer):
    task: int
    text: str
    branch: str | None
    folder: str | None
    why: str | None


class Report(_Needs):
    run: Run | None
    done: list[ReportedTask]
    not_done: list[ReportedTask]
    kept_work: list[KeptWork]
    list: ListInfo


class Output(_Answer):
    output: str
    """The end of what the task's latest run printed. Empty if the server's machine has none."""
    running: bool
    cut: bool
    """Whether `limit` left the start out."""


class FileChange(_Answer):
    path: str
    added: int | None
    """Lines. Null, as is `removed`, for a file that is not text."""
    removed: int | None


class Diff(_Answer):
    patch: str
    files: list[FileChange]
    shared_with: list[int]
    """Other tasks that were worked on in the same folder meanwhile."""


class LastCheck(_Answer):
    command: str
    exit_code: int | None
    """Null if it ran out of time."""
    passed: bool
    attempt: int
    at: datetime
    seconds: float
    output: str
    cut: bool
    """Whether the start of the output was dropped."""


class Verification(_Answer):
    ok: bool
    """False if a task is stale or doubtful."""
    checked: list[int]
    stale: list[int]
    doubtful: list[int]
    unapproved: list[int]
    """Tasks whose checks could not be run."""
    findings: list[str]
    """What is worth a look in the list's whole change."""


class Problem(_Answer):
    code: str
    """What to act on. A message may change; a code does not."""
    message: str
    output: str = ""
    """For `check_failed` and `sign_off_failed`, the end of what the command printed."""


class Refusal(_Answer):
    """Nothing was changed."""

    error: Problem
