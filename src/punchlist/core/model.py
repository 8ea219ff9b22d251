"""The records that everything else passes around.

They are named tuples because `dataclasses` would add half again to the program's start-up time.
"""

from collections.abc import Iterable, Mapping
from itertools import compress
from operator import ne
from typing import Any, Final, Literal, NamedTuple

from punchlist.core.text import one_line, timestamp

Status = Literal["pending", "in_progress", "waiting", "completed", "failed", "cancelled"]
Priority = Literal["high", "medium", "low"]
ListStatus = Literal["active", "paused", "done", "failed", "cancelled"]
Grade = Literal["proven", "passed", "unchanged", "doubtful"]
EventKind = Literal["person", "model", "runner"]

OPEN: Final[tuple[Status, ...]] = ("pending", "in_progress", "waiting")
FINISHED: Final[tuple[Status, ...]] = ("completed", "failed", "cancelled")
STATUSES: Final = OPEN + FINISHED
PRIORITIES: Final[tuple[Priority, ...]] = ("high", "medium", "low")
LIST_STATUSES: Final[tuple[ListStatus, ...]] = ("active", "paused", "done", "failed", "cancelled")
GRADES: Final[tuple[Grade, ...]] = ("proven", "passed", "unchanged", "doubtful")
# How a finding begins until a person overrules it. The index `tasks_in_question` spells it too.
OBJECTION: Final = "the reviewer still objects: "
WHOLE_LIST: Final = "over the whole list: "  # Begins a doubt that may be another task's doing.
EARLIER_WORK: Final = "from earlier work on "  # Begins a doubt that names such tasks.


class Note(NamedTuple):
    at: float
    by: str
    text: str

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "at": timestamp(self.at)}


class Task(NamedTuple):
    """A task as it stood when it was read. Times are seconds since the epoch."""

    id: int
    content: str
    status: Status = "pending"
    priority: Priority = "medium"
    active_form: str | None = None
    description: str | None = None
    reason: str | None = None
    after: tuple[int, ...] = ()
    parent: int | None = None
    acceptance: str | None = None
    check: str | None = None
    run: str | None = None
    evidence: str | None = None
    verified: bool = False  # Follows from `proof` and `stale`: set all of them through `graded`.
    proof: Grade | None = None
    findings: tuple[str, ...] = ()
    stale: bool = False  # Its check failed when `verify` last ran it.
    owner: str | None = None
    attempt: int = 0
    pinned: bool = False
    metadata: Mapping[str, Any] = {}
    notes: tuple[Note, ...] = ()
    position: int = 0
    uid: str = ""
    archived: bool = False
    created_at: float = 0.0
    updated_at: float = 0.0
    started_at: float | None = None
    finished_at: float | None = None
    by_person: bool = False
    check_approved: bool = False
    run_approved: bool = False
    assigned_by: str | None = None  # The model that chose `owner`, and so may act under that name.
    lease_until: float | None = None
    # Derived, never set. `blocked_by` includes what the task's ancestors are blocked by.
    ready: bool = False
    blocked_by: tuple[int, ...] = ()
    blocks: tuple[int, ...] = ()
    has_open_subtasks: bool = False

    @property
    def is_open(self) -> bool:
        return self.status in OPEN and not self.archived

    @property
    def has_doubt(self) -> bool:
        """Whether its check passed, but the pass shows nothing."""
        return self.proof in ("doubtful", "unchanged")

    @property
    def objection(self) -> str | None:
        """The finding in which a reviewer objects to the work, unless a person has overruled it."""
        return next((text for text in self.findings if text.startswith(OBJECTION)), None)

    @property
    def is_in_question(self) -> bool:
        """Whether a doubt, a stale check or a reviewer's objection awaits a person."""
        return self.has_doubt or self.stale or self.objection is not None

    def to_dict(self) -> dict[str, Any]:
        """The task as JSON data, as `--json` prints it."""
        data = self._asdict()
        del data["assigned_by"], data["has_open_subtasks"]
        for key in ("after", "blocked_by", "blocks", "findings"):
            data[key] = list(data[key])
        for key in ("created_at", "updated_at", "started_at", "finished_at", "lease_until"):
            data[key] = None if data[key] is None else timestamp(data[key])
        data["notes"] = [note.to_dict() for note in self.notes]
        return data


