"""What is remembered on this machine between calls: whose snapshot is which, and earlier runs.

It is all in one folder, beside the snapshots' objects. Losing it costs comparisons, and no task.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from filelock import FileLock

from punchlist.core.grading import CheckRun, TestReport

_RUNS_OF_A_CHECK = 30


class Span(NamedTuple):
    """The trees before and after some work."""

    started_at: float
    start: str
    end: str


@dataclass
class TaskRecord:
    id: int
    root: str  # The checkout that it was worked on in.
    owner: str
    start: str  # A tree.
    started_at: float
    check: str | None  # As it read then.
    end: str | None = None
    ended_at: float | None = None
    tested: bool = False  # It completed with a check that runs tests.
    unfinished: bool = False  # Time ran out on its comparison.
    completed: bool = False
    # Work that it completed in other checkouts, such as worktrees, before it was sent back.
    earlier: list[Span] = field(default_factory=list)
    weakened_before: list[str] = field(default_factory=list)  # Tests, while no task was under way.

    def spans(self, end: str) -> list[Span]:
        """All its work, the oldest first, if the latest ends at that tree."""
        return [*self.earlier, Span(self.started_at, self.start, end)]


@dataclass
class ListRecord:
    store: str
    name: str
    created_at: float  # A list that is made again under the same name is another list.
    tasks: dict[str, TaskRecord] = field(default_factory=dict)  # By uid.
    latest: dict[str, str] = field(default_factory=dict)  # The last snapshot of each checkout.
    graded_at: dict[str, float] = field(default_factory=dict)  # When each check last passed.

    @property
    def trees(self) -> set[str]:
        trees = set(self.latest.values())
        for task in self.tasks.values():
            for span in task.spans(task.end or task.start):
                trees |= {span.start, span.end}
        return trees

    def overlapping(self, own: TaskRecord, but_for: Container[int]) -> list[TaskRecord]:
        """The other tasks that may have changed its folder between its start and its end."""
        return [
            other
            for other in self.tasks.values()
            if other is not own and other.id not in but_for
            if other.root == own.root and other.end != other.start
            if other.started_at < (own.ended_at or inf) and own.started_at < (other.ended_at or inf)
        ]

    def keep_tasks(self, uids: Container[str], or_later_than: float) -> bool:
        """Drop the records of all other tasks. Returns whether there were any."""
        count = len(self.tasks)
        self.tasks = {
            uid: task
            for uid, task in self.tasks.items()
            if uid in uids or (task.ended_at or task.started_at) > or_later_than
        }
        return len(self.tasks) < count


class Records:
    def __init__(self, folder: str) -> None:
        self.folder = Path(folder)
        self.objects = str(self.folder / "objects")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Held to change a list's record, or the objects that records name."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"):
            yield

    def read(self, blank: ListRecord) -> ListRecord:
        return _list_record(self._file_of(blank)) or blank

    def write(self, record: ListRecord) -> None:
        _write(self._file_of(record), asdict(record))

    def lists(self, changed_since: float = 0.0) -> list[ListRecord]:
        files = (f for f in self.folder.glob("lists/*.json") if f.stat().st_mtime >= changed_since)
        return [record for file in files if (record := _list_record(file))]

    def forget(self, gone: Iterable[ListRecord]) -> None:
        """Drop these lists' records, and with the last of all the objects too."""
        for record in gone:
            self._file_of(record).unlink()
        if not self.lists():
            for name in ("objects", "lists", "runs"):
                shutil.rmtree(self.folder / name, ignore_errors=True)

    def _file_of(self, record: ListRecord) -> Path:
        return self.folder / "lists" / _file_name(record.name, record.created_at)

    @contextmanager
    def runs_of(self, command: str) -> Iterator[dict[str, CheckRun]]:
        """The latest runs of a check, by tree. What the caller adds is kept."""
        file = self.folder / "runs" / _file_name(command)
        runs = {tree: _check_run(*run) for tree, run in (_read(file) or {}).items()}
        before = dict(runs)
        try:
            yield runs
        finally:
            if added := {tree: run for tree, run in runs.items() if before.get(tree) is not run}:
                with self.locked():  # Read again, since others may have added theirs.
                    every = (_read(file) or {}) | added
                    _write(file, dict(list(every.items())[-_RUNS_OF_A_CHECK:]))


def _file_name(*key: object) -> str:
    return hashlib.sha256(json.dumps(key).encode()).hexdigest()[:24] + ".json"


def _read(file: Path) -> Any:
    try:
        return json.loads(file.read_bytes())
    except (FileNotFoundError, ValueError):
        return None


def _write(file: Path, value: object) -> None:
    file.parent.mkdir(exist_ok=True)
    file.with_suffix(".new").write_text(json.dumps(value, default=sorted))
    os.replace(file.with_suffix(".new"), file)


def _list_record(file: Path) -> ListRecord | None:
    if (data := _read(file)) is None:
        return None
    tasks = {uid: TaskRecord(**task) for uid, task in data.pop("tasks").items()}
    for task in tasks.values():
        task.earlier = [Span(*span) for span in task.earlier]
    return ListRecord(**data, tasks=tasks)


def _check_run(exit_code: int, tests: list[Any] | None, undefined: bool) -> CheckRun:
    values = (frozenset(value) if isinstance(value, list) else value for value in tests or ())
    return CheckRun(exit_code, TestReport._make(values) if tests else None, undefined)
