"""Running git, with none of the person's hooks or housekeeping."""

import os
import re
import subprocess
from collections.abc import Mapping
from typing import NamedTuple

from punchlist.core.errors import PunchlistError
from punchlist.process.command import child_environment
from punchlist.process.output import readable_tail

# Nobody is there to answer a hook or unlock a key, and nothing may outlive the command.
_SETTINGS = (
    f"core.hooksPath={os.devnull}",
    "commit.gpgSign=false",
    "merge.verifySignatures=false",
    "rerere.enabled=false",
    "core.quotePath=false",
    "core.fsmonitor=false",
    "maintenance.auto=false",
    "gc.auto=0",
)
_CAUSE = re.compile(r"^(?:fatal|error): (.*)", re.MULTILINE)  # Hints may follow it.
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def without_redirection(environment: Mapping[str, str]) -> dict[str, str]:
    """Inside a git hook, these variables would turn every command on the person's own checkout."""
    return {name: value for name, value in environment.items() if name not in _REDIRECTING}


class GitError(PunchlistError):
    code = "git_failed"

    def __init__(self, message: str, output: str = "", exit_code: int | None = None) -> None:
        super().__init__(message)
        self.output, self.exit_code = output, exit_code


class Git(NamedTuple):
    folder: str
    settings: tuple[str, ...] = ()
    store: str = ""  # Its location, so that its password is kept from git's own children.
    variables: Mapping[str, str] = {}
    timeout: float | None = None  # For each command that is given none of its own.

    def at(self, folder: str) -> "Git":
        return self._replace(folder=folder)

    def with_variables(self, **variables: str) -> "Git":
        return self._replace(variables={**self.variables, **variables})

    def __call__(self, *words: str, stdin: str = "", timeout: float | None = None) -> str:
        """What it printed, less the closing line breaks. Raises `GitError` if it fails."""
        return os.fsdecode(self.output(*words, stdin=stdin, timeout=timeout)).rstrip("\n")

    def output(self, *words: str, stdin: str = "", timeout: float | None = None) -> bytes:
        """What it printed, byte for byte."""
        options = [word for setting in (*_SETTINGS, *self.settings) for word in ("-c", setting)]
        try:
            done = subprocess.run(
                ["git", *options, *words],
                cwd=self.folder,
                env=self._environment(),
                input=os.fsencode(stdin),
                capture_output=True,
                timeout=timeout or self.timeout,
                start_new_session=True,  # Ctrl-C must not stop it halfway.
            )
        except OSError as error:
            raise GitError(f"git can't be run: {error.strerror}") from None
        except subprocess.TimeoutExpired:
            raise GitError(f"git {words[0]} timed out") from None
        if done.returncode:
            output = readable_tail(done.stdout + done.stderr)
            cause = _CAUSE.search(output)
            said = cause[1] if cause else output.rpartition("\n")[2]
            raise GitError(f"git {words[0]} failed: {said}", output, done.returncode)
        return done.stdout

    def ask(self, *words: str) -> str | None:
        """None if git fails, for whatever reason."""
        try:
            return self(*words)
        except GitError:
            return None

    def query(self, *words: str) -> str | None:
        """None if git answers no, which it does by exiting 1. Any other failure is raised."""
        try:
            return self(*words)
        except GitError as error:
            if error.exit_code != 1:
                raise
            return None

    def commit_at(self, name: str) -> str | None:
        return self.query("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")

    def contains(self, commit: str, ancestor: str) -> bool:
        if commit == ancestor:
            return True
        return self.query("merge-base", "--is-ancestor", ancestor, commit) is not None

    def has_unmerged_work(self, branch: str) -> bool:
        """Whether the branch exists, and has commits that this checkout lacks."""
        tip = self.commit_at(f"refs/heads/{branch}")
        return tip is not None and not self.contains("HEAD", tip)

    def paths(self, command: str, *words: str) -> list[str]:
        """The entries that a listing command prints, whatever characters they hold."""
        return [entry for entry in self(command, "-z", *words).split("\0") if entry]

    def _environment(self) -> Mapping[str, str]:
        kept = without_redirection(child_environment(self.store))
        # A worktree that lost its `.git` must not be mistaken for the checkout around it.
        return {**kept, "GIT_CEILING_DIRECTORIES": os.path.dirname(self.folder), **self.variables}
