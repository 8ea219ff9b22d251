"""What a task changed, and what its check last printed."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from punchlist.core.text import encodable, join_ids, plural, timestamp


class FileChange(NamedTuple):
    """The lines that a file gained and lost. Both are None if it is not text."""

    path: str
    added: int | None
    removed: int | None

    @classmethod
    def totals(cls, changes: Iterable["FileChange"]) -> list["FileChange"]:
        """One for each file, where some changed more than once."""
        by_path: dict[str, FileChange] = {}
        for path, added, removed in changes:
            if (first := by_path.get(path)) and added is not None and removed is not None:
                added, removed = added + (first.added or 0), removed + (first.removed or 0)
            by_path[path] = cls(path, added, removed)
        return list(by_path.values())


class ChangeSize(NamedTuple):
    files: int
    added: int
    removed: int

    @classmethod
    def of(cls, files: Sequence[FileChange]) -> "ChangeSize":
        added = sum(file.added or 0 for file in files)
        removed = sum(file.removed or 0 for file in files)
        return cls(len(files), added, removed)

    def describe(self) -> str:
        return f"{plural(self.files, 'file')}, +{self.added:,} -{self.removed:,}"


class TaskDiff(NamedTuple):
    patch: str
    files: Sequence[FileChange]
    shared_with: Sequence[int] = ()  # Other tasks that were worked on in its folder meanwhile.

    @property
    def size(self) -> ChangeSize:
        return ChangeSize.of(self.files)

    @property
    def warnings(self) -> list[str]:
        others = join_ids(self.shared_with)
        return [f"This may also hold work on {others}, done in the same folder."] if others else []

    def to_dict(self) -> dict[str, Any]:
        """The change as JSON data, as `diff --json` prints it."""
        return {
            "patch": encodable(self.patch),
            "files": [file._asdict() for file in self.files],
            "shared_with": list(self.shared_with),
        }


class LastCheck(NamedTuple):
    """The latest run of a task's check."""

    command: str
    exit_code: int | None  # None if it ran out of time.
    attempt: int
    at: float
    seconds: float
    output: str
    cut: bool  # Whether the start of the output was dropped.

    @property
    def passed(self) -> bool:
        return self.exit_code == 0

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "at": timestamp(self.at), "passed": self.passed}
