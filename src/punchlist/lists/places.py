"""Where the project, its store and the user's own files are. Looking creates nothing."""

import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

from punchlist.core.addresses import is_postgres, lacks_its_scheme
from punchlist.core.errors import InvalidInput
from punchlist.store.sqlite import MEMORY, PROJECT_FOLDER, make_folder

_STORE_FILE = "punchlist.db"


class Project(NamedTuple):
    root: str
    why: str
    worktree: str  # Where checks run.

    @property
    def folder(self) -> str:
        return os.path.join(self.root, PROJECT_FOLDER)

    @property
    def worktrees_folder(self) -> str:
        """Where a runner makes them."""
        return os.path.join(self.folder, "worktrees")

    def make_folder(self) -> None:
        make_folder(self.folder)


def is_project_folder(path: str) -> bool:
    return os.path.basename(path) == PROJECT_FOLDER


def is_in_memory(address: str) -> bool:
    return address == MEMORY


def find_project(start: str | None = None) -> Project:
    try:
        here = os.path.realpath(start or os.getcwd())
    except FileNotFoundError:
        raise InvalidInput("The current folder no longer exists. Change to another.") from None
    checkouts = (f for f in _upwards(here) if os.path.exists(os.path.join(f, ".git")))
    # The project's folder has a `.git` only to keep `git clean` out.
    worktree = next((folder for folder in checkouts if not is_project_folder(folder)), None)
    for folder in _upwards(here):
        if os.path.isdir(os.path.join(folder, PROJECT_FOLDER)):
            return Project(folder, f"the nearest folder with {PROJECT_FOLDER}/", worktree or folder)
    if worktree:
        return Project(main_worktree(worktree), "git's main worktree", worktree)
    return Project(here, "the current folder", here)


def worktree_around(project: Project, folder: object) -> str | None:
    """The top of the worktree of the project's repository that holds `folder`, if any does.

    An agent may move into a worktree, while its hooks and its server stay where they began.
    """
    if not (isinstance(folder, str) and os.path.isdir(folder)):
        return None
    repository = main_worktree(project.worktree)
    tops = (
        f for f in _upwards(os.path.realpath(folder)) if os.path.exists(os.path.join(f, ".git"))
    )
    return next((top for top in tops if main_worktree(top) == repository), None)


def is_in_git(folder: str) -> bool:
    return any(os.path.exists(os.path.join(above, ".git")) for above in _upwards(folder))


def _upwards(folder: str) -> Iterator[str]:
    yield folder
    while (above := os.path.dirname(folder)) != folder:
        yield (folder := above)


def main_worktree(worktree: str) -> str:
    """Read from git's own files, since starting git would double a command's time."""
    try:
        private = os.path.join(worktree, _first_line(worktree, ".git").removeprefix("gitdir: "))
        common = os.path.realpath(os.path.join(private, _first_line(private, "commondir")))
    except (OSError, ValueError):
        return worktree  # The main worktree itself, or a submodule.
    return os.path.dirname(common) if os.path.basename(common) == ".git" else common


def _first_line(folder: str, name: str) -> str:
    with open(os.path.join(folder, name), "rb") as file:
        return os.fsdecode(file.readline()).strip()


def find_store(given: str | None, project: Project) -> tuple[str, str]:
    """The store's location, and why that one."""
    location = given or os.environ.get("PUNCHLIST_DB")
    if not location:
        return os.path.join(project.folder, _STORE_FILE), project.why
    why = "named by the caller" if given else "PUNCHLIST_DB"
    if location == MEMORY or is_postgres(location):
        return location, why
    if "://" in location:
        scheme = location.partition("://")[0]
        raise InvalidInput(f"A store is a path, :memory: or a postgresql:// URL, not {scheme}://.")
    if lacks_its_scheme(location) and not os.path.exists(location):
        raise InvalidInput("The store's address needs postgresql:// before it, or ./ if a path.")
    return os.path.expanduser(location), why


def global_store() -> str:
    """The user's own store, for lists that span projects."""
    return os.path.join(user_data_folder(), _STORE_FILE)


def user_config_folder() -> str:
    return _user_folder("XDG_CONFIG_HOME", ".config", "APPDATA")


def user_data_folder() -> str:
    return _user_folder("XDG_DATA_HOME", os.path.join(".local", "share"), "LOCALAPPDATA")


def _user_folder(xdg_variable: str, xdg_default: str, windows_variable: str) -> str:
    home = os.path.expanduser("~")
    if os.path.isabs(chosen := os.environ.get(xdg_variable, "")):
        base = chosen
    elif sys.platform == "win32":
        base = os.environ.get(windows_variable, home)
    elif sys.platform == "darwin":
        base = os.path.join(home, "Library", "Application Support")
    else:
        base = os.path.join(home, xdg_default)
    return os.path.join(base, "punchlist")
