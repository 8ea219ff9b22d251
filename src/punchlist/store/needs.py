"""Finding what needs the person, along indexes, so that the cost doesn't grow with the list."""

from collections.abc import Collection, Iterator, Sequence

from punchlist.core.model import OBJECTION, Task
from punchlist.store.columns import OPEN
from punchlist.store.database import Row, Transaction, marks, query_ids
from punchlist.store.tasks import TaskRows

_PAGE = 200
# Each partial index with its condition, which a query must repeat word for word.
_CONDITIONS = {
    "tasks_in_question": (
        "archived = 0 AND (proof IN ('doubtful', 'unchanged') OR stale = 1 "
        f"OR findings LIKE '%\"{OBJECTION}%')"
    ),
    "tasks_unapproved": (
        f'{OPEN} AND ("check" IS NOT NULL AND check_approved = 0 '
        "OR run IS NOT NULL AND run_approved = 0)"
    ),
    "tasks_for_agents": "ready = 1 AND run IS NULL",
}
_REMOVAL = "task, revision, how, actor, content, reason"  # As in `core.needs.Removal`.
_INSERT = f"INSERT INTO removals (list_id, {_REMOVAL}) VALUES (?, {marks(6)})"


class NeedRows:
    def __init__(self, tx: Transaction, list_id: int) -> None:
        self._tx, self._list = tx, list_id

    def has_any_sign(self) -> bool:
        """Whether anything is in question, unapproved, removed or leased, or was ever run."""
        sources = [
            *(
                f"tasks {self._tx.using(index)} WHERE list_id = ? AND {_CONDITIONS[index]}"
                for index in ("tasks_in_question", "tasks_unapproved")
            ),
            f"tasks {self._tx.using('tasks_leased')} WHERE list_id = ? AND lease_until IS NOT NULL",
            "removals WHERE list_id = ?",
        ]
        sql = f"SELECT {' OR '.join(f'EXISTS (SELECT 1 FROM {source})' for source in sources)}"
        return bool(self._tx.query(sql, [self._list] * len(sources))[0][0]) or self.has_been_run()

    def in_question(self) -> Iterator[Task]:
        return self._along("tasks_in_question")

    def unapproved(self) -> Iterator[Task]:
        """Those that `allow_commands` lets run are among them."""
        return self._along("tasks_unapproved")

    def ready_for_agents(self) -> Iterator[Task]:
        return self._along("tasks_for_agents")

    def _along(self, index: str) -> Iterator[Task]:
        sql = (
            f"SELECT position, id FROM tasks {self._tx.using(index)} WHERE list_id = ? "
            f"AND {_CONDITIONS[index]} AND position > ? ORDER BY position LIMIT {_PAGE}"
        )
        position = -(2**62)
        while page := self._tx.query(sql, (self._list, position)):
            tasks = TaskRows(self._tx, self._list).tasks([task_id for _, task_id in page])
            yield from sorted(tasks, key=lambda task: task.position)
            position = page[-1][0]

    def lapsed(self) -> list[int]:
        """The tasks in progress whose lease has run out."""
        sql = (
            f"SELECT id FROM tasks {self._tx.using('tasks_leased')} WHERE list_id = ? "
            "AND lease_until < ? AND status = 'in_progress' AND archived = 0"
        )
        return [row[0] for row in self._tx.query(sql, (self._list, self._tx.now))]

    def has_been_run(self) -> bool:
        """Whether there is a run, or a process at work, to look into."""
        sql = (
            "SELECT EXISTS (SELECT 1 FROM runs WHERE list_id = ?) OR EXISTS (SELECT 1 FROM "
            f"attempts {self._tx.using('attempts_live')} WHERE list_id = ? AND ended_at IS NULL)"
        )
        return bool(self._tx.query(sql, (self._list, self._list))[0][0])

    def with_failed_subtasks(self, ids: Collection[int]) -> set[int]:
        sql = (
            f"SELECT parent FROM tasks {self._tx.using('tasks_by_parent')} "
            "WHERE list_id = ? AND archived = 0 AND status = 'failed' AND parent IN ({ids})"
        )
        return {row[0] for row in query_ids(self._tx, sql, (self._list,), ids)}

    def removals(self) -> Iterator[Row]:
        sql = (
            f"SELECT {_REMOVAL} FROM removals WHERE list_id = ? AND task > ? "
            f"ORDER BY task LIMIT {_PAGE}"
        )
        last = 0
        while page := self._tx.query(sql, (self._list, last)):
            yield from page
            last = page[-1][0]

    def save_removals(self, made: Sequence[Row], settled: Sequence[int]) -> None:
        gone = [(self._list, task_id) for task_id in (*settled, *(row[0] for row in made))]
        self._tx.execute_many("DELETE FROM removals WHERE list_id = ? AND task = ?", gone)
        if made:
            self._tx.execute_many(_INSERT, [(self._list, *removal) for removal in made])