STORED_FIELDS: Final = Task._fields[: Task._fields.index("ready")]


def changed_fields(old: Task, new: Task) -> list[str]:
    return list(compress(STORED_FIELDS, map(ne, old, new)))


def graded(
    proof: Grade | None, findings: Iterable[str] = (), *, stale: bool = False
) -> dict[str, Any]:
    """The fields that say what a task's check showed."""
    verified = proof in ("proven", "passed") and not stale
    return {"verified": verified, "proof": proof, "findings": tuple(findings), "stale": stale}


def awaits_approval(task: Task) -> bool:
    return bool((task.check and not task.check_approved) or (task.run and not task.run_approved))


def label(task: Task, width: int = 200) -> str:
    """How an answer names a task: `#3 Run the tests`."""
    return f"#{task.id} {one_line(task.content, width)}"


class Counts(NamedTuple):
    """How many tasks a list has of each kind, archived ones aside."""

    pending: int = 0
    in_progress: int = 0
    waiting: int = 0
    completed: int = 0
    failed: int = 0
    cancelled: int = 0
    verified: int = 0

    @property
    def open(self) -> int:
        return self.pending + self.in_progress + self.waiting

    @property
    def total(self) -> int:
        return self.open + self.completed + self.failed + self.cancelled


class ListInfo(NamedTuple):
    """A list without its tasks. One that has never been written has revision 0."""

    name: str
    goal: str | None = None
    goal_by_person: bool = False
    status: ListStatus = "active"
    metadata: Mapping[str, Any] = {}
    strict: bool | None = None  # None leaves it to the settings, as does the next.
    require_evidence: bool | None = None
    revision: int = 0
    last_id: int = 0
    foreign_revision: int = 0  # History up to here came with a copied store.
    session: str | None = None  # The session that it was made for.
    parent: str | None = None  # The list that a subagent's list is shown under.
    created_at: float = 0.0
    updated_at: float = 0.0
    notes: tuple[Note, ...] = ()  # Decisions and constraints, which belong to no task.
    counts: Counts = Counts()

    def to_dict(self) -> dict[str, Any]:
        """The list as JSON data, as `lists --json` prints it."""
        return {
            "name": self.name,
            "goal": self.goal,
            "notes": [note.to_dict() for note in self.notes],
            "status": self.status,
            "revision": self.revision,
            "parent": self.parent,
            "updated_at": timestamp(self.updated_at),
            "total": self.counts.total,
            "open": self.counts.open,
            **self.counts._asdict(),
        }


class Actor(NamedTuple):
    """Who makes a change. `name` is also the owner of the tasks that it starts."""

    name: str
    kind: Literal["person", "model"] = "person"
    session: str | None = None
    parent: str | None = None  # For a subagent, its parent's name.
    remote: bool = False  # It came over HTTP, so its commands await approval.
    logged_as: tuple[str, EventKind] | None = None  # A runner or agent that has this one's rights.

    @property
    def author(self) -> tuple[str, EventKind]:
        """The name and kind that events and notes carry."""
        return self.logged_as or (self.name, self.kind)

    @property
    def is_person(self) -> bool:
        return self.kind == "person"


class Event(NamedTuple):
    """One entry in a list's history. A failed check or a pause shares the revision before it."""

    revision: int
    at: float
    actor: str
    kind: EventKind
    session: str | None
    action: str
    summary: str
    detail: Mapping[str, Any] = {}

    def to_dict(self) -> dict[str, Any]:
        """The event as JSON data, as `log --json` prints it."""
        data = self._asdict()
        del data["detail"]
        return {**data, "at": timestamp(self.at)}


class RuleSettings(NamedTuple):
    """The settings that the rules consult."""

    strict: bool = False
    require_evidence: bool = False
    sign_off: str | None = None
    allow_commands: tuple[str, ...] = ()
    has_verifier: bool = False
    waits_on_doubt: bool = False
