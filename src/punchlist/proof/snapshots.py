"""Snapshots of a working folder, as git trees in an object folder of our own.

Nothing is written under `.git`, so no branch, push or `git gc` ever meets them. The repository's
own objects are borrowed for speed, and `keep` copies those that a snapshot needs.
"""

import json
import os
import re
import shutil
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from punchlist.core.diffs import FileChange
from punchlist.core.text import encodable
from punchlist.proof.checkout import CheckoutStatus, read_status
from punchlist.proof.git import GitClient, SnapshotError, terminated
from punchlist.proof.temporary import temporary_folder
from punchlist.proof.yardstick import is_runner_settings, is_test_file

_LARGE_INDEX_BYTES = 256 * 1024  # About 3,000 files.
_PACKS_AT_MOST = 100
_UNWATCHED = re.compile(rb"\0[a-zS] ([^\0]+)")  # Marked `assume-unchanged` or `skip-worktree`.
_SOURCES = (".py", ".js", ".cjs", ".mjs", ".ts", ".go", ".rs")


class Blob(NamedTuple):
    mode: str
    id: str

    @property
    def is_file(self) -> bool:
        return self.mode.startswith("100")


class Edit(NamedTuple):
    """How one path differs between two trees. None stands for no such file."""

    path: str
    old: Blob | None
    new: Blob | None


class TreeSnapshot(NamedTuple):
    tree: str
    status: CheckoutStatus


