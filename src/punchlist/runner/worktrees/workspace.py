"""An attempt in a worktree of its own, from the integration branch's tip and back onto it."""

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack, suppress

from punchlist.core import history
from punchlist.core.checks import Unproven
from punchlist.core.commands import Command
from punchlist.core.runs import Attempt
from punchlist.core.text import encodable, join_truncated
from punchlist.lists import attempts
from punchlist.lists.snapshot import Snapshot
from punchlist.process.command import describe_exit
from punchlist.process.git import GitError
from punchlist.runner.completion import Completer
from punchlist.runner.job import Aborted, AttemptEnd, Job
from punchlist.runner.recorder import Finished
from punchlist.runner.review import Reviewer
from punchlist.runner.supervisor import Supervisor
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.capture import Captured
from punchlist.runner.worktrees.keeping import Secured, salvage, secure
from punchlist.runner.worktrees.landing import Landing
from punchlist.runner.worktrees.merge_queue import MergeQueue
from punchlist.runner.worktrees.task_branch import TaskBranch
from punchlist.runner.worktrees.worktree import Worktree

_DIFF_CHARACTERS = 10_000


class WorktreeWorkspace:
    def __init__(
        self,
        supervisor: Supervisor,
        job: Job,
        branch: IntegrationBranch,
        queue: MergeQueue,
        timeout: float | None,
    ) -> None:
        self._supervisor, self._job, self._timeout = supervisor, job, timeout
        self._branch, self._queue = branch, queue
        self._task_branch = TaskBranch(branch, job.task.id)
        self._worktree = Worktree(branch.repository, job.key)
        self._secured: Secured | None = None
        self._merged_onto: str | None = None
        self._has_earlier_work = False
        self._in_use = ExitStack()
        self._in_use.enter_context(branch.in_use())
        self.folder, self.kept = self._worktree.folder, ""
        self.base: str | None = None

    def prepare(self, *, resume: bool) -> AttemptEnd | None:
        supervisor, job = self._supervisor, self._job
        supervisor.retry_on_store_error(
            lambda: salvage(supervisor.ctx, self._branch, list(supervisor.jobs))
        )
        if job.earlier:  # One of them may only now have had its work kept.
            job.earlier = supervisor.read(lambda snapshot: attempts.earlier(snapshot, job.task))
        self.base = self._branch.tip(job.pause)
        self._worktree.create(self.base)
        job.variables |= self._worktree.variables(supervisor.ctx)
        done = self._merged_already(self.base)
        if resume and not done:
            self._resume()
            done = self._accepted() if self._has_earlier_work else None
        self._set_up()
        self._worktree.begin()
        return done

    def _accepted(self) -> AttemptEnd | None:
        """Work that waited on a doubt only needs merging, once a person has accepted it."""
        job, last = self._job, self._job.earlier[0]
        if last.outcome != "waiting":
            return None
        findings = self._supervisor.read(lambda snapshot: _accepted_since(snapshot, last))
        job.findings += findings  # So that the doubt stays settled, and says by whom.
        return (
            AttemptEnd("completed", result=str(last.detail.get("result", ""))) if findings else None
        )

    def _merged_already(self, tip: str) -> AttemptEnd | None:
        """An attempt can end between moving the branch and completing its task."""
        last, git = next(iter(self._job.earlier), None), self._branch.git
        if not last or last.outcome not in ("lost", "interrupted"):
            return None
        commit, base = _commit_in(last, "merging"), _commit_in(last, "onto")
        if not (commit and git.commit_at(commit) and git.contains(tip, commit)):
            return None
        self._merged_onto = base
        self._job.detail |= {"merging": commit, "onto": base, "result": last.detail.get("result")}
        return AttemptEnd("completed", result=str(last.detail.get("result", "")))

    def _resume(self) -> None:
        """Bring earlier attempts' work into the worktree, and say in `kept` what became of it."""
        for attempt in self._job.earlier:
            if attempt.outcome == "completed":
                return
            if attempt.kept and attempt.kept.folder and os.path.isdir(attempt.kept.folder):
                self.kept += f"It left files in {attempt.kept.folder} ({attempt.kept.why}). "
            if commit := _commit_in(attempt, "commit"):
                self.kept += self._bring_in(attempt, commit)
                return

    def _bring_in(self, attempt: Attempt, commit: str) -> str:
        if not self._branch.obtain(self._task_branch.name, commit):
            return "Its work can't be reached from this repository, so start afresh."
        if self._worktree.resume_from(commit):
            self._has_earlier_work = True
            return "Its work is already in this folder, so go on from there."
        if attempt.outcome == "conflict":  # Its cause has said all this.
            return ""
        name, ctx = self._task_branch.set_aside(commit), self._supervisor.ctx
        kept = attempt.kept and attempt.kept._replace(branch=name)
        self._supervisor.retry_on_store_error(
            lambda: attempts.amend(ctx, attempt.task, attempt.attempt, {}, kept)
        )
        fate = f"conflicts with what was merged since, and stays on the branch {name}"
        self._supervisor.notify(f"#{attempt.task} starts afresh: its earlier work {fate}.")
        diff = self._worktree.diff(f"{self.base}...{commit}")[:_DIFF_CHARACTERS]
        return f"Its work {fate}. This folder holds none of it. What it changed:\n{diff}"

    def _set_up(self) -> None:
        if setup := self._supervisor.ctx.settings["worktree_setup"]:
            ran = self._supervisor.run(self._job, Command(setup), self.folder, self._timeout)
            if not ran.passed:
                raise GitError(describe_exit("worktree_setup", ran), ran.output)
            self._worktree.note_set_up()

    def complete(self, completer: Completer, reviewer: Reviewer | None) -> Finished:
        was_linked = self._worktree.is_linked
        captured, kept = self._secure(completer.work.result)
        if captured is None:
            where = kept.describe() if kept else ""
            raise Aborted(AttemptEnd("waiting", f"its work can't be merged, and is kept {where}"))
        if not was_linked:
            raise GitError("it removed its worktree's link to the repository")
        if not captured.is_intact:
            self._worktree.remove()
            self._worktree.create(captured.commit)
            self._set_up()
        landing = Landing(
            self._job,
            self._branch,
            self._worktree,
            completer,
            captured.commit,
            self._note_move,
            self._merged_onto,
        )
        try:
            finished = landing.through(self._queue, reviewer)
        except Unproven as failed:
            failed.output += _left_out(captured)
            raise
        if landing.merged:
            self._release(landing.merged)
        else:
            self.keep()
        return finished

    def _secure(self, result: str = "") -> Secured:
        job = self._job
        self._secured = secured = secure(self._branch, self._worktree, job.task)
        job.kept = secured.kept
        job.detail |= {**secured.detail, "result": result}
        self._amend()
        self._worktree.end()
        return secured

    def _note_move(self, base: str, commit: str) -> None:
        if commit != base:
            self._job.detail |= {"merging": commit, "onto": base}
            self._amend()
        self._supervisor.confirm(self._job)

    def _amend(self) -> None:
        job, ctx = self._job, self._supervisor.ctx
        self._supervisor.retry_on_store_error(
            lambda: attempts.amend(ctx, job.task.id, job.task.attempt, job.detail, job.kept)
        )

    def _release(self, merged: str) -> None:
        ctx, task_id, name = self._supervisor.ctx, self._job.task.id, self._task_branch.name
        with suppress(GitError):  # The work is merged, so a branch that stays does no harm.
            self._task_branch.release(merged)
            if self._job.earlier:
                self._branch.withdraw(name, merged)
        self._supervisor.retry_on_store_error(lambda: attempts.forget_branch(ctx, task_id, name))

    def keep(self) -> None:
        if self._worktree.holds_work:
            self._secure()
        if commit := self._job.detail.get("commit"):
            self._branch.share(self._task_branch.name, commit)

    def close(self) -> None:
        """A worktree whose work isn't safe stays, for the person or for a later run to salvage."""
        with self._in_use:
            is_handed_over = self._secured and not self._secured.captured
            if not (self._worktree.holds_work or is_handed_over):
                self._worktree.remove()


def _accepted_since(snapshot: Snapshot, attempt: Attempt) -> Sequence[str]:
    """The task's findings, if a person accepted them after this attempt."""
    for event in snapshot.events.log(task=attempt.task):
        if event.action == "accept" and event.at >= (attempt.ended_at or 0):
            then = history.tasks_at(snapshot.rows, snapshot.events, event.revision, [attempt.task])
            return then[attempt.task].findings
    return ()


def _commit_in(attempt: Attempt, key: str) -> str | None:
    """The store may have come with a clone, so what it holds must not reach git as an option."""
    commit = attempt.detail.get(key)
    return commit if isinstance(commit, str) and re.fullmatch("[0-9a-f]{40,64}", commit) else None


def _left_out(captured: Captured) -> str:
    names = encodable(join_truncated([*captured.set_aside, *captured.dropped]))
    if not names:
        return ""
    return (
        f"\n\nIt ran on the commit alone, without {names}: files that git ignores, or that "
        "`worktree_setup` made, are never merged. If it needs them, stop ignoring them, or have "
        "the check or `worktree_setup` make them."
    )
