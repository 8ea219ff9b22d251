"""Attempts: each time that a process was given a task, where it ran and how it ended."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from punchlist.store.columns import dump_unless_empty, load_object
from punchlist.store.database import Row, Transaction, marks, update


class Attempt(NamedTuple):
    task: int
    attempt: int
    owner: str
    log: str  # Its key, which names its log and marks its processes.
    machine: str | None = None
    supervisor_pid: int | None = None
    supervisor_started: float | None = None
    pid: int | None = None
    pid_started: float | None = None
    started_at: float = 0.0
    ended_at: float | None = None
    exit_code: int | None = None
    outcome: str | None = None
    detail: Mapping[str, Any] = {}


_COLUMNS = ", ".join(Attempt._fields)
_SELECT = f"SELECT {_COLUMNS} FROM attempts"
_INSERT = (
    f"INSERT INTO attempts (list_id, {_COLUMNS}) VALUES (?, {marks(len(Attempt._fields))}) "
    "ON CONFLICT DO NOTHING"
)
_ONE = "list_id = ? AND task = ? AND attempt = ?"


class AttemptRows:
    def __init__(self, tx: Transaction, list_id: int) -> None:
        self._tx, self._list = tx, list_id

    def open(self, attempt: Attempt) -> None:
        """Record that it begins now, unless it had begun already."""
        row = attempt._replace(started_at=self._tx.now)
        values = (self._list, *row[:-1], dump_unless_empty(row.detail))
        self._tx.execute(_INSERT, values)

    def has_begun(self, task: int, attempt: int) -> bool:
        sql = f"SELECT 1 FROM attempts WHERE {_ONE}"
        return bool(self._tx.query(sql, (self._list, task, attempt)))

    def update(self, task: int, attempt: int, **columns: object) -> None:
        sql = update("attempts", tuple(columns), _ONE)
        self._tx.execute(sql, (*columns.values(), self._list, task, attempt))

    def close(
        self,
        task: int,
        attempt: int,
        outcome: str,
        exit_code: int | None = None,
        detail: Mapping[str, Any] | None = None,
    ) -> None:
        self.update(
            task,
            attempt,
            ended_at=self._tx.now,
            exit_code=exit_code,
            outcome=outcome,
            detail=dump_unless_empty(detail),
        )

    def of_task(self, task: int, limit: int = 1) -> list[Attempt]:
        """A task's attempts, the latest first."""
        sql = f"{_SELECT} WHERE list_id = ? AND task = ? ORDER BY attempt DESC LIMIT ?"
        return [_attempt(row) for row in self._tx.query(sql, (self._list, task, limit))]

    def unended(self) -> list[Attempt]:
        sql = f"{_SELECT} {self._tx.using('attempts_live')} WHERE list_id = ? AND ended_at IS NULL"
        return [_attempt(row) for row in self._tx.query(sql, (self._list,))]


def _attempt(row: Row) -> Attempt:
    return Attempt._make((*row[:-1], load_object(row[-1])))
