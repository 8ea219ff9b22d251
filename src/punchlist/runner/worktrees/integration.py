"""Whether a run uses worktrees, and on which branch."""

from collections.abc import Callable
from contextlib import suppress

from punchlist.lists import runs
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import reading
from punchlist.process.git import Git, GitError
from punchlist.runner.worktrees.branch import IntegrationBranch, branch_names
from punchlist.runner.worktrees.remote import Remote, RemoteBranch
from punchlist.runner.worktrees.repository import MainRepository, has_commits


def needs_worktrees(ctx: ListContext, *, parallel_agents: bool, follows: bool) -> bool:
    """Where nobody chose: if agents may work side by side, or an earlier run used them."""
    with reading(ctx) as snapshot:
        has_begun = bool(snapshot.info.counts.completed or runs.kept_work(snapshot))
        last_run = runs.latest(snapshot)
        tasks = snapshot.rows.listing() if parallel_agents else []
    for_agents = follows or any(task.is_open and not task.run for task in tasks)
    if parallel_agents and for_agents:
        return has_commits(ctx.store)
    if last_run and last_run.branch:
        # Work that is only on a branch is what the remaining tasks must start from.
        return has_commits(ctx.store) and (last_run.state == "died" or _has_unmerged_work(ctx))
    with suppress(GitError):  # With no record of worktrees, git's trouble is none of this run's.
        return has_begun and has_commits(ctx.store) and _has_unmerged_work(ctx)
    return False


def _has_unmerged_work(ctx: ListContext) -> bool:
    git = Git(ctx.store.project.worktree, store=ctx.store.database.location)
    names = branch_names(ctx.name or "")
    patterns = [f"refs/heads/{name}{ending}" for name in names for ending in ("", ".task-*")]
    unmerged = git("for-each-ref", "--no-merged=HEAD", "--format=%(refname:lstrip=2)", *patterns)
    with reading(ctx) as snapshot:
        wanted = set(names) if snapshot.info.counts.completed else set()
        kept = runs.kept_work(snapshot)
        still_open = {t.id for t in snapshot.rows.tasks({work.task for work in kept}) if t.is_open}
    wanted |= {work.branch for work in kept if work.branch and work.task in still_open}
    return not wanted.isdisjoint(unmerged.split("\n"))


def integration_branch(
    ctx: ListContext,
    notify: Callable[[str], None],
    remote_name: str | None = None,
    max_wait: float = 0.0,
) -> IntegrationBranch:
    repository = MainRepository(ctx.store)
    remote = Remote(repository, remote_name) if remote_name else None

    def exists(name: str) -> bool:
        if remote:  # Every clone must come to the same name.
            return bool(remote.commit_of(name))
        return bool(repository.git.commit_at(f"refs/heads/{name}"))

    usual, other = branch_names(ctx.name or "")
    is_ruled_out = exists("punchlist") or repository.git.commit_at("refs/heads/punchlist")
    name = other if not exists(usual) and (is_ruled_out or exists(other)) else usual
    if remote:
        return RemoteBranch(repository, name, notify, remote, max_wait)
    return IntegrationBranch(repository, name, notify)
