"""One list's tasks and edges: the answers to `core.rows.Rows`."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from punchlist.core.model import Status, Task, changed_fields
from punchlist.core.rows import Readiness, Relation, Revised, Standing
from punchlist.store import columns
from punchlist.store.columns import HELD, OPEN
from punchlist.store.database import Row, Transaction, assignments, marks, query_ids

_BEGUN = "status = 'in_progress' AND archived = 0"
_RELATIONS: dict[Relation, tuple[str, str, str]] = {
    "blockers": ("edges", "task", "blocker"),
    "dependents": ("edges", "blocker", "task"),
    "parent": ("tasks", "id", "parent"),
    "subtasks": ("tasks", "parent", "id"),
}
_STANDINGS = f"""
    SELECT t.id, t.status, t.archived, t.pinned,
        EXISTS (SELECT 1 FROM edges e WHERE e.list_id = t.list_id AND e.task = t.id AND e.met = 0),
        (SELECT p.blocked FROM tasks p WHERE p.list_id = t.list_id AND p.id = t.parent),
        EXISTS (SELECT 1 FROM tasks s {{by_parent}}
            WHERE s.list_id = t.list_id AND s.parent = t.id AND {OPEN}),
        t.blocked, t.has_open_subtasks, t.ready
    FROM tasks t WHERE t.list_id = ? AND t.id IN ({{{{ids}}}})"""
_INSERT = "INSERT INTO tasks (list_id, {}) VALUES (?, {})".format(
    ", ".join(f'"{name}"' for name in columns.COLUMNS), marks(len(columns.COLUMNS))
)
# A lapsed lease reads as no owner, so these three are always written together.
_HOLD = frozenset({"owner", "assigned_by", "lease_until"})

_Search = tuple[str, str, tuple[Any, ...], str]  # An index, a condition, its values, an order.


class TaskRows:
    def __init__(self, tx: Transaction, list_id: int) -> None:
        self._tx, self._list = tx, list_id

    def tasks(self, ids: Collection[int]) -> list[Task]:
        sql = f"{columns.SELECT_TASKS} WHERE t.list_id = ? AND t.id IN ({{ids}})"
        return self._decoded(query_ids(self._tx, sql, (self._list,), ids))

    def listing(
        self,
        *,
        statuses: Sequence[Status] = (),
        archived: bool = False,
        limit: int | None = None,
        from_position: int = 0,
    ) -> list[Task]:
        where, index = ("1 = 1", None) if archived else ("archived = 0", "tasks_in_order")
        where += " AND position >= ?"
        if not statuses:
            return self._select(index, where, (from_position,), "position", limit)
        # A query for each status reads its index in order, where one for them all would sort.
        index = index and "tasks_by_status"
        found = [
            task
            for status in statuses
            for task in self._select(
                index, f"{where} AND status = ?", (from_position, status), "position", limit
            )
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
        return self._select(*self._ready(owner), limit)

    def in_progress(self, owner: str, limit: int | None = None) -> list[Task]:
        return self._select(*self._own(owner), limit)

    def unheld(self) -> Task | None:
        found = self._firsts([(search, 1) for search in self._unheld()])
        return min(found, key=lambda task: task.position, default=None)

    def candidates(self, owner: str, own_limit: int, parent: int | None = None) -> list[Task]:
        searches = [(s, 1) for s in (*self._unheld(parent), self._ready(owner, parent))]
        return self._firsts([*searches, (self._own(owner), own_limit)] if own_limit else searches)

    def _ready(self, owner: str | None, parent: int | None = None) -> _Search:
        search: _Search = ("tasks_ready", "ready = 1", (), "priority, position")
        if parent is not None:
            search = _narrowed(search, "archived = 0 AND status = 'pending' AND parent = ?", parent)
            search = ("tasks_by_parent", *search[1:])
        return search if owner is None else _narrowed(search, "(owner IS NULL OR owner = ?)", owner)

    def _own(self, owner: str) -> _Search:
        where = f"{HELD} AND {_BEGUN} AND owner = ? AND (lease_until IS NULL OR lease_until >= ?)"
        return "tasks_held", where, (owner, self._tx.now), "position"

    def _unheld(self, parent: int | None = None) -> list[_Search]:
        could_complete = f"{_BEGUN} AND blocked = 0 AND has_open_subtasks = 0"
        searches: list[_Search] = [
            ("tasks_unheld", f"{could_complete} AND owner IS NULL", (), "position"),
            ("tasks_leased", f"{could_complete} AND lease_until < ?", (self._tx.now,), "position"),
        ]
        return [_narrowed(s, "parent = ?", parent) if parent else s for s in searches]

    def _firsts(self, searches: Sequence[tuple[_Search, int]]) -> list[Task]:
        """The first few of each search in one query, since a claim holds the list's lock."""
        ids = " UNION ALL ".join(
            f"SELECT id FROM (SELECT id FROM tasks {self._tx.using(index)} "
            f"WHERE list_id = ? AND {where} ORDER BY {order} LIMIT {limit}) AS found"
            for (index, where, _, order), limit in searches
        )
        values = [value for search, _ in searches for value in (self._list, *search[2])]
        sql = f"{columns.SELECT_TASKS} WHERE t.list_id = ? AND t.id {self._tx.one_of.format(ids)}"
        return self._decoded(self._tx.query(sql, (self._list, *values)))

    def branches(self, parent: int) -> list[int]:
        return self._column(
            f"SELECT id FROM tasks {self._tx.using('tasks_by_parent')} WHERE list_id = ? "
            f"AND parent = ? AND {OPEN} AND ready = 0 AND blocked = 0 AND has_open_subtasks = 1 "
            "ORDER BY priority, position",
            parent,
        )

    def held_by(self, owner: str) -> list[Task]:
        where = f"{HELD} AND (owner = ? OR assigned_by = ?)"
        return self._select("tasks_held", where, (owner, owner), "position", None)

    def last_heard(self, owner: str) -> float:
        times = self._tx.query(
            "SELECT (SELECT at FROM events WHERE list_id = ? AND actor = ? "
            "ORDER BY revision DESC LIMIT 1), (SELECT seen_at FROM sessions WHERE id = ?)",
            (self._list, owner, owner),
        )
        return float(max(time or 0.0 for time in times[0]))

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

    def standings(self, ids: Collection[int]) -> list[Standing]:
        sql = _STANDINGS.format(by_parent=self._tx.using("tasks_by_parent"))
        found = []
        for task_id, status, *flags in query_ids(self._tx, sql, (self._list,), ids):
            archived, pinned, unmet, parent_blocked, split, *stored = map(bool, flags)
            facts = (task_id, status, archived, pinned, unmet, parent_blocked, split)
            found.append(Standing(*facts, Readiness(*stored)))
        return sorted(found)

    def save(self, revised: Sequence[Revised]) -> None:
        updates: dict[tuple[str, ...], list[list[Any]]] = {}
        for old, new in revised:
            if old and new:
                names = _columns_to_write(old, new)
                row = [*columns.encode(new, names), self._list, new.id]
                updates.setdefault(names, []).append(row)
        for names, rows in updates.items():
            self._many(f"UPDATE tasks SET {assignments(names)} WHERE list_id = ? AND id = ?", rows)
        self._many(_INSERT, [[self._list, *columns.encode(n)] for o, n in revised if n and not o])
        deleted = [(self._list, old.id) for old, new in revised if old and not new]
        self._many("DELETE FROM tasks WHERE list_id = ? AND id = ?", deleted)
        self._save_edges(revised)

    def _save_edges(self, revised: Sequence[Revised]) -> None:
        lost, gained, flipped = [], [], []
        for old, new in revised:
            was, now = (set(task.after if task else ()) for task in (old, new))
            if old:
                lost += [(self._list, blocker, old.id) for blocker in was - now]
            if new:
                gained += [(new.id, self._list, blocker) for blocker in now - was]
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
            f"UPDATE tasks SET {assignments(Readiness._fields)} WHERE list_id = ? AND id = ?",
            [(*map(int, flags), self._list, task_id) for task_id, flags in readiness],
        )

    def renew(self, task_id: int, owner: str, attempt: int, seconds: float) -> bool:
        """Extend a lease, even a lapsed one, unless the attempt has ended or been replaced."""
        return bool(
            self._tx.query(
                "UPDATE tasks SET lease_until = ? WHERE list_id = ? AND id = ? AND owner = ? "
                "AND attempt = ? AND status = 'in_progress' AND archived = 0 RETURNING id",
                (self._tx.now + seconds, self._list, task_id, owner, attempt),
            )
        )

    def _many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        if rows:
            self._tx.execute_many(sql, rows)

    def _column(self, sql: str, *values: Any) -> list[int]:
        return [row[0] for row in self._tx.query(sql, (self._list, *values))]

    def _select(
        self, index: str | None, where: str, values: Sequence[Any], order: str, limit: int | None
    ) -> list[Task]:
        using = self._tx.using(index) if index else ""
        sql = f"{columns.SELECT_TASKS} {using} WHERE t.list_id = ? AND {where} ORDER BY {order}"
        if limit is not None:
            sql += f" LIMIT {min(max(int(limit), 0), 2**62)}"
        return self._decoded(self._tx.query(sql, (self._list, *values)))

    def _decoded(self, rows: list[Row]) -> list[Task]:
        inherited: dict[int, set[int]] = {}
        tasks = []
        rows.reverse()
        while rows:  # Each is freed once it is decoded, which counts in a long list.
            row = rows.pop()
            task = columns.decode(row, self._tx.now)
            if task.parent and row[-1]:
                blockers = self._blocking(task.parent, inherited).union(task.blocked_by)
                task = task._replace(blocked_by=tuple(sorted(blockers)))
            tasks.append(task)
        return tasks

    def _blocking(self, task_id: int, known: dict[int, set[int]]) -> set[int]:
        """The unmet blockers of a task and of its ancestors."""
        if task_id not in known:
            sql = "SELECT blocker FROM edges WHERE list_id = ? AND task = ? AND met = 0"
            known[task_id] = set(self._column(sql, task_id))
            for parent in self.related("parent", task_id):
                known[task_id] |= self._blocking(parent, known)
        return known[task_id]


def _narrowed(search: _Search, condition: str, value: Any) -> _Search:
    index, where, values, order = search
    return index, f"{where} AND {condition}", (*values, value), order


def _completed(task: Task) -> int:
    return int(task.status == "completed")


def _columns_to_write(old: Task, new: Task) -> tuple[str, ...]:
    """Only those that differ, since naming a column rewrites its indexes."""
    names = set(changed_fields(old, new)) | {"updated_at"}
    if names & _HOLD or "status" in names:
        names |= _HOLD
    if old.ready != new.ready:
        names.add("ready")
    return tuple(name for name in columns.COLUMNS if name in names)
