"""Running git for the runner's own purposes."""

import os
import subprocess
from collections.abc import Mapping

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
_REDIRECTING = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR")


def without_redirection(environment: Mapping[str, str]) -> dict[str, str]:
    """Inside a git hook, these variables would turn every command on the person's own checkout."""
    return {name: value for name, value in environment.items() if name not in _REDIRECTING}


class GitError(PunchlistError):
    code = "git_failed"

    def __init__(self, message: str, output: str = "") -> None:
        super().__init__(message)
        self.output = output


class Git:
    def __init__(self, folder: str, settings: tuple[str, ...] = (), store: str = "") -> None:
        self.folder, self.settings, self._store = folder, settings, store

    def at(self, folder: str) -> "Git":
        return Git(folder, self.settings, self._store)

    def __call__(self, *words: str) -> str:
        """What it printed. Raises `GitError` if it fails."""
        options = [word for setting in (*_SETTINGS, *self.settings) for word in ("-c", setting)]
        try:
            done = subprocess.run(
                ["git", *options, *words],
                cwd=self.folder,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                capture_output=True,
                start_new_session=True,  # Ctrl-C must not stop it halfway.
            )
        except OSError as error:
            raise GitError(f"git can't be run: {error.strerror}") from None
        if done.returncode:
            output = readable_tail(done.stdout + done.stderr)
            last_words = output.rpartition("\n")[2]
            raise GitError(f"git {words[0]} failed: {last_words}", output)
        return os.fsdecode(done.stdout).rstrip("\n")

    def ask(self, *words: str) -> str | None:
        """For a question that git answers by failing."""
        try:
            return self(*words)
        except GitError:
            return None

    def _environment(self) -> Mapping[str, str]:
        kept = without_redirection(child_environment(self._store))
        # A worktree that lost its `.git` must not be mistaken for the checkout around it.
        return kept | {"GIT_CEILING_DIRECTORIES": os.path.dirname(self.folder)}
