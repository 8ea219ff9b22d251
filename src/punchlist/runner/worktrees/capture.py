"""Turning whatever an attempt left in its worktree into a commit, and files that are kept aside."""

import glob
import os
import shutil
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from punchlist.process.git import Git, GitError
from punchlist.runner.worktrees import untracked
from punchlist.runner.worktrees.untracked import Listing

_GITLINK = "160000"


class Captured(NamedTuple):
    commit: str
    set_aside: list[str]  # What the attempt wrote that the commit can't hold.
    dropped: list[str]  # Folders of packages that it installed.
    is_intact: bool  # Else only a new worktree can show the commit as others will get it.


class _IndexEntry(NamedTuple):
    tag: str  # `S`, or a small letter, if git was told not to look at the file.
    mode: str
    sha: str


class Capture:
    """It works on a copy of the index, so that no lock or flag left in that can hide a change."""

    def __init__(self, git: Git, base: str, set_up: Listing, kept_folder: str) -> None:
        self._own_folder = git.variables["GIT_DIR"]
        self._index = os.path.join(self._own_folder, "punchlist-index")
        self._git, self._folder = git.with_variables(GIT_INDEX_FILE=self._index), git.folder
        self._base, self._set_up, self._kept_folder = base, set_up, kept_folder
        self._set_aside: list[str] = []
        self._is_intact = True
        self._is_disposable = cache(self._judge_disposable)

    def run(self, message: str) -> Captured:
        """Raises `GitError` or `OSError` with the worktree's files where they were."""
        try:
            commit = self._commit(message)
            dropped = self._set_the_rest_aside()
            self._git("update-ref", "--no-deref", "HEAD", commit)
            os.replace(self._index, os.path.join(self._own_folder, "index"))
        except (GitError, OSError):
            for path in self._set_aside:
                os.renames(os.path.join(self._kept_folder, path), self._path(path))
            raise
        return Captured(commit, self._set_aside, dropped, self._is_intact)

    def _commit(self, message: str) -> str:
        git = self._git
        for lock in glob.glob("*.lock", root_dir=self._own_folder):  # Their processes have ended.
            os.unlink(os.path.join(self._own_folder, lock))
        head = git.commit_at("HEAD")
        fork = head and git.query("merge-base", head, self._base)
        parent = head if head and fork else self._base
        if os.path.exists(index := os.path.join(self._own_folder, "index")):
            shutil.copy2(index, self._index)
        else:
            git("read-tree", parent)
        entries = self._entries()
        self._unhide(entries)
        if swept_in := [path for path in entries if self._is_as_set_up(path)]:
            # They may be secrets, so the commits in which the agent added them are squashed.
            self._update_index(["--force-remove"], swept_in)
            parent = fork or parent
        self._settle_gitlinks({p: e for p, e in entries.items() if e.mode == _GITLINK})
        folders = {"", *(folder for path in entries for folder in untracked.parents(path))}
        self._flatten(folder for folder in folders if self._has_new_repository(folder))
        git("add", "--update")
        self._update_index(["--add", "--replace"], self._new_files())
        tree = git("write-tree")
        if tree == git("rev-parse", f"{parent}^{{tree}}"):
            return parent
        return git("commit-tree", "-p", parent, tree, stdin=message)

    def _entries(self) -> dict[str, _IndexEntry]:
        lines = (line.split("\t", 1) for line in self._git.paths("ls-files", "--stage", "-v"))
        return {path: _IndexEntry(*fields.split()[:3]) for fields, path in lines}

    def _is_as_set_up(self, path: str) -> bool:
        mark = self._set_up.get(path)
        return bool(mark) and untracked.list_below(self._folder, path).get(path) == mark

    def _unhide(self, entries: dict[str, _IndexEntry]) -> None:
        assumed = [path for path, entry in entries.items() if entry.tag.islower()]
        skipped = [path for path, entry in entries.items() if entry.tag in "Ss"]
        self._update_index(["--no-assume-unchanged"], assumed)
        present = [path for path in skipped if os.path.lexists(self._path(path))]
        self._update_index(["--no-skip-worktree"], present)
        self._is_intact &= len(present) == len(skipped)

    def _update_index(self, options: list[str], paths: list[str]) -> None:
        if paths:
            self._git("update-index", *options, "-z", "--stdin", stdin="\0".join([*paths, ""]))

    def _settle_gitlinks(self, links: dict[str, _IndexEntry]) -> None:
        """A link to a commit that only this worktree has would lead nowhere once it is gone."""
        if not links:
            return
        listed = self._git.ask("config", "-z", "-f", ".gitmodules", "--get-regexp", r"\.path$")
        submodules = {entry.partition("\n")[2] for entry in (listed or "").split("\0")}
        for path, entry in links.items():
            before = self._git.query("rev-parse", "--verify", "--quiet", f"{self._base}:{path}")
            if path not in submodules and entry.sha != before:
                self._update_index(["--force-remove"], [path])
            elif self._has_unshared_work(path, before):
                raise GitError(f"it changed the submodule {path}, which only a person can publish")

    def _has_unshared_work(self, path: str, before: str | None) -> bool:
        folder = self._path(path)
        if not os.path.lexists(os.path.join(folder, ".git")):  # Git sees nothing that lies in it.
            inside = untracked.list_below(self._folder, path)
            return any(inside.values())
        own = Git(folder, self._git.settings, self._git.store)
        if own("status", "--porcelain", "--untracked-files=all", "--ignore-submodules=none"):
            return True
        known = [before] if before and own.commit_at(before) else []
        return bool(
            own("rev-list", "--max-count=1", "--all", "--not", "--remotes", "--tags", *known)
        )

    def _has_new_repository(self, folder: str) -> bool:
        path = os.path.join(folder, ".git")
        if not folder:
            return os.path.isdir(self._path(path))  # In place of the worktree's own link.
        return path not in self._set_up and os.path.lexists(self._path(path))

    def _flatten(self, repositories: Iterable[str]) -> None:
        """A repository's files are committed as any others are, and its history is kept aside."""
        for folder in repositories:
            self._move_aside(os.path.join(folder, ".git"))

    def _new_files(self) -> list[str]:
        while True:
            others = self._git.paths("ls-files", "--others", "--exclude-standard")
            new = [path for path in others if not self._is_disposable(path.rstrip("/"))]
            nested = [p[:-1] for p in new if p.endswith("/") and self._has_new_repository(p[:-1])]
            if not nested:
                return [path for path in new if path.rstrip("/") not in self._set_up]
            self._flatten(nested)

    def _judge_disposable(self, path: str) -> bool:
        """Whether it lies in a cache, or among packages that the attempt itself installed."""
        parent, full = path.rpartition("/")[0], self._path(path)
        if (parent and self._is_disposable(parent)) or untracked.is_cache(full):
            return True
        return path not in self._set_up and untracked.is_installed(full)

    def _set_the_rest_aside(self) -> list[str]:
        """Returns the folders of packages, which are not kept."""
        now = untracked.list_untracked(self._git)
        tops = untracked.topmost_new(now, self._set_up)
        written = [p for p, mark in now.items() if mark and mark != self._set_up.get(p)]
        work = [path for path in written if not self._is_disposable(path)]
        gone = [path for path, mark in self._set_up.items() if mark and path not in now]
        self._is_intact &= not gone and all(path in tops for path in work)
        dropped = [p for p in set(tops.values()) if untracked.is_installed(self._path(p))]
        for path in sorted({tops.get(path, path) for path in work}):
            self._move_aside(path)
        return dropped

    def _move_aside(self, path: str) -> None:
        target = os.path.join(self._kept_folder, path)
        if os.path.isdir(target):  # A repository's history went ahead of the rest of its folder.
            for name in os.listdir(self._path(path)):
                self._move_aside(f"{path}/{name}")
            return
        os.makedirs(os.path.dirname(target), exist_ok=True)
        os.rename(self._path(path), target)
        self._set_aside.append(path)

    def _path(self, path: str) -> str:
        return os.path.join(self._folder, path)
