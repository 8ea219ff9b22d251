"""Keeping a project's folder through `git clean -fdx`, which deletes ignored files too.

Git spares a folder that is a repository of its own. So the folder gets a `.git` file that names an
empty repository, which is bare so that no git command run in the folder can touch its files.

Git refuses `git add --all` if such a folder is not ignored. The empty repository therefore lies in
the real one's git folder, beside the rule that ignores it: one never outlasts the other.
"""

import os
import subprocess
from contextlib import suppress
from pathlib import Path

_EMPTY_REPOSITORY = {
    "config": "[core]\n\trepositoryformatversion = 0\n\tbare = true\n",
    "HEAD": "ref: refs/heads/none\n",
}


def protect(folder: str, checkout: str) -> None:
    """`checkout` is the top of the git checkout that the folder lies in."""
    if os.path.islink(folder):  # Git would delete only the link.
        return
    with suppress(OSError, ValueError):  # Such as a read-only `.git`, or one on another drive.
        git_folder = _common_git_folder(Path(checkout, ".git"))
        _exclude(git_folder, os.path.basename(folder))
        pointer = b""  # It protects nothing, but spares later commands from asking git again.
        if _is_ignored(folder, checkout):
            empty = _make_empty_repository(git_folder / "punchlist" / "empty.git")
            pointer = os.fsencode(f"gitdir: {_relative(empty, folder)}\n")
        dot_git = Path(folder, ".git")
        dot_git.unlink(missing_ok=True)
        dot_git.write_bytes(pointer)


def _common_git_folder(dot_git: Path) -> Path:
    """The one that all worktrees share. Raises OSError if there is no repository."""
    own = _named_in(dot_git, "gitdir: ") if dot_git.is_file() else dot_git
    (own / "HEAD").stat()
    return _named_in(own / "commondir") if (own / "commondir").is_file() else own


def _named_in(file: Path, prefix: str = "") -> Path:
    return file.parent / os.fsdecode(file.read_bytes()).strip().removeprefix(prefix)


def _exclude(git_folder: Path, name: str) -> None:
    """Git doesn't read the `.gitignore` of a folder that it takes for a repository."""
    line = f"{name}/".encode()
    (git_folder / "info").mkdir(exist_ok=True)
    with open(git_folder / "info" / "exclude", "a+b") as file:
        file.seek(0)
        if line not in file.read().splitlines():
            file.write(b"\n" + line + b"\n")


def _is_ignored(folder: str, checkout: str) -> bool:
    """A `.gitignore` overrules `info/exclude`, as with `!*/`."""
    command = ["git", "check-ignore", "--no-index", "--", _relative(folder, checkout)]
    asked = subprocess.run(command, cwd=checkout, stdin=subprocess.DEVNULL, capture_output=True)
    return asked.returncode == 0


def _make_empty_repository(path: Path) -> Path:
    for name in ("objects", "refs"):
        (path / name).mkdir(parents=True, exist_ok=True)
    for name, text in _EMPTY_REPOSITORY.items():
        (path / name).write_bytes(text.encode())
    return path


def _relative(path: Path | str, start: str) -> str:
    return os.path.relpath(os.path.realpath(path), os.path.realpath(start))
