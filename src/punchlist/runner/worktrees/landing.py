"""One task's commit on its way onto the integration branch."""

from collections.abc import Callable

from punchlist.core.checks import Unproven
from punchlist.runner.completion import Completer
from punchlist.runner.job import Aborted, AttemptEnd, Job
from punchlist.runner.recorder import Finished
from punchlist.runner.review import Reviewer
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.keeping import commit_message
from punchlist.runner.worktrees.merge_queue import MergeQueue
from punchlist.runner.worktrees.worktree import MergeConflict, Worktree


class Landing:
    def __init__(
        self,
        job: Job,
        branch: IntegrationBranch,
        worktree: Worktree,
        completer: Completer,
        work: str,
        before_moving: Callable[[str, str], None],
        counts_from: str | None = None,
    ) -> None:
        """`counts_from` is where the task's change began, if the branch has it already."""
        self._job, self._branch, self._worktree = job, branch, worktree
        self._counts_from = counts_from
        self._completer, self._work, self._before_moving = completer, work, before_moving
        self._base = self._candidate = ""
        self._tip = ""  # The candidate, or the commit on it that ticks the plan.
        self._finished: Finished | None = None
        self.merged: str | None = None  # The branch's tip, once the work is on it.

    def through(self, queue: MergeQueue, reviewer: Reviewer | None) -> Finished:
        try:
            if reviewer:
                self._review(reviewer)
            queue.submit(self._job, self)
        except MergeConflict as conflict:
            self._worktree.check_out(self._work)
            raise Aborted(AttemptEnd("conflict", conflict.cause, conflict.details)) from None
        except Unproven as failed:
            if failed.code != "check_failed" or not self._passes_alone():
                raise
            cause = "its check passed alone, but fails with the work merged meanwhile"
            raise Aborted(AttemptEnd("conflict", cause, failed.output)) from None
        assert self._finished
        return self._finished

    def _review(self, reviewer: Reviewer) -> None:
        """Outside the queue, since it takes minutes, and only for work that passes its check."""
        self.merge_onto(self._branch.tip(self._job.pause))
        if self._completer.ask():
            worktree, answer = self._worktree, self._completer.work.result
            diff = worktree.diff(self._base, self._candidate)
            reviewer.review(self._job, answer, diff, worktree.folder, is_a_copy=True)
            worktree.check_out(self._candidate)

    def _passes_alone(self) -> bool:
        if self._candidate == self._work:
            return False
        self.merge_onto(self._branch.git("merge-base", self._base, self._work))
        try:
            self._completer.ask()
        except Unproven as failed:
            return failed.code != "check_failed"
        return True

    def merge_onto(self, base: str) -> str:
        if base != self._base:
            self._base = ""
            message = commit_message(self._branch, self._job.task, "Merge: ")
            self._candidate = self._worktree.merge(base, self._work, message)
            self._tip = self._with_ticks(is_done=True)
            self._completer.start_over(self._counts_from or base)
            self._base = base
        return self._tip

    def _with_ticks(self, *, is_done: bool) -> str:
        """After the merge, so that ticks never conflict, and apart, so that they aren't work."""
        ticker, git = self._completer.ticker, self._worktree.git
        plan = ticker and ticker.tick_in_worktree(self._job, self._worktree.folder, is_done=is_done)
        if not plan or not git.paths("diff", "--name-only"):
            return self._candidate
        git("add", "--update")
        message = commit_message(self._branch, self._job.task, "Tick: ")
        tip = git("commit-tree", "-p", self._candidate, git("write-tree"), stdin=message)
        self._worktree.check_out(self._candidate)
        return tip

    def check(self) -> None:
        self._completer.ask()

    def land(self) -> bool:
        # Asked again, since the list has changed meanwhile, and the sign-off may now be due.
        if self._completer.ask():
            if self._completer.ticker and self._completer.is_in_question:
                # The tick was made before the grade was known. Changes that were merged on top of
                # it will find that the branch is elsewhere, and start again.
                self._worktree.check_out(self._candidate)
                self._tip = self._with_ticks(is_done=False)
            self._before_moving(self._base, self._tip)
            if not self._branch.advance(self._base, self._tip, self._job.pause):
                return False
            self.merged = self._tip
        self._finished = self._completer.record()
        return True
