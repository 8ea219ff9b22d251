"""Running what a call needs shown, outside any transaction."""

import time
from collections.abc import Callable

from punchlist.core.model import Task
from punchlist.core.proof import Proofs, Result
from punchlist.core.text import inert
from punchlist.lists.backing import Binding
from punchlist.process.command import child_environment, git_commit, run_command
from punchlist.process.output import TAIL_BYTES


def gather(binding: Binding, proofs: Proofs) -> bool:
    """Run each distinct command wanted, stopping at a failure. Returns whether all passed."""
    folder = binding.folder or binding.backing.project.worktree
    timeout = binding.settings["check_timeout"]
    commit = git_commit(folder)
    environment = child_environment(binding.backing.database.location)
    execute = binding.execute or (
        lambda command: run_command(command, folder, timeout, environment)
    )
    results: dict[str, Result] = {}
    for need in proofs.wanted:
        if need.kind == "verifier" and binding.verifier and need.task:
            result = _verify(binding.verifier, need.task)
        elif need.command.text in results:
            result = results[need.command.text]
        else:
            result = results[need.command.text] = execute(need.command)
        proofs.shown[need.key] = (need, result._replace(commit=commit))
        if not result.passed:
            return False
    return True


def _verify(verifier: Callable[[Task], bool | str], task: Task) -> Result:
    began = time.monotonic()
    try:
        verdict = verifier(task)
    except Exception as error:
        verdict = f"{type(error).__name__}: {error}"
    reason = verdict if isinstance(verdict, str) else ""
    output = inert(reason.encode(errors="replace").decode()[-TAIL_BYTES:])
    return Result(0 if verdict is True else 1, output, time.monotonic() - began)
