"""One attempt at a task, as its supervisor holds it in memory."""

import os
import threading
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, Literal, NamedTuple, TypeVar

from punchlist.core.errors import Refused
from punchlist.core.model import Grade, Task
from punchlist.core.owners import Hold
from punchlist.core.runs import Attempt, KeptWork, Usage
from punchlist.process.cancellation import Cancellation
from punchlist.process.child import Child
from punchlist.process.clock import clock
from punchlist.process.output import LogFile
from punchlist.process.tree import GRACE_SECONDS

T = TypeVar("T")
Outcome = Literal[
    "completed",
    "waiting",
    "failed",
    "retry",  # It failed, and is tried again after a back-off.
    "conflict",  # Others' work got in its way. It is tried again at once, at no cost.
    "review",  # A reviewer sent it back. So is this.
    "returned",  # Its result is kept for whoever dispatched it.
    "interrupted",  # The run was ended.
    "stopped",  # The task was cancelled.
    "lost",  # Its supervisor died, or its lease ran out, or it was replaced.
    "limited",  # The agent met a limit or was logged out, which is no failure of the task.
    "paused",  # The agent failed on several tasks in a row, so the failure doesn't count.
]
_FRESH_STARTS = ("completed", "failed", "waiting", "paused", "stopped")


class AttemptEnd(NamedTuple):
    outcome: Outcome
    cause: str | None = None
    output: str = ""  # What went wrong, for the report and the next brief.
    result: str = ""  # What the work had to say, for later tasks.
    exit_code: int | None = None
    is_agent_error: bool = False  # The agent itself failed, whatever the task.
    idle_seconds: float = 0.0  # For its worker, before it claims a task again.
    proof: Grade | None = None  # With the next, what its check showed, where that is to be told.
    findings: tuple[str, ...] = ()


class Aborted(Exception):
    """Unwinds an attempt that must not go on."""

    def __init__(self, ending: AttemptEnd) -> None:
        self.ending = ending


class CheckObsolete(Exception):
    """Unwinds a check that assumed other work would be merged, once it won't be."""


def attempt_key(supervisor: str, task: Task) -> str:
    """Names an attempt's log, worktree and session, and marks its processes."""
    return f"{supervisor}-{task.id}-{task.attempt}"


class Job:
    def __init__(
        self, task: Task, hold: Hold, key: str, logs: str, earlier: Sequence[Attempt]
    ) -> None:
        self.task, self.hold, self.key = task, hold, key
        self.earlier = earlier  # The task's earlier attempts, the latest first.
        self.steps: Sequence[Task] = ()  # The rest of the task's group, for the same agent.
        self.log = LogFile(os.path.join(logs, f"{key}.log"))
        self.began = clock()
        self.variables: dict[str, str] = {}  # For all its commands.
        self.is_agents_work = False  # Then it is compared with the tree that it began from.
        self.agent_began = 0.0  # By the clock that dates files.
        self.is_working = True  # Until only checking and merging are left.
        self.is_reported = threading.Event()  # Whoever watches has been told how it ended.
        # For its record.
        self.usage_readers: list[Callable[[], Usage]] = []
        self.detail: dict[str, Any] = {}
        self.findings: list[str] = []  # For its task, should it complete.
        self.kept: KeptWork | None = None
        # For its supervisor.
        self.deadline = 0.0  # Past this, its lease may lapse, so nothing of it may run.
        self.lock = threading.Lock()  # Held while a child starts or its deadline moves.
        self.child: Child | None = None
        self.recorded: tuple[Child | None, Usage] = (None, Usage())  # What the store has.
        self.aborted = threading.Event()
        self.check_is_obsolete = False
        self._why = AttemptEnd("lost")
        self._cancellation = Cancellation()

    @property
    def usage(self) -> Usage:
        return Usage.total(read() for read in self.usage_readers)

    def in_this_round(self) -> list[Attempt]:
        """The attempts since the task last began afresh, as when a person reopened it."""
        return list(takewhile(lambda attempt: attempt.outcome not in _FRESH_STARTS, self.earlier))

    def count_of(self, outcome: Outcome) -> int:
        return sum(attempt.outcome == outcome for attempt in self.in_this_round())

    def abort(self, why: AttemptEnd, grace: float = GRACE_SECONDS) -> None:
        """End its child, without waiting for that, and let it start no other."""
        with self.lock:
            is_first = not self.aborted.is_set()
            if is_first:
                self._why = why
                self.aborted.set()
            if is_first or not grace:
                self._stop_children(grace)

    def abandon_check(self) -> None:
        with self.lock:
            self.check_is_obsolete = True
            self._stop_children(GRACE_SECONDS)

    def _stop_children(self, grace: float) -> None:
        self._cancellation.cancel()
        if self.child:
            threading.Thread(target=self.child.stop, args=(grace,), daemon=True).start()

    def cancellable(self, work: Callable[[], T]) -> T:
        """Do work that starts commands of its own, which must end when this job's do."""
        with self.lock:
            self.raise_if_aborted()
            self._cancellation = cancellation = Cancellation()
        try:
            return cancellation.run(work)
        except Refused:
            self.raise_if_aborted()
            raise

    def pause(self, seconds: float) -> None:
        self.aborted.wait(seconds)
        self.raise_if_aborted()

    def raise_if_aborted(self, exit_code: int | None = None) -> None:
        if self.aborted.is_set():
            raise Aborted(self._why._replace(exit_code=exit_code))
        if self.check_is_obsolete:
            raise CheckObsolete
