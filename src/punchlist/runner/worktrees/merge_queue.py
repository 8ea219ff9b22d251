"""A merge queue that checks speculatively, as Zuul's does.

Each change is merged on top of those ahead of it and checked at once, in its own worktree, on the
assumption that they will land. If one doesn't, those behind it start again without it. So the
branch moves only to a commit that was checked, and a failure counts only once all that it was
checked with has landed.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Protocol

from punchlist.core.checks import Unproven
from punchlist.runner.job import CheckObsolete, Job
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.worktree import MergeConflict

_POLL_SECONDS = 0.1


class QueuedChange(Protocol):
    def merge_onto(self, base: str) -> str:
        """The commit that would be the branch's tip. Raises `MergeConflict`."""

    def check(self) -> None:
        """Raises `Unproven` if that commit doesn't pass."""

    def land(self) -> bool:
        """Move the branch there and complete the task. False if the branch has moved on."""


class _QueueEntry:
    def __init__(self, job: Job, ahead: "_QueueEntry | None") -> None:
        self.job, self.ahead = job, ahead
        self.commit: str | None = None
        self.state: Literal["queued", "landed", "dropped"] = "queued"


class MergeQueue:
    """One runner's. Between runners, the branch's compare-and-swap decides."""

    def __init__(self, branch: IntegrationBranch) -> None:
        self._branch = branch
        self._entries: list[_QueueEntry] = []
        self._changed = threading.Condition()

    def submit(self, job: Job, change: QueuedChange) -> None:
        """Returns once the change has landed, or raises why it can't."""
        while True:
            with self._changed:
                entry = _QueueEntry(job, self._entries[-1] if self._entries else None)
                self._entries.append(entry)
            try:
                with suppress(CheckObsolete):
                    if self._attempt(entry, change):
                        return
            finally:
                self._leave(entry, "dropped")
                entry.ahead = None  # Else a night's entries would all be held in one chain.

    def _attempt(self, entry: _QueueEntry, change: QueuedChange) -> bool:
        job, ahead = entry.job, entry.ahead
        if ahead:
            self._wait(job, lambda: bool(ahead.commit))
        base = (ahead and ahead.commit) or self._branch.tip(job.pause)
        try:
            commit = change.merge_onto(base)
            with self._changed:
                entry.commit = commit
                self._changed.notify_all()
            change.check()
        except (Unproven, MergeConflict):
            self._leave(entry, "dropped")
            if self._all_land(job, ahead):
                raise
            return False
        if not self._all_land(job, ahead):
            return False
        with self._branch.repository.lock(self._branch.name, job.raise_if_aborted):
            if not change.land():
                return False
        self._leave(entry, "landed")
        return True

    def _all_land(self, job: Job, ahead: _QueueEntry | None) -> bool:
        if ahead:
            self._wait(job, lambda: ahead.state != "queued")
        return ahead is None or ahead.state == "landed"

    def _wait(self, job: Job, condition: Callable[[], bool]) -> None:
        with self._changed:
            while not condition():
                job.raise_if_aborted()
                self._changed.wait(_POLL_SECONDS)

    def _leave(self, entry: _QueueEntry, state: Literal["landed", "dropped"]) -> None:
        with self._changed:
            if entry.state == "queued":
                at = self._entries.index(entry)
                behind = self._entries[at + 1 :] if state == "dropped" else []
                del self._entries[at : at + 1 + len(behind)]
                entry.state = state
                for other in behind:
                    other.state = "dropped"
                    other.job.abandon_check()
                self._changed.notify_all()
            entry.job.check_is_obsolete = False
