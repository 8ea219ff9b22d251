"""One list's tasks and edges: the answers to `core.rows.Rows`."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import compress
from operator import ne
from typing import Any

from punchlist.core.model import Status, Task
from punchlist.core.rows import Readiness, ReadinessFacts, Relation, Revised
from punchlist.store import columns, notes, searches
from punchlist.store.columns import OPEN
from punchlist.store.database import Row, Transaction, marks, query_ids, update
from punchlist.store.searches import Search

_RELATIONS: dict[Relation, tuple[str, str, str]] = {
    "blockers": ("edges", "task", "blocker"),
    "dependents": ("edges", "blocker", "task"),
    "parent": ("tasks", "id", "parent"),
    "subtasks": ("tasks", "parent", "id"),
}
# Not EXISTS, which PostgreSQL may answer by reading the whole list for each batch of ids.
# `(SELECT 0)` keeps it from the partial indexes of unarchived tasks, which span the list too.
_READINESS_FACTS = """
    SELECT t.id, t.status, t.archived, t.pinned,
        (SELECT 1 FROM edges e WHERE e.list_id = t.list_id AND e.task = t.id AND e.met = 0 LIMIT 1),
        (SELECT p.blocked FROM tasks p WHERE p.list_id = t.list_id AND p.id = t.parent),
        (SELECT 1 FROM tasks s {by_parent}
            WHERE s.list_id = t.list_id AND s.parent = t.id AND s.archived = (SELECT 0)
            AND s.status IN ('pending', 'in_progress', 'waiting') LIMIT 1),
        (SELECT 1 FROM tasks s {by_parent}
            WHERE s.list_id = t.list_id AND s.parent = t.id LIMIT 1),
        t.blocked, t.has_open_subtasks, t.ready
    FROM tasks t WHERE t.list_id = ? AND t.id IN ({ids})"""
_BY_ID = f"SELECT {columns.SELECTED} FROM tasks t WHERE t.list_id = ? AND t.id IN ({{ids}})"
_BLOCKERS = f"""SELECT id, parent, {columns.UNMET_BLOCKERS}
    FROM tasks t WHERE list_id = ? AND id IN ({{ids}})"""
_ONE = "list_id = ? AND id = ?"
_INSERT = "INSERT INTO tasks (list_id, {}) VALUES (?, {})".format(
    ", ".join(f'"{name}"' for name in columns.COLUMNS), marks(len(columns.COLUMNS))
)
# A lapsed lease reads as no owner, so these three are always written together.
_HOLD = frozenset({"owner", "assigned_by", "lease_until"})


class TaskRows:
    def __init__(self, tx: Transaction, list_id: int) -> None:
        self._tx, self._list = tx, list_id

    def tasks(self, ids: Collection[int]) -> list[Task]:
        return self._decoded(query_ids(self._tx, _BY_ID, (self._list,), ids))

    def listing(
        self,
        *,
        statuses: Sequence[Status] = (),
        archived: bool = False,
        limit: int | None = None,
        from_position: int = 0,
    ) -> list[Task]:
        search = searches.in_order(archived=archived, by_status=bool(statuses))
        if not statuses:
            return self._select(search, limit, position=from_position)
        # A query for each status reads its index in order, where one for them all would sort.
        found = [
            task
            for status in statuses
            for task in self._select(search, limit, position=from_position, status=status)
        ]
        return sorted(found, key=lambda task: task.position)[:limit]

    def count_before(self, position: int) -> int:
        sql = (
            f"SELECT count(*) FROM tasks {self._tx.using('tasks_in_order')} "
            "WHERE list_id = ? AND archived = 0 AND position < ?"
        )
        return int(self._tx.query(sql, (self._list, position))[0][0])

    def position_at(self, index: int) -> int:
        """The position of the task that stands `index` places from the top."""
        sql = (
            f"SELECT position FROM tasks {self._tx.using('tasks_in_order')} "
            "WHERE list_id = ? AND archived = 0 ORDER BY position LIMIT 1 OFFSET ?"
        )
        return int(next(iter(self._tx.query(sql, (self._list, index))), (0,))[0])

    def ready(self, *, owner: str | None = None, limit: int | None = None) -> list[Task]:
        search = searches.READY if owner is None else searches.READY_FOR_OWNER
        return self._select(search, limit, owner=owner)

    def ready_ids(self) -> list[int]:
        return self._column(
            f"SELECT id FROM tasks {self._tx.using('tasks_ready')} "
            "WHERE list_id = ? AND ready = 1 ORDER BY priority, position"
        )

    def in_progress(self, owner: str, limit: int | None = None) -> list[Task]:
        return self._select(searches.OWN, limit, owner=owner)

    def unheld(self) -> Task | None:
        found = self._found(((searches.UNHELD, 1), (searches.LAPSED, 1)))
        return min(found, key=lambda task: task.position, default=None)

    def candidates(self, owner: str, own_limit: int) -> list[Task]:
        free = ((searches.UNHELD, 1), (searches.LAPSED, 1), (searches.READY_FOR_OWNER, 1))
        return self._found((*free, (searches.OWN, own_limit)), owner=owner)

    def candidates_under(self, parent: int, owner: str) -> list[Task]:
        free = tuple((search, 1) for search in searches.FREE_SUBTASKS)
        return self._found(free, owner=owner, parent=parent)

    def branches(self, parent: int) -> list[int]:
        return self._column(
            f"SELECT id FROM tasks {self._tx.using('tasks_by_parent')} WHERE list_id = ? "
            f"AND parent = ? AND {OPEN} AND ready = 0 AND blocked = 0 AND has_open_subtasks = 1 "
            "ORDER BY priority, position",
            parent,
        )

    def held_by(self, owner: str) -> list[Task]:
        return self._select(searches.HELD_BY, None, owner=owner)

    def times_heard(self, owner: str) -> list[float]:
        times = self._tx.query(
            "SELECT (SELECT at FROM events WHERE list_id = ? AND actor = ? "
            "ORDER BY revision DESC LIMIT 1), (SELECT seen_at FROM sessions WHERE id = ?)",
            (self._list, owner, owner),
        )
        return [time for time in times[0] if time is not None]

    def text_if_removed(self, task_id: int) -> str | None:
        sql = "SELECT content FROM removals WHERE list_id = ? AND task = ?"
        return next((row[0] for row in self._tx.query(sql, (self._list, task_id))), None)

    def has_unmerged_work(self, task: Task) -> bool:
        where = "list_id = ? AND task = ? AND attempt = ? AND kept IS NOT NULL"
        sql = f"SELECT 1 FROM attempts WHERE {where} AND coalesce(outcome, '') != 'completed'"
        return bool(self._tx.query(sql, (self._list, task.id, task.attempt)))

    def lease_of_unended_attempt(self, task: Task) -> float | None:
        if task.status != "in_progress":
            return None
        rows = self._tx.query(
            "SELECT lease_until FROM tasks t JOIN attempts a ON a.list_id = t.list_id "
            "AND a.task = t.id AND a.attempt = t.attempt "
            "WHERE t.list_id = ? AND t.id = ? AND a.ended_at IS NULL",
            (self._list, task.id),
        )
        return rows[0][0] if rows else None

    def related(self, relation: Relation, task_id: int) -> list[int]:
        table, source, target = _RELATIONS[relation]
        index = self._tx.using("tasks_by_parent") if relation == "subtasks" else ""
        found = self._column(
            f"SELECT {target} FROM {table} {index} WHERE list_id = ? AND {source} = ?", task_id
        )
        return sorted(other for other in found if other is not None)

    def all_related(self, relation: Relation) -> Iterable[tuple[int, int]]:
        table, source, target = _RELATIONS[relation]
        return self._tx.query(
            f"SELECT {source}, {target} FROM {table} "
            f"WHERE list_id = ? AND {source} IS NOT NULL AND {target} IS NOT NULL",
            (self._list,),
        )

    def subtasks_of(self, ids: Collection[int]) -> list[int]:
        sql = (
            f"SELECT id FROM tasks {self._tx.using('tasks_by_parent')} "
            "WHERE list_id = ? AND parent IN ({ids})"
        )
        return [row[0] for row in query_ids(self._tx, sql, (self._list,), ids)]

    def readiness_facts(self, ids: Collection[int]) -> list[ReadinessFacts]:
        sql = _readiness_facts_query(self._tx.using("tasks_by_parent"))
        found = []
        for task_id, status, *flags in query_ids(self._tx, sql, (self._list,), ids):
            *facts, blocked, split, ready = map(bool, flags)
            found.append(
                ReadinessFacts._make((task_id, status, *facts, Readiness(blocked, split, ready)))
            )
        return sorted(found)

    def set_savepoint(self) -> None:
        self._tx.execute("SAVEPOINT draft")

    def end_savepoint(self, *, roll_back: bool) -> None:
        if roll_back:
            self._tx.execute("ROLLBACK TO SAVEPOINT draft")
        self._tx.execute("RELEASE SAVEPOINT draft")

    def save(self, revised: Sequence[Revised]) -> None:
        batches: dict[str, list[Sequence[Any]]] = {}
        for old, new in revised:
            if old and new:
                names = _columns_to_write(tuple(map(ne, old, new)))
                sql = update("tasks", names, _ONE)
                row = [*columns.encode(new, names), self._list, new.id]
            elif new:
                sql, row = _INSERT, [self._list, *columns.encode(new)]
            elif old:
                sql, row = f"DELETE FROM tasks WHERE {_ONE}", [self._list, old.id]
            batches.setdefault(sql, []).append(row)
        for sql, rows in batches.items():
            self._tx.execute_many(sql, rows)
        self._save_edges(revised)
        notes.save(self._tx, self._list, revised)

    def _save_edges(self, revised: Sequence[Revised]) -> None:
        lost, gained, flipped = [], [], []
        for old, new in revised:
            was, now = old.after if old else (), new.after if new else ()
            if old and was != now:
                lost += [(self._list, blocker, old.id) for blocker in set(was).difference(now)]
            if new and was != now:
                gained += [(new.id, self._list, blocker) for blocker in set(now).difference(was)]
            if old and new and old.blocks and _completed(old) != _completed(new):
                flipped.append((_completed(new), self._list, new.id))
        self._many("DELETE FROM edges WHERE list_id = ? AND blocker = ? AND task = ?", lost)
        self._many("UPDATE edges SET met = ? WHERE list_id = ? AND blocker = ?", flipped)
        self._many(
            "INSERT INTO edges (list_id, task, met, blocker) "
            "SELECT list_id, ?, CASE WHEN status = 'completed' THEN 1 ELSE 0 END, id "
            "FROM tasks WHERE list_id = ? AND id = ?",
            gained,
        )

    def save_readiness(self, readiness: Sequence[tuple[int, Readiness]]) -> None:
        self._many(
            update("tasks", Readiness._fields, _ONE),
            [(*map(int, flags), self._list, task_id) for task_id, flags in readiness],
        )

    def renew(self, task_id: int, owner: str, attempt: int, seconds: float) -> bool:
        """Extend a lease, even a lapsed one, unless the attempt has ended or been replaced."""
        is_held = self._tx.query(
            f"SELECT 1 FROM tasks WHERE {_ONE} AND owner = ? AND attempt = ? "
            f"AND status = 'in_progress' AND archived = 0 {self._tx.for_update}",
            (self._list, task_id, owner, attempt),
        )
        if is_held:
            sql = f"UPDATE tasks SET lease_until = ? WHERE {_ONE}"
            self._tx.execute(sql, (self._tx.now + seconds, self._list, task_id))
        return bool(is_held)

    def _many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        if rows:
            self._tx.execute_many(sql, rows)

    def _column(self, sql: str, *values: Any) -> list[int]:
        return [row[0] for row in self._tx.query(sql, (self._list, *values))]

    def _select(self, search: Search, limit: int | None, **given: Any) -> list[Task]:
        return self._found(((search, limit),), **given)

    def _found(self, wanted: searches.Wanted, **given: Any) -> list[Task]:
        sql, names = searches.statement(wanted, self._tx.using)
        given.update(list=self._list, now=self._tx.now)
        return self._decoded(self._tx.query(sql, [given[name] for name in names]))

    def _decoded(self, rows: list[Row]) -> list[Task]:
        inherited = self._blocking({columns.blocked_parent(row) for row in rows})
        noted = [row[0] for row in rows if columns.has_notes(row)]
        notes_of = notes.of_tasks(self._tx, self._list, noted) if noted else {}
        tasks = []
        rows.reverse()
        while rows:  # Each is freed once it is decoded, which counts in a long list.
            row = rows.pop()
            task = columns.decode(row, self._tx.now)
            if task.id in notes_of:
                task = task._replace(notes=tuple(notes_of[task.id]))
            if parent := columns.blocked_parent(row):
                blockers = inherited[parent].union(task.blocked_by)
                task = task._replace(blocked_by=tuple(sorted(blockers)))
            tasks.append(task)
        return tasks

    def _blocking(self, ids: Iterable[int | None]) -> dict[int, set[int]]:
        """The unmet blockers of each task and of its ancestors, in a query for each level."""
        wanted = {task_id for task_id in ids if task_id}
        if not wanted:
            return {}
        rows = query_ids(self._tx, _BLOCKERS, (self._list,), wanted)
        above = self._blocking(parent for _, parent, _ in rows)
        return {
            task_id: above.get(parent, set()).union(columns.load_ids(blockers))
            for task_id, parent, blockers in rows
        }


@lru_cache
def _readiness_facts_query(by_parent: str) -> str:
    return _READINESS_FACTS.replace("{by_parent}", by_parent)


def _completed(task: Task) -> int:
    return int(task.status == "completed")


@lru_cache
def _columns_to_write(differs: tuple[bool, ...]) -> tuple[str, ...]:
    """Only those of a task's fields that differ, since naming a column rewrites its indexes."""
    names = {"updated_at", *compress(Task._fields, differs)}
    if names & _HOLD or "status" in names:
        names |= _HOLD
    return tuple(name for name in columns.COLUMNS if name in names)
