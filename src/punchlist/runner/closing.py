"""The end of an agent run: do the completed tasks' checks still pass on the result as a whole?"""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache

from punchlist.core.checks import CommandResult
from punchlist.core.commands import Command, runnable
from punchlist.core.model import RuleSettings
from punchlist.core.settling import Verification
from punchlist.lists.snapshot import Snapshot
from punchlist.process import cancellation
from punchlist.process.command import describe_exit, run_command
from punchlist.process.git import GitError
from punchlist.runner.options import RunOptions
from punchlist.runner.supervisor import Supervisor
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.keeping import closing_key
from punchlist.runner.worktrees.worktree import Worktree


def has_agents_work(snapshot: Snapshot) -> bool:
    completed = snapshot.rows.listing(statuses=["completed"])
    return any(task.check and not task.run for task in completed)


def verify_result(
    supervisor: Supervisor, branch: IntegrationBranch | None, options: RunOptions
) -> Verification:
    """In a fresh worktree at the branch's tip, or with no branch in the person's folder."""
    from punchlist.lists import verifying

    ctx = supervisor.ctx
    with ExitStack() as stack:
        folder, environment = supervisor.folder, supervisor.environment_in(supervisor.folder)
        if branch:
            stack.enter_context(branch.in_use())
            worktree = Worktree(branch.repository, closing_key(supervisor.name))
            stack.callback(worktree.remove)
            worktree.create(branch.tip(_without_waiting))
            folder = worktree.folder
            environment = supervisor.environment_in(folder) | worktree.variables(ctx)
            if setup := ctx.settings["worktree_setup"]:
                ran = run_command(
                    Command(setup), folder, options.attempt_options.timeout, environment
                )
                if not ran.passed:
                    raise GitError(describe_exit("worktree_setup", ran), ran.output)

        def run(command: Command) -> CommandResult:
            return run_command(command, folder, ctx.settings["check_timeout"], environment)

        @cache
        def passed_together() -> dict[Command, CommandResult]:
            commands = supervisor.read(lambda now: _checks(now, supervisor.policy))
            return _side_by_side(commands, run, options.jobs)

        def execute(command: Command) -> CommandResult:
            return passed_together().get(command) or run(command)

        there = ctx._replace(folder=folder, execute=execute)
        return supervisor.retry_on_store_error(lambda: verifying.verify(there))


def _checks(snapshot: Snapshot, policy: RuleSettings) -> set[Command]:
    completed = snapshot.rows.listing(statuses=["completed"])
    return {command for task in completed if (command := runnable(task, "check", policy))}


def _side_by_side(
    commands: Collection[Command], run: Callable[[Command], CommandResult], jobs: int
) -> dict[Command, CommandResult]:
    """Those that pass. They share a folder, so a failure counts only once it is repeated alone."""
    if min(jobs, len(commands)) < 2:
        return {}
    caller = cancellation.current()
    with ThreadPoolExecutor(jobs) as pool:
        results = pool.map(lambda command: caller.run(run, command), commands)
        return {c: result for c, result in zip(commands, results, strict=True) if result.passed}


def _without_waiting(seconds: float) -> None:
    cancellation.current().raise_if_cancelled()
    if seconds:
        raise GitError("the remote can't be reached")
