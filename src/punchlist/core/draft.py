"""One call's change to one list, while it is being decided.

The verbs in `editing`, `lifecycle` and their neighbours all write through `Draft.put`, so pins,
counts and readiness hold whichever verb was used. A refusal abandons the whole draft,
unless the caller made a `savepoint`.
"""

from collections.abc import Collection, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from punchlist.core import values
from punchlist.core.authority import guard_pinned, require_person, with_doubt_kept
from punchlist.core.checks import CheckResults
from punchlist.core.errors import Refused, no_such_task
from punchlist.core.graph import StoredGraph
from punchlist.core.model import OPEN, STORED_FIELDS, Actor, Counts, ListInfo, RuleSettings, Task
from punchlist.core.readiness import readiness, settle, unsettled_by
from punchlist.core.rows import History, Revised, Rows

if TYPE_CHECKING:
    from punchlist.core.needs import Removal

_STORED = len(STORED_FIELDS)
_COUNTED_AT = {name: at for at, name in enumerate(Counts._fields)}


class Effects:
    """What a call did, for its answer and its event. Only JSON values, so that it can be kept."""

    def __init__(self, **kept: Any) -> None:
        self.added: list[int] = []
        self.started: list[int] = []  # Chosen by id, where `claimed` were handed out.
        self.claimed: list[int] = []
        self.completed: list[int] = []
        self.unblocked: list[int] = []
        self.stuck: list[int] = []
        self.dropped: list[int] = []  # Open tasks that a whole-list write left out.
        self.warnings: list[str] = []
        self.signed_off = ""  # What the sign-off showed, if it ran and passed.
        self.forced = False
        self.paused = False
        self.undoes: int | None = None
        self.__dict__.update(kept)

    def copy(self) -> "Effects":
        return Effects(**{k: v[:] if isinstance(v, list) else v for k, v in vars(self).items()})


class Draft:
    def __init__(
        self,
        rows: Rows,
        history: History,
        info: ListInfo,
        actor: Actor,
        policy: RuleSettings,
        *,
        now: float,
        nonce: str,
        checks: CheckResults,
    ) -> None:
        self.rows, self.history = rows, history
        self.found, self.info = info, info
        self.actor, self.policy = actor, policy
        self.now, self.nonce, self.checks = now, nonce, checks
        self.effects = Effects()
        self.revised: dict[int, Revised] = {}
        self.first_claim: int | None = None  # Claimed by an owner that had no task in progress.
        self.removals: Sequence[Removal] = ()  # Set when the draft is recorded.
        self._read: dict[int, Task] = {}

    @property
    def revision(self) -> int:
        """The revision that the list will be at, once this draft is written."""
        return self.found.revision + bool(self.revised or self.info != self.found)

    @property
    def involves_removal(self) -> bool:
        """Whether a person's task that it changes is, or was, deleted, archived or cancelled."""
        return any(
            task is None or task.archived or task.status == "cancelled"
            for task_id, (old, new) in self.revised.items()
            if task_id <= self.found.last_id and (known := old or new) and known.by_person
            for task in (old, new)
        )

    def get(self, task_id: values.TaskId) -> Task:
        number = values.task_id(task_id)
        return self._read.get(number) or self.get_all([number])[0]

    def get_all(self, ids: Sequence[int]) -> list[Task]:
        found = self.find(ids)
        for task_id in ids:
            if task_id not in found:
                raise no_such_task(task_id)
        return [found[task_id] for task_id in ids]

    def find(self, ids: Collection[int]) -> dict[int, Task]:
        """Those of the tasks that exist."""
        unread = [i for i in ids if i not in self._read and i <= self.info.last_id]
        self.remember(self.rows.tasks(unread) if unread else ())
        return {task_id: self._read[task_id] for task_id in ids if task_id in self._read}

    def remember(self, tasks: Iterable[Task]) -> None:
        """Spare a second reading of tasks that a query just returned."""
        self._read.update((task.id, task) for task in tasks)

    def open_among(self, ids: Collection[int]) -> set[int]:
        facts = self.rows.readiness_facts(ids)
        return {task.id for task in facts if task.status in OPEN and not task.archived}

    def graph(self) -> StoredGraph:
        return StoredGraph(self.rows)

    def warn(self, warning: str) -> None:
        if warning not in self.effects.warnings[-20:]:  # An import may have thousands.
            self.effects.warnings.append(warning)

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """A refusal inside the block takes back what the block did, and is raised again."""
        info, effects, revised = self.info, self.effects.copy(), self.revised.copy()
        wanted = len(self.checks.wanted)
        self.rows.set_savepoint()
        try:
            yield
        except Refused:
            self.rows.end_savepoint(roll_back=True)
            self.info, self.effects, self.revised = info, effects, revised
            del self.checks.wanted[wanted:]
            self._read.clear()
            raise
        self.rows.end_savepoint(roll_back=False)

    @contextmanager
    def leniently(self) -> Iterator[None]:
        """A refusal inside the block changes nothing, and becomes a warning."""
        try:
            with self.savepoint():
                yield
        except Refused as refusal:
            self.warn(str(refusal))

    def put(
        self, tasks: Sequence[Task], *, deleting: Sequence[int] = (), dated: Container[int] = ()
    ) -> None:
        """Write the tasks' stored fields as given. Their derived fields are worked out here.

        New tasks, and those in `dated`, keep the `updated_at` that they bring from a file.
        """
        ids = [*(task.id for task in tasks), *deleting]
        current = self.find(ids)
        revised: list[Revised] = [(current[task_id], None) for task_id in deleting]
        for task in tasks:
            old = current.get(task.id)
            task = with_doubt_kept(self.actor, old, task)
            if old is None or old[:_STORED] != task[:_STORED]:
                revised.append((old, self._stamped(old, task, task.id in dated)))
        if not revised:
            return
        if not self.actor.is_person:
            for old, new in revised:
                if old and old.pinned:
                    guard_pinned(old, new)
                elif new and new.pinned:
                    require_person(self.actor, "pin a task")
        self.rows.save(revised)
        self._account_for(revised, max(ids))

    def _stamped(self, old: Task | None, new: Task, dated: bool) -> Task:
        known = old or Task(new.id, new.content)
        blocked_by, has_open_subtasks = known.blocked_by, known.has_open_subtasks
        return new._replace(
            updated_at=new.updated_at if new.updated_at and (dated or not old) else self.now,
            ready=readiness(new.status, new.archived, bool(blocked_by), has_open_subtasks).ready,
            blocked_by=blocked_by,
            blocks=known.blocks,
            has_open_subtasks=has_open_subtasks,
        )

    def _account_for(self, revised: list[Revised], highest_id: int) -> None:
        counts = list(self.info.counts)
        unsettled: set[int] = set()
        edges_went = False
        for old, new in revised:
            for task, step in ((old, -1), (new, 1)):
                if task and not task.archived:
                    counts[_COUNTED_AT[task.status]] += step
                    counts[_COUNTED_AT["verified"]] += step * task.verified
            if new:
                self._read[new.id] = new
                self.revised[new.id] = (self.revised.get(new.id, (old,))[0], new)
            elif old:
                edges_went = True
                self.revised[old.id] = (self.revised.get(old.id, (old,))[0], None)
            unsettled |= unsettled_by((old, new))
        self.info = self.info._replace(
            counts=Counts._make(counts), last_id=max(self.info.last_id, highest_id)
        )
        if unsettled or edges_went:
            self.effects.unblocked += settle(self.rows, unsettled)
            self._read.clear()
