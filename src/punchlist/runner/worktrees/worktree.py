"""One attempt's worktree."""

import json
import os
from contextlib import suppress

from punchlist.core.text import join_truncated
from punchlist.lists.context import ListContext
from punchlist.process.git import GitError
from punchlist.process.output import readable
from punchlist.runner.worktrees import untracked
from punchlist.runner.worktrees.capture import Capture, Captured
from punchlist.runner.worktrees.repository import MainRepository
from punchlist.runner.worktrees.untracked import Listing

_DIFF_CHARACTERS = 2_800


class MergeConflict(Exception):
    def __init__(self, cause: str, details: str) -> None:
        self.cause, self.details = cause, details


class Worktree:
    """From `begin` until its work is on a ref, a manifest beside it says that it holds work."""

    def __init__(self, repository: MainRepository, key: str) -> None:
        self._repository, self.git = repository, repository.git_in(key)
        self.folder = self.git.folder
        self.kept_folder = os.path.join(repository.kept_folder, key)
        self._manifest = f"{self.folder}.json"
        self.base = ""  # The integration branch's tip when it was made.
        self._set_up: Listing = {}  # What the set-up made, which is not the task's work.

    def create(self, commit: str) -> None:
        self._repository.project.make_folder()
        with self._repository.lock():
            # Locked, so that no `git worktree prune` forgets it while its link is damaged.
            adding = ("add", "--detach", "--no-checkout", "--lock", self.folder, commit)
            self._repository.git("worktree", *adding)
        self.git("reset", "--quiet", "--hard")
        self.base = self.base or commit

    def variables(self, ctx: ListContext) -> dict[str, str]:
        """What keeps a command that runs here away from the person's checkout."""
        from punchlist.lists import proof

        return {
            "PUNCHLIST_DB": ctx.store.database.location,  # It may hold a copy of `.punchlist/`.
            "GIT_CEILING_DIRECTORIES": self._repository.worktrees_folder,
            **proof.worktree_environment(ctx, self.folder),
        }

    def resume_from(self, commit: str) -> bool:
        """Merge earlier work in. False, with nothing changed, if it conflicts."""
        if self.git.ask("merge", "--ff", "--no-edit", commit) is None:
            self.git("reset", "--quiet", "--hard", self.base)
            return False
        return True

    def note_set_up(self) -> None:
        self._set_up = untracked.list_untracked(self.git)

    def begin(self) -> None:
        """What is written to the folder from now on is the task's work."""
        with open(f"{self._manifest}.new", "w", encoding="ascii") as file:
            json.dump({"base": self.base, "set_up": self._set_up}, file)
        os.replace(file.name, self._manifest)

    def load(self) -> None:
        """Take over from a runner that died."""
        with open(self._manifest, encoding="ascii") as file:
            manifest = json.load(file)
        self.base, self._set_up = manifest["base"], manifest["set_up"]

    @property
    def holds_work(self) -> bool:
        return os.path.exists(self._manifest)

    @property
    def is_linked(self) -> bool:
        return os.path.isfile(os.path.join(self.folder, ".git"))

    def capture(self, message: str) -> Captured:
        if not os.path.isdir(self.folder):  # Only what it committed is left.
            head = self.git.at(self._repository.git.folder).commit_at("HEAD")
            return Captured(head or self.base, [], [], False)
        return Capture(self.git, self.base, self._set_up, self.kept_folder).run(message)

    def end(self) -> None:
        """Its work is safe elsewhere, so the folder may be changed or deleted."""
        os.unlink(self._manifest)

    def check_out(self, commit: str) -> None:
        """Leave nothing in the folder but that commit, the set-up's files and build caches."""
        self.git("update-ref", "--no-deref", "HEAD", commit)
        self.git("reset", "--quiet", "--hard")
        new = untracked.topmost_new(untracked.list_untracked(self.git), self._set_up)
        for path in (os.path.join(self.folder, top) for top in set(new.values())):
            if not untracked.is_build_cache(path):
                untracked.remove(path)

    def merge(self, base: str, work: str, message: str) -> str:
        """Check out `base` with the work merged in, and return that commit."""
        if self.git.contains(work, base):
            self.check_out(work)
            return work
        self.check_out(base)
        try:
            self.git("merge", "--no-ff", "--no-log", "--message", message, work)
        except GitError:
            if files := self.git.paths("diff", "--name-only", "--diff-filter=U"):
                raise self._conflict(files, base, work) from None
            raise
        return self.git("rev-parse", "HEAD")

    def _conflict(self, files: list[str], base: str, work: str) -> MergeConflict:
        names = readable(os.fsencode(join_truncated(files)))
        return MergeConflict(
            f"its changes conflict with work that was merged meanwhile, in {names}",
            "The folder now holds that other work and none of the last attempt's, so do the task "
            "again on top of it.\n\n"
            f"The conflicts:\n{self.diff('--diff-filter=U')[:_DIFF_CHARACTERS]}\n\n"
            f"What the last attempt changed (commit {work}):\n"
            f"{self.diff(f'{base}...{work}')[:_DIFF_CHARACTERS]}",
        )

    def diff(self, *words: str) -> str:
        return readable(os.fsencode(self.git("diff", "--no-ext-diff", "--no-color", *words, "--")))

    def hand_over(self) -> None:
        """Leave the folder to the person, for `git worktree remove` when they are done with it."""
        with suppress(OSError):
            os.unlink(os.path.join(self.git.variables["GIT_DIR"], "locked"))

    def remove(self) -> None:
        untracked.remove(self.folder)
        untracked.remove(f"{self._manifest}.new")
        with self._repository.lock():
            self._repository.git.ask("worktree", "remove", "--force", "--force", self.folder)
