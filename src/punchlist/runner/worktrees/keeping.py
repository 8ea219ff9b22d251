"""Keeping an attempt's work safe: when it ends, and after its runner has died."""

import os
import re
from collections.abc import Collection
from typing import NamedTuple

from punchlist.core.addresses import is_postgres
from punchlist.core.model import Task
from punchlist.core.plans.origin import origin_of
from punchlist.core.runs import Attempt, KeptWork
from punchlist.core.text import encodable, join_truncated, one_line
from punchlist.lists import attempts, runs
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import reading
from punchlist.process.git import Git, GitError
from punchlist.process.tree import end_trees
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.capture import Captured
from punchlist.runner.worktrees.task_branch import TaskBranch
from punchlist.runner.worktrees.worktree import Worktree

_KEY = re.compile(r"run-[0-9a-f]+-(\d{1,15})-(\d{1,15})")


class Secured(NamedTuple):
    captured: Captured | None  # None if git could not take the work, so the whole folder is kept.
    kept: KeptWork | None  # None if there was no work.

    @property
    def detail(self) -> dict[str, str]:
        """What the attempt's record needs for the next attempt to go on from it."""
        has_commit = self.captured and self.kept and self.kept.branch
        return {"commit": self.captured.commit} if self.captured and has_commit else {}


def commit_message(branch: IntegrationBranch, task: Task, prefix: str = "") -> str:
    # Without the task's `#`, which git takes for a comment and a forge for an issue.
    subject = one_line(origin_of(task).group or task.content, 60)
    return f"{prefix}{subject}\n\nTask {task.id} of {branch.name}, attempt {task.attempt}.\n"


def secure(branch: IntegrationBranch, worktree: Worktree, task: Task) -> Secured:
    """Put a worktree's work on the task's branch, and what git can't hold in a folder."""
    try:
        branch.reclaim()
        captured = worktree.capture(commit_message(branch, task))
        is_new = not branch.git.contains(worktree.base, captured.commit)
        name = TaskBranch(branch, task.id).hold(captured.commit) if is_new else None
    except (GitError, OSError) as error:
        worktree.hand_over()
        why = one_line(encodable(str(error)), 300)
        return Secured(None, KeptWork(task.id, folder=worktree.folder, why=why))
    kept = KeptWork(task.id, name)
    if os.path.isdir(worktree.kept_folder):
        names = one_line(encodable(join_truncated(captured.set_aside)), 300)
        kept = kept._replace(folder=worktree.kept_folder, why=f"git doesn't take {names or 'it'}")
    return Secured(captured, kept if kept.branch or kept.folder else None)


def closing_key(run: str) -> str:
    """Names the worktree in which a run verifies its result. No task has the id 0."""
    return f"{run}-0-0"


def has_leftovers(ctx: ListContext) -> bool:
    return bool(_keys(ctx.store.project.worktrees_folder))


def forget_deleted_branches(ctx: ListContext) -> None:
    """Only on SQLite: in a fleet, a branch that isn't here may be on another machine."""
    if is_postgres(ctx.store.address):
        return
    with reading(ctx) as snapshot:
        kept = {(work.task, work.branch) for work in runs.kept_work(snapshot) if work.branch}
    git = Git(ctx.store.project.worktree)
    for task_id, name in kept:
        if not git("for-each-ref", f"refs/heads/{name}", f"refs/remotes/*/{name}"):
            attempts.forget_branch(ctx, task_id, name)


def _keys(folder: str) -> set[str]:
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return {key for name in names if _KEY.fullmatch(key := name.removesuffix(".json"))}


def salvage(ctx: ListContext, branch: IntegrationBranch, busy: Collection[str]) -> None:
    """Keep the work in the worktrees of this list's dead attempts, and remove them."""
    repository = branch.repository
    if not _keys(repository.worktrees_folder).difference(busy):
        return
    with repository.lock("salvage"):
        for key in sorted(_keys(repository.worktrees_folder).difference(busy)):
            if found := _abandoned(ctx, key):
                _salvage(ctx, branch, *found)
            elif _is_a_dead_runs(ctx, key):
                Worktree(repository, key).remove()


def _is_a_dead_runs(ctx: ListContext, key: str) -> bool:
    with reading(ctx) as snapshot:
        return any(
            closing_key(run.id) == key and run.state == "died" for run in runs.recent(snapshot)
        )


def _abandoned(ctx: ListContext, key: str) -> tuple[Attempt, Task] | None:
    task_id, number = map(int, key.split("-")[2:])
    with reading(ctx) as snapshot:
        attempt = attempts.numbered(snapshot, task_id, number)
        task = next(iter(snapshot.rows.tasks([task_id])), Task(task_id, "A deleted task"))
    if not attempt or attempt.log != key:
        return None
    lives = attempts.supervisor_lives(attempt)
    is_leased = task.is_open and (task.owner, task.attempt) == (attempt.owner, number)
    if lives or (lives is None and is_leased):  # Its own supervisor will clear up.
        return None
    return attempt, task._replace(attempt=number)


def _salvage(ctx: ListContext, branch: IntegrationBranch, attempt: Attempt, task: Task) -> None:
    worktree = Worktree(branch.repository, attempt.log)
    if attempt.kept and attempt.kept.folder == worktree.folder and os.path.isdir(worktree.folder):
        return  # It is the person's now.
    end_trees([attempts.tree_of(attempt)])
    if attempt.run is None and not worktree.holds_work:  # 0.1.0 wrote no manifest.
        worktree.base = branch.git("rev-parse", branch.ref)
        worktree.begin()
    if worktree.holds_work:
        worktree.load()
        secured = secure(branch, worktree, task)
        attempts.amend(ctx, task.id, task.attempt, secured.detail, secured.kept)
        worktree.end()
        if not secured.captured:
            return
    worktree.remove()
