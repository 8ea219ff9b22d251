"""The seam between the queries and a database."""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import Any, Protocol

from punchlist.core.addresses import is_postgres

Row = tuple[Any, ...]
_IDS_PER_QUERY = 900


class Transaction(Protocol):
    """Queries use `?` for values and `group_concat(x)` to join integers with commas."""

    for_update: str  # What a SELECT ends with to lock its rows; empty when reading.

    @property
    def now(self) -> float:
        """The database's clock, read once for the transaction."""

    @property
    def using(self) -> Callable[[str], str]:
        """Gives what follows a table's name to choose its index, where a planner needs telling."""

    def queue_for(self, name: str) -> None:
        """In a write, wait in line for a list that is about to be locked."""

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Row]: ...

    def execute(self, sql: str, values: Sequence[Any] = ()) -> None: ...

    def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None: ...


class Database(Protocol):
    """A store's connection. Threads may share it; a transaction rolls back on any exception."""

    location: str  # The whole address but for any password: safe to show, or to give a child.

    def exists(self) -> bool: ...

    def read(self) -> AbstractContextManager[Transaction]:
        """A consistent snapshot. Where there is no store yet, it is empty and creates nothing."""

    def write(
        self, *, durable: bool = True, create: bool = True
    ) -> AbstractContextManager[Transaction]:
        """`durable=False` is for counters that a power cut may lose.

        With `create=False` and no store yet, what is written is thrown away.
        """

    def wait_for_change(self, timeout: float) -> bool:
        """True as soon as the store may have changed since the last call; False if time is up."""

    def problems(self) -> list[str]:
        """What the database's own integrity check finds."""

    def require_writable(self) -> None:
        """Raise what a write would, and change nothing."""

    def hazards(self) -> list[str]:
        """What could damage the store where it lies, in sentences."""

    def compact(self) -> int:
        """Give the room of deleted rows back to the disk. Returns how many bytes that freed."""

    def close(self) -> None: ...


def open_database(location: str, *, lock_wait: float = 30.0) -> Database:
    """A database for a path, `:memory:` or a PostgreSQL address. It connects on first use."""
    if is_postgres(location):
        from punchlist.store.postgres import PostgresDatabase

        return PostgresDatabase(location, lock_wait=lock_wait)
    from punchlist.store.sqlite import SqliteDatabase

    return SqliteDatabase(location, lock_wait=lock_wait)


def query_ids(tx: Transaction, sql: str, values: Sequence[Any], ids: Collection[int]) -> list[Row]:
    """Run a query whose last values are a set of ids, marked `{ids}`, however many there are."""
    rows, ordered = [], sorted(ids)
    for at in range(0, len(ordered), _IDS_PER_QUERY):
        chunk = ordered[at : at + _IDS_PER_QUERY]
        rows += tx.query(_for_ids(sql, len(chunk)), (*values, *chunk))
    return rows


@lru_cache
def _for_ids(sql: str, count: int) -> str:
    return sql.replace("{ids}", marks(count))


def marks(count: int) -> str:
    return ",".join("?" * count)


@lru_cache(maxsize=512)
def update(table: str, columns: tuple[str, ...], where: str) -> str:
    """The statement that sets these columns. Its values are theirs, then those of `where`."""
    assignments = ", ".join(f'"{column}" = ?' for column in columns)
    return f"UPDATE {table} SET {assignments} WHERE {where}"