class Repository:
    """One checkout, with the folder in which its snapshots are kept."""

    def __init__(self, git: GitClient, objects: str) -> None:
        """Raises `SnapshotError` outside a checkout. Any use needs `objects` to exist."""
        asked = ("--show-toplevel", "--git-path", "objects", "--git-path", "index")
        places = git.ask("rev-parse", *asked) or ""
        if places.count("\n") != 2:
            raise SnapshotError("this folder is not in a git repository")
        self.root, borrowed, self._index = (
            os.path.normpath(os.path.join(git.folder, place)) for place in places.split("\n")
        )
        self.object_folders = (objects, borrowed)
        self._objects = Path(objects)
        self.plain_git = git  # For other repositories, such as a scratch copy.
        self.git = git.at(self.root).with_variables(
            GIT_OBJECT_DIRECTORY=objects,
            GIT_ALTERNATE_OBJECT_DIRECTORIES=json.dumps(borrowed, ensure_ascii=False),
        )

    def snapshot(self) -> TreeSnapshot:
        """The folder as it is. A copy of the index spares reading the files that didn't change."""
        with self._own_index() as (git, index):
            with suppress(FileNotFoundError):
                shutil.copy2(self._index, index)  # With its time, by which git spots racy edits.
            self._watch_every_file(git)
            status = read_status(git)
            # Ignoring a `conftest.py` must not hide it.
            hidden = [path for path in status.left_out if self._is_test_source(path)]
            if paths := [*status.edited, *status.untracked, *hidden]:
                update = ("update-index", "--add", "--remove", "--replace", "-z", "--stdin")
                git(*update, stdin=terminated(paths, "\0"))
            left_out = [path for path in status.left_out if path not in hidden]
            return TreeSnapshot(git("write-tree"), status._replace(left_out=left_out))

    def _watch_every_file(self, git: GitClient) -> None:
        marked = map(os.fsdecode, _UNWATCHED.findall(b"\0" + git.output("ls-files", "-v", "-z")))
        if present := [path for path in marked if os.path.lexists(f"{self.root}/{path}")]:
            for flag in ("--no-assume-unchanged", "--no-skip-worktree"):
                git("update-index", flag, "-z", "--stdin", stdin=terminated(present, "\0"))

    def _is_test_source(self, path: str) -> bool:
        is_test = path.endswith(_SOURCES) and is_test_file(path)
        return (is_test or is_runner_settings(path)) and os.path.isfile(f"{self.root}/{path}")

    def tree_of(self, commit: str | None) -> str:
        if commit is None:
            return self.git("mktree")
        return self.git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{tree}}")

    def keep(self, trees: Collection[str], *, hurry_from: str | None = None) -> None:
        """Copy what the trees need, so that they outlive any rewriting of the repository.

        The first copy of a large project takes a second or more. With `hurry_from`, a commit, it
        is left to a later call, and only what the commit lacks is copied now.
        """
        marker = self._objects / "whole-tree"
        whole = marker.read_text() if marker.exists() else None
        hurries = hurry_from and not whole and os.path.getsize(self._index) > _LARGE_INDEX_BYTES
        known = f"{hurry_from}^{{tree}}" if hurries else whole
        if wanted := [tree for tree in trees if tree != known]:
            self._pack([*wanted, f"^{known}"] if known else wanted)
            if not hurries:
                marker.with_suffix(".new").write_text(wanted[-1])
                marker.with_suffix(".new").replace(marker)

    def is_cluttered(self) -> bool:
        return len(list(self._objects.glob("pack/*.pack"))) > _PACKS_AT_MOST

    def keep_only(self, trees: Collection[str]) -> None:
        """Drop every other object."""
        answers = self.git("cat-file", "--batch-check", stdin=terminated(trees, "\n")).split("\n")
        name = self._pack([line.split()[0] for line in answers if " tree " in line])
        (self._objects / "whole-tree").unlink(missing_ok=True)
        for file in self._objects.glob("*/*"):
            if name not in file.name and file.is_file():
                file.unlink()

    def _pack(self, revisions: Sequence[str]) -> str:
        return self.git(
            *("pack-objects", "--revs", "--quiet", "--window=0", "--missing=allow-any"),
            str(self._objects / "pack" / "pack"),
            stdin=terminated(revisions, "\n"),
        )

    def paths(self, tree: str) -> list[str]:
        return self.git.paths("ls-tree", "-r", "--name-only", tree)

    def edits(self, old: str, new: str) -> list[Edit]:
        records = self.git.paths("diff-tree", "-r", "--no-renames", old, new)
        edits = []
        for header, path in zip(records[::2], records[1::2], strict=True):
            old_mode, new_mode, old_id, new_id, kind = header[1:].split()
            before = None if kind == "A" else Blob(old_mode, old_id)
            edits.append(Edit(path, before, None if kind == "D" else Blob(new_mode, new_id)))
        return edits

    def patch(self, old: str, new: str) -> str:
        return self.git.output("diff-tree", "-p", "-M", old, new).decode(errors="surrogateescape")

    def diff_stat(self, old: str, new: str) -> list[FileChange]:
        records = self.git.paths("diff-tree", "-r", "--numstat", "--no-renames", old, new)
        changes = []
        for added, removed, path in (record.split("\t", 2) for record in records):
            counts = (None, None) if added == "-" else (int(added), int(removed))
            changes.append(FileChange(encodable(path), *counts))
        return changes

    def texts(self, blobs: Collection[Blob]) -> dict[Blob, str]:
        asked = terminated((blob.id for blob in blobs), "\n")
        data = self.git.output("cat-file", "--batch=%(objectsize)", stdin=asked) if blobs else b""
        texts, at = {}, 0
        for blob in blobs:
            start = data.index(b"\n", at) + 1
            at = start + int(data[at:start]) + 1
            texts[blob] = os.fsdecode(data[start : at - 1])
        return texts

    def write(self, text: str, mode: str) -> Blob:
        return Blob(mode, self.git("hash-object", "-w", "--stdin", stdin=text))

    def replaced(self, tree: str, files: Mapping[str, Blob | None]) -> str:
        """The tree with these files put in, or taken out."""
        gone = Blob("0", "0" * len(tree))
        entries = [f"{' '.join(blob or gone)}\t{path}" for path, blob in files.items()]
        with self._own_index() as (git, _):
            git("read-tree", "--no-sparse-checkout", tree)
            git("update-index", "--replace", "-z", "--index-info", stdin=terminated(entries, "\0"))
            return git("write-tree")

    def files_holding(self, tree: str, text: str) -> list[str]:
        found = self.git.query("grep", "-lzIF", "-e", text, tree) or ""
        return [name.removeprefix(f"{tree}:") for name in found.split("\0")[:-1]]

    @contextmanager
    def _own_index(self) -> Iterator[tuple[GitClient, str]]:
        with temporary_folder() as folder:
            index = os.path.join(folder, "index")
            yield self.git.with_variables(GIT_INDEX_FILE=index), index
