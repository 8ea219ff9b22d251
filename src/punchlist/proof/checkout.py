"""What is in a working folder besides its commit: edits, new files, and what git ignores."""

import os
import posixpath
from typing import NamedTuple

from punchlist.proof.git import GitClient, SnapshotError

CACHES = frozenset({
    ".punchlist", "__pycache__", ".pytest_cache", ".mypy_cache", ".ruff_cache", ".hypothesis",
    ".tox", ".nox", ".coverage", ".nyc_output", ".DS_Store",
})  # fmt: skip
_LARGE_BYTES = 5 * 1024 * 1024
_UNTRACKED_AT_MOST = 20_000
_STATUS = ("status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames")
_FIELDS_BEFORE_THE_PATH = {"1": 8, "u": 10}


class CheckoutStatus(NamedTuple):
    commit: str | None  # None before the first commit.
    is_dirty: bool  # Whether its files differ from that commit.
    edited: list[str]  # Tracked files that differ from the commit.
    untracked: list[str]
    left_out: list[str]  # Ignored, very large or installed: files and whole folders.


def read_status(git: GitClient) -> CheckoutStatus:
    """`git` must be at the top of the checkout."""
    records = git.paths(*_STATUS, "--untracked-files=all", "--ignored=matching")
    edited = []
    new: list[str] = []
    left_out: list[str] = []
    for record in records:
        kind, _, rest = record.partition(" ")
        if kind in _FIELDS_BEFORE_THE_PATH:
            edited.append(record.split(" ", _FIELDS_BEFORE_THE_PATH[kind])[-1])
        elif kind in ("?", "!") and CACHES.isdisjoint(rest.split("/")):
            (new if kind == "?" else left_out).append(rest)
    installed = tuple({folder for path in new if (folder := _installed_folder(path))})
    untracked: list[str] = []
    for path in new:
        if not path.startswith(installed):
            (untracked if _is_small_file(git.folder, path) else left_out).append(path)
    if len(untracked) > _UNTRACKED_AT_MOST:  # A home folder with its dotfiles in git, say.
        raise SnapshotError(f"{len(untracked):,} files here are neither tracked nor ignored")
    folders = [path.removesuffix("/") for path in (*left_out, *installed)]
    return CheckoutStatus(_commit_in(records), _is_dirty(records), edited, untracked, folders)


def commit_and_dirt(git: GitClient) -> tuple[str | None, bool]:
    """The first two fields of the status, for less work, and also outside a checkout."""
    printed = git.ask(*_STATUS, "-z", "--untracked-files=normal")
    if printed is None:
        return None, False
    records = printed.split("\0")[:-1]
    return _commit_in(records), _is_dirty(records)


def _is_dirty(records: list[str]) -> bool:
    changes = (record[2:] for record in records if not record.startswith(("# ", "! ")))
    return any(CACHES.isdisjoint(change.split("/")) for change in changes)


def _commit_in(records: list[str]) -> str | None:
    commit = records[0].removeprefix("# branch.oid ")
    return None if commit == "(initial)" else commit


def _installed_folder(path: str) -> str | None:
    """Installed packages are never the work, even in a project that forgot to ignore them."""
    above, found, _ = f"/{path}".partition("/node_modules/")
    if found:
        return f"{above}{found}"[1:]
    folder, name = posixpath.split(path)
    return f"{folder}/" if folder and name == "pyvenv.cfg" else None


def _is_small_file(root: str, path: str) -> bool:
    try:  # A path that ends in a slash is another repository.
        return not path.endswith("/") and os.lstat(f"{root}/{path}").st_size <= _LARGE_BYTES
    except OSError:
        return False
