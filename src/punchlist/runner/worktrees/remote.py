"""An integration branch that lives on a git remote, and moves there by compare-and-swap.

The local branch of the same name follows it, for the person to look at.
"""

from collections.abc import Callable
from contextlib import suppress

from punchlist.core.errors import InvalidInput
from punchlist.core.text import one_line
from punchlist.process.clock import clock
from punchlist.process.git import GitError
from punchlist.runner.worktrees.branch import BranchUnusable, IntegrationBranch, Pause
from punchlist.runner.worktrees.repository import MainRepository

_TIMEOUT_SECONDS = 600.0
_LONGEST_PAUSE_SECONDS = 60.0
_PUSHES = 3


class Remote:
    def __init__(self, repository: MainRepository, name: str) -> None:
        if name not in repository.git("remote").split("\n"):
            raise InvalidInput(f"There is no git remote named {one_line(name, 60)}.")
        self.name = name
        self._git = repository.git.with_variables(GIT_TERMINAL_PROMPT="0")

    def commit_of(self, branch: str) -> str | None:
        ref = f"refs/heads/{branch}"
        listing = self._git("ls-remote", "--", self.name, ref, timeout=_TIMEOUT_SECONDS)
        found = dict(line.split("\t")[::-1] for line in listing.splitlines())
        return found.get(ref)

    def fetch(self, branch: str) -> str | None:
        """The branch's commit, which this repository then has. None if there is no such branch."""
        commit = self.commit_of(branch)
        if commit and not self._git.commit_at(commit):
            quietly = ("--quiet", "--no-tags", "--no-write-fetch-head", "--refmap=")
            ref = f"refs/heads/{branch}"
            self._git("fetch", *quietly, "--", self.name, ref, timeout=_TIMEOUT_SECONDS)
        return commit

    def swap(self, branch: str, expected: str | None, commit: str | None) -> None:
        """Set a branch, or with no commit delete it, only if it is where it is expected."""
        lease = f"--force-with-lease=refs/heads/{branch}:{expected or ''}"
        change = f"{commit or ''}:refs/heads/{branch}"
        alone = ("--no-follow-tags", "--recurse-submodules=no")
        self._git("push", lease, *alone, "--", self.name, change, timeout=_TIMEOUT_SECONDS)


class RemoteBranch(IntegrationBranch):
    def __init__(
        self,
        repository: MainRepository,
        name: str,
        notify: Callable[[str], None],
        remote: Remote,
        max_wait: float,
    ) -> None:
        super().__init__(repository, name, notify)
        self._remote, self._max_wait = remote, max_wait

    def open(self) -> list[str]:
        return [*super().open(), f"{self.name} is shared through the remote {self._remote.name}."]

    def _catch_up(self, head: str) -> None:
        theirs, ours = self._remote.fetch(self.name), self.git.commit_at(self.ref)
        ours = ours if ours and not self.git.contains(head, ours) else head
        if theirs is None or (theirs != ours and self.git.contains(ours, theirs)):
            try:
                self._remote.swap(self.name, theirs, ours)
            except GitError:
                if self._remote.commit_of(self.name) == theirs:  # Else another runner was quicker.
                    raise
        tip = self._remote.fetch(self.name) or ours
        if ours != head and not self.git.contains(tip, ours):
            raise BranchUnusable(
                f"{self.name} has work here that {self._remote.name} lacks, and the reverse. "
                "Merge the two, or delete one"
            )
        self._follow(tip)

    def _follow(self, commit: str) -> None:
        with self.repository.lock():
            self._reclaim()
            self._move(commit)
            self._pinned()

    def tip(self, pause: Pause) -> str:
        """A remote that can't be reached is waited for."""
        delay, deadline = 1.0, clock() + self._max_wait
        while True:
            try:
                with self.repository.lock(f"{self.name}.remote", lambda: pause(0)):
                    if not (commit := self._remote.fetch(self.name)):
                        raise BranchUnusable(f"{self.name} was deleted from {self._remote.name}")
                    self._follow(commit)
                return commit
            except GitError as error:
                trouble = f"the remote {self._remote.name} can't be reached ({error})"
                if clock() + delay > deadline:
                    raise BranchUnusable(trouble) from None
                if delay == 1:
                    self._notify(f"Waiting, since {trouble}.")
            pause(delay)
            delay = min(delay * 2, _LONGEST_PAUSE_SECONDS)

    def advance(self, base: str, commit: str, pause: Pause) -> bool:
        if commit == base:
            return self.tip(pause) == base
        for pushes in range(1, _PUSHES + 1):
            try:
                self._remote.swap(self.name, base, commit)
                break
            except GitError as error:
                # Only the remote can tell a lost race from a lost answer or a refusal.
                if (tip := self.tip(pause)) != base:
                    return self.git.contains(tip, commit)
                if pushes == _PUSHES:
                    said = one_line(error.output or str(error), 300)
                    raise BranchUnusable(f"{self._remote.name} refuses a push ({said})") from None
                pause(pushes)
        with suppress(GitError, BranchUnusable):  # It is merged, whatever becomes of the copy here.
            self._follow(commit)
        return True

    def share(self, name: str, commit: str) -> None:
        with suppress(GitError):  # The local branch holds it all the same.
            theirs = self._remote.fetch(name)
            if theirs and not self.git.contains(commit, theirs):
                self._remote.swap(f"{name}-{theirs[:7]}", None, theirs)
            self._remote.swap(name, theirs, commit)

    def withdraw(self, name: str, commit: str) -> None:
        with suppress(GitError):
            theirs = self._remote.fetch(name)
            if theirs and self.git.contains(commit, theirs):
                self._remote.swap(name, theirs, None)

    def obtain(self, name: str, commit: str) -> bool:
        if not super().obtain(name, commit):
            with suppress(GitError):
                self._remote.fetch(name)
        return super().obtain(name, commit)
