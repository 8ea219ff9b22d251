"""The person's repository, as the runner shares it with them and with other runners."""

import glob
import os
from collections.abc import Callable
from contextlib import AbstractContextManager

from punchlist.core.errors import Refused
from punchlist.lists.context import OpenStore
from punchlist.process.git import Git, GitError
from punchlist.process.locks import file_lock

_NOBODY = {"user.name": "punchlist", "user.email": "punchlist@localhost"}
# A check must see the whole commit, however sparse the person's own checkout is.
_WHOLE = ("core.sparseCheckout=false", "index.sparse=false", "submodule.recurse=false")


def has_commits(store: OpenStore) -> bool:
    """False outside a repository, or before its first commit. Git's other failures are raised."""
    folder = store.project.worktree
    if not os.path.lexists(os.path.join(folder, ".git")):
        return False
    try:
        return bool(Git(folder, store=store.database.location).commit_at("HEAD"))
    except GitError as error:
        raise GitError(
            f"The repository at {folder} can't be used: {error}. Mend that, or give "
            "--no-worktrees to have tasks work in your own checkout.",
            error.output,
        ) from None


class MainRepository:
    def __init__(self, store: OpenStore) -> None:
        if not has_commits(store):
            raise Refused("Worktrees need a git repository with a commit.", "no_repository")
        self.project = store.project
        git = Git(store.project.worktree, store=store.database.location)
        unset = [f"{key}={value}" for key, value in _NOBODY.items() if not git.query("config", key)]
        self.git = git._replace(settings=(*_WHOLE, *unset))
        self.git_folder = os.path.join(git.folder, git("rev-parse", "--git-common-dir"))
        self.worktrees_folder = store.project.worktrees_folder
        self.kept_folder = os.path.join(store.project.folder, "kept")

    def lock(
        self, name: str = "punchlist", while_waiting: Callable[[], None] = lambda: None
    ) -> AbstractContextManager[None]:
        """The default one is held briefly: git trips over a worktree that is half added."""
        os.makedirs(folder := os.path.join(self.git_folder, "punchlist"), exist_ok=True)
        return file_lock(os.path.join(folder, f"{name.replace('/', '-')}.lock"), while_waiting)

    def checkouts_of(self, ref: str) -> list[str]:
        """The worktrees that have this branch checked out. Call it with the lock held."""
        entries = self.git("worktree", "list", "--porcelain").split("\n\n")
        return [
            entry.partition("\n")[0].removeprefix("worktree ")
            for entry in entries
            if f"branch {ref}" in entry.split("\n")
        ]

    def has_work_under_way(self) -> bool:
        """Whether any worktree has the manifest that it keeps while an attempt works in it."""
        return bool(glob.glob("*.json", root_dir=self.worktrees_folder))

    def git_in(self, key: str) -> Git:
        """Git for an attempt's worktree, whatever the attempt did to its `.git`."""
        folder = os.path.join(self.worktrees_folder, key)
        own = os.path.join(self.git_folder, "worktrees", key)
        return self.git.at(folder).with_variables(GIT_DIR=own, GIT_WORK_TREE=folder)
