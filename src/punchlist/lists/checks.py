"""Running what a call needs shown, outside any transaction."""

import os
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

from punchlist.core.checks import CheckResults, CommandResult, refusal
from punchlist.core.commands import Command
from punchlist.core.model import Task
from punchlist.core.text import encodable, sanitize
from punchlist.lists.context import ListContext
from punchlist.process.command import child_environment, run_command
from punchlist.process.git import Git
from punchlist.process.output import TAIL_BYTES
from punchlist.proof.checkout import commit_and_dirt
from punchlist.proof.git import SETTINGS, TIME_LIMIT_SECONDS, VARIABLES

if TYPE_CHECKING:
    from punchlist.lists.proof_grading import Grader


def run_checks(ctx: ListContext, checks: CheckResults) -> bool:
    """Run each distinct command wanted, stopping at a failure. Returns whether all stood."""
    grader = _grader(ctx) if any(need.kind == "check" for need in checks.wanted) else None
    if grader and grader.now:
        commit, dirty = grader.now.status.commit, grader.now.status.is_dirty
    else:
        git = snapshot_git(ctx.working_folder, ctx.store.database.location)
        commit, dirty = commit_and_dirt(git)
    results: dict[str, CommandResult] = {}
    refused = False
    for need in checks.wanted:
        if refused and need.kind == "sign_off":
            break
        if need.kind == "verifier" and ctx.verifier and need.task:
            result = _verify(ctx.verifier, need.task)
        elif need.command.text in results:
            result = results[need.command.text]
        else:
            result = results[need.command.text] = execute_check(ctx, need.command)
        if grader and need.kind == "check" and need.task:
            result = grader.graded(need.task, need.command, result)
        result = result._replace(commit=commit, dirty=dirty, for_model=not ctx.actor.is_person)
        checks.shown[need.key] = (need, result)
        if not result.passed:
            return False
        refused |= bool(refusal(need, result))  # Go on, so that one answer tells every doubt.
    return not refused


def execute_check(ctx: ListContext, command: Command) -> CommandResult:
    if ctx.execute:
        return ctx.execute(command)
    environment = child_environment(ctx.store.database.location)
    return run_command(command, ctx.working_folder, ctx.settings["check_timeout"], environment)


def snapshot_git(folder: str, store: str = "") -> Git:
    """git as `proof/` needs it. The folder may lie below the top of its checkout."""
    ceiling = {"GIT_CEILING_DIRECTORIES": os.environ.get("GIT_CEILING_DIRECTORIES", "")}
    return Git(folder, SETTINGS, store, VARIABLES | ceiling, TIME_LIMIT_SECONDS)


def _grader(ctx: ListContext) -> "Grader | None":
    if not ctx.is_compared:
        return None
    from punchlist.lists.proof_grading import Grader

    return Grader(ctx)


def _verify(verifier: Callable[[Task], bool | str], task: Task) -> CommandResult:
    began = time.monotonic()
    try:
        verdict = verifier(task)
    except Exception as error:
        verdict = f"{type(error).__name__}: {error}"
    reason = verdict if isinstance(verdict, str) else ""
    output = sanitize(encodable(reason)[-TAIL_BYTES:])
    return CommandResult(0 if verdict is True else 1, output, time.monotonic() - began)
