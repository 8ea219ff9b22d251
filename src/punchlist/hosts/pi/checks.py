"""Running checks so that Escape, or pi's end, ends them."""

import os

from punchlist.core.commands import Command
from punchlist.core.proof import Result
from punchlist.lists.backing import Binding

_INTERRUPTED = 130
_GRACE_SECONDS = 1.0


class Checks:
    def __init__(self, binding: Binding) -> None:
        self._binding = binding
        self._marks: set[str] = set()

    def run(self, command: Command) -> Result:
        from punchlist.process.command import child_environment, run_command
        from punchlist.process.tree import marked

        backing, mark = self._binding.backing, os.urandom(8).hex()
        environment = marked(child_environment(backing.database.location), mark)
        self._marks.add(mark)
        try:
            timeout = self._binding.settings["check_timeout"]
            result = run_command(command, backing.project.worktree, timeout, environment)
            # A check that catches the signal and exits 0 has not passed.
            return result if mark in self._marks else result._replace(exit_code=_INTERRUPTED)
        finally:
            self._marks.discard(mark)

    def interrupt(self) -> None:
        marks, self._marks = self._marks, set()
        if marks:
            from punchlist.process.tree import Tree, end_trees

            end_trees([Tree(mark) for mark in marks.copy()], _GRACE_SECONDS)
