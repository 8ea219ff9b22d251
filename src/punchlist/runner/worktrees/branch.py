"""A list's integration branch, which only work that has passed the gates may move.

Agents share the repository's refs, so while any is at work a private ref pins the true tip, and
the branch is put back there if anything else has moved it.
"""

import os
import re
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from punchlist.core.errors import PunchlistError
from punchlist.process.git import GitError
from punchlist.runner.worktrees.repository import MainRepository

Pause = Callable[[float], None]  # Waits so many seconds, and raises if the caller is aborted.


class BranchUnusable(PunchlistError):
    """No task can be merged until a person has seen to it, so the run ends."""

    code = "git_failed"


def branch_names(list_name: str) -> tuple[str, str]:
    """The usual name, and the one for a repository where a branch `punchlist` rules that out."""
    plain = re.sub(r"[^\w-]+", "-", list_name, flags=re.ASCII).strip("-")[:60]
    if plain != list_name:  # Two lists never share a branch.
        plain = f"{plain or 'list'}-{zlib.crc32(list_name.encode()):08x}"
    return f"punchlist/{plain}", f"punchlist-{plain}"


class IntegrationBranch:
    def __init__(
        self, repository: MainRepository, name: str, notify: Callable[[str], None]
    ) -> None:
        self.repository, self.git = repository, repository.git
        self.name, self.ref = name, f"refs/heads/{name}"
        self._pin = f"refs/punchlist/tips/{name.replace('/', '.')}"
        self._notify = notify
        self._users = 0
        self._counting = threading.Lock()

    def open(self) -> list[str]:
        """Make the branch ready to be merged into. Returns what the person should know."""
        with self.repository.lock():
            if not self.git.commit_at(self.ref):  # They deleted it, to start over.
                self.git("update-ref", "-d", self._pin)
            self._reclaim()
        with self.in_use():
            self._catch_up(self.git("rev-parse", "HEAD"))
        notices = [f"Each task gets a worktree, and its work is merged into {self.name}."]
        if self.has_unmerged_work():
            notices.append("Tasks start from the work that is already there, unmerged.")
        if self.git("--no-optional-locks", "status", "--porcelain"):
            notices.append("Tasks don't see the changes that you haven't committed.")
        if not self.git.contains(self.ref, "HEAD"):
            notices.append(f"Your branch has commits that {self.name} lacks.")
        return notices

    def _catch_up(self, head: str) -> None:
        """Start at the person's commit, unless the branch has work that they have yet to take."""
        with self.repository.lock():
            tip = self.git.commit_at(self.ref)
            if tip is None or self.git.contains(head, tip):
                self._move(head)

    def has_unmerged_work(self) -> bool:
        return self.git.has_unmerged_work(self.name)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """For as long as an attempt has a worktree. In between, the person may move the branch."""
        with self._counting:
            self._users += 1
        try:
            yield
        finally:
            with self._counting, self.repository.lock(), suppress(GitError, BranchUnusable):
                self._users -= 1
                if not self._users:
                    self._reclaim()
                    if not self.repository.has_work_under_way():  # Another runner's.
                        self.git("update-ref", "-d", self._pin)

    def tip(self, pause: Pause) -> str:
        with self.repository.lock():
            return self._pinned()

    def _pinned(self) -> str:
        if tip := self.git.commit_at(self._pin):
            return tip
        if not (tip := self.git.commit_at(self.ref)):
            raise BranchUnusable(f"{self.name} was deleted")
        self.git("update-ref", self._pin, tip)
        return tip

    def advance(self, base: str, commit: str, pause: Pause) -> bool:
        """Move the branch from `base` to `commit`. False if it is no longer at `base`."""
        with self.repository.lock():
            self._reclaim()
            if self._pinned() != base:
                return False
            self._move(commit)
        return True

    def _move(self, commit: str) -> None:
        refs = [self.ref, self._pin] if self.git.commit_at(self._pin) else [self.ref]
        self.git("update-ref", "--stdin", stdin="".join(f"update {r} {commit}\n" for r in refs))

    def reclaim(self) -> None:
        """Undo whatever an agent has done to the branch."""
        with self.repository.lock(), suppress(BranchUnusable):
            self._reclaim()

    def _reclaim(self) -> None:
        now, is_held = self.git.commit_at(self.ref), False
        for folder in self.repository.checkouts_of(self.ref):
            if os.path.dirname(folder) != self.repository.worktrees_folder:
                # Moving a branch under a checkout would make its files look changed.
                raise BranchUnusable(
                    f"{self.name} is checked out in {folder}, so it can't be moved. "
                    "Switch away from it"
                )
            if now:  # The agent keeps its commits, on no branch.
                own = self.repository.git_in(os.path.basename(folder)).at(self.git.folder)
                own("update-ref", "--no-deref", "HEAD", now)
                is_held = True
        pinned = self.git.commit_at(self._pin)
        if pinned is None or now == pinned:
            return
        if now and not is_held and not self.git.contains(pinned, now):
            stray = f"{self.name}.stray-{now[:7]}"
            self.git("update-ref", f"refs/heads/{stray}", now)
            self._notify(f"{self.name} was moved past its checks, so that is now on {stray}.")
        self.git("update-ref", self.ref, pinned)

    def share(self, name: str, commit: str) -> None:
        """Let runners in other repositories have a task's branch, if there are any."""

    def withdraw(self, name: str, commit: str) -> None:
        """Take back what `share` gave out, now that it is merged."""

    def obtain(self, name: str, commit: str) -> bool:
        """Whether this repository has the commit that a task's branch was left at."""
        return bool(self.git.commit_at(commit))
