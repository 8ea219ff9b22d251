"""Where an attempt works. Without worktrees, that is the person's own folder."""

from typing import Protocol

from punchlist.core.errors import NotFound
from punchlist.core.text import encodable
from punchlist.runner.completion import Completer
from punchlist.runner.job import AttemptEnd, Job
from punchlist.runner.recorder import Finished
from punchlist.runner.review import Reviewer


class Workspace(Protocol):
    folder: str
    base: str | None  # The commit that the work starts from, if not simply what the folder holds.
    kept: str  # What the brief says of earlier attempts' work.

    def prepare(self, *, resume: bool) -> AttemptEnd | None:
        """With `resume`, earlier attempts' work is in it. Returns the result if no work is left."""

    def complete(self, completer: Completer, reviewer: Reviewer | None) -> Finished: ...

    def keep(self) -> None:
        """See that nothing which the attempt wrote is lost, and note on its job where that is."""

    def close(self) -> None: ...


class OwnFolder:
    def __init__(self, job: Job, folder: str) -> None:
        self._job, self.folder = job, folder
        self.base: str | None = None
        is_retry = job.earlier and job.earlier[0].outcome != "completed"
        self.kept = "Whatever it changed is still in this folder." if is_retry else ""

    def prepare(self, *, resume: bool) -> AttemptEnd | None:
        return None

    def complete(self, completer: Completer, reviewer: Reviewer | None) -> Finished:
        if reviewer and completer.ask():
            answer = completer.work.result
            reviewer.review(self._job, answer, self._diff(completer), self.folder, is_a_copy=False)
        return completer.record()

    def _diff(self, completer: Completer) -> str:
        from punchlist.lists import proof

        try:
            return encodable(proof.diff(completer.ctx, self._job.task.id).patch)
        except NotFound:
            return "There is no snapshot to compare with, so read the files."

    def keep(self) -> None:
        pass

    def close(self) -> None:
        pass
