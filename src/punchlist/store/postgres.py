"""PostgreSQL: the same queries, in a schema of its own, for many machines."""

import re
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import cached_property, lru_cache
from itertools import count
from typing import Any

from punchlist.core.errors import StoreError, missing_extra
from punchlist.store import schema
from punchlist.store.database import Row, Transaction
from punchlist.store.sqlite import MEMORY, SqliteDatabase

try:
    import psycopg
except ImportError as error:
    raise missing_extra("postgres") from error

from punchlist.store.postgres_link import Address, Link, Statement, is_lost

_CHANNEL = "punchlist"
_LOCKS = 0x504E4348  # "PNCH": keeps our advisory locks apart from other programs'.
_RECONNECT_SECONDS = 10.0
_IDLE_LINKS_KEPT = 8
_BULK_ROWS = 2_000

_READING = ("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",)
_MIGRATING = ("BEGIN ISOLATION LEVEL READ COMMITTED",)
_WRITING = (*_MIGRATING, f"NOTIFY {_CHANNEL}")
_WITHOUT_WAITING = "SET LOCAL synchronous_commit = off"
# A commit keeps its locks while it waits for the disk, and NOTIFY's lock is the whole server's.
# So a write commits without waiting, and then waits here: this logs a few bytes in a transaction
# of its own, whose commit puts them on disk with all that was logged before them.
_AWAIT_DISK = "SELECT pg_logical_emit_message(true, 'punchlist', '')"
_MAY_AWAIT_DISK = """SELECT bool_and(has_function_privilege(oid, 'execute'))
    FROM pg_proc WHERE proname = 'pg_logical_emit_message'"""


@lru_cache(maxsize=512)
def _translated(sql: str) -> bytes:
    numbers = count(1)
    sql = re.sub(r"group_concat\(([\w.]+)\)", r"string_agg(\1::text, ',')", sql)
    return re.sub(
        r"'[^']*'|\?", lambda m: f"${next(numbers)}" if m[0] == "?" else m[0], sql
    ).encode()


class _Transaction:
    """Statements with no result wait for the next query, to spare round trips under the lock."""

    is_remote = True

    def __init__(
        self, database: "PostgresDatabase", link: Link, opening: Sequence[str], writes: bool
    ) -> None:
        self.link = link
        self.for_update = "FOR UPDATE" if writes else ""
        self._begun = False
        self._expected: Statement | None = None
        self._answered: tuple[Statement, list[Row]] | None = None
        self._database = database
        self._waiting: list[Statement] = [(_translated(sql), ()) for sql in opening]

    @cached_property
    def now(self) -> float:
        return self.clock()

    def clock(self) -> float:
        if not self.link.knows_the_time():
            self.link.set_clock(self.query("SELECT extract(epoch FROM clock_timestamp())")[0][0])
        return self.link.clock()

    def queue_for(self, name: str) -> None:
        # Each update of a row wakes all who wait for it; an advisory lock wakes only the next.
        if self.for_update:
            self.execute("SELECT pg_advisory_xact_lock(?, hashtext(?))", (_LOCKS, name))

    @staticmethod
    def using(index: str) -> str:
        return ""

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        asked = (_translated(sql), values)
        answered, self._answered = self._answered, None
        if answered and answered[0] == asked and not self._waiting:
            return answered[1]
        expected, self._expected = self._expected, None
        if not expected:
            return self._run([asked])[0]
        rows, later_rows = self._run([asked, expected])
        self._answered = expected, later_rows
        return rows

    def expect(self, sql: str, values: Sequence[Any]) -> None:
        self._expected = (_translated(sql), values)

    def _run(self, queries: Sequence[Statement]) -> list[list[Row]]:
        statements, self._waiting = [*self._waiting, *queries], []
        first, self._begun = not self._begun, True
        try:
            return self.link.run(statements, len(queries))
        except psycopg.Error as error:
            if not (first and is_lost(error)):
                raise
        # The connection died while idle, and nothing was read yet, so a new one can stand in.
        self.link.close()
        self.link = self._database.connect()
        return self.link.run(statements, len(queries))

    def commit(self, *, await_disk: bool) -> None:
        closing = ("COMMIT", _AWAIT_DISK) if await_disk else ("COMMIT",)
        self.link.run([*self._waiting, *((_translated(sql), ()) for sql in closing)])

    def execute(self, sql: str, values: Sequence[Any] = ()) -> None:
        self._waiting.append((_translated(sql), values))

    def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        text, written = _translated(sql), 0
        for written, values in enumerate(rows, 1):
            self._waiting.append((text, values))
            if written % _BULK_ROWS == 0:
                self.query("SELECT 1")
        if written >= _BULK_ROWS and (table := re.match(r"INSERT INTO (\w+)", sql)):
            self.execute(f"ANALYZE (SKIP_LOCKED) {table[1]}")  # Or plans assume it is still tiny.


class PostgresDatabase:
    def __init__(self, url: str, *, lock_wait: float = 30.0) -> None:
        self._address = Address(url, lock_wait)
        self.location = self._address.shown
        self._patience = 0.0  # A server that was never reached is reported at once.
        self._lock_wait = lock_wait
        self._idle: list[Link] = []
        self._listener: Link | None = None
        self._listening = threading.Lock()
        self._prepared = self._may_await_disk = False
        self._closed = False

    def connect(self) -> Link:
        deadline = time.monotonic() + self._patience
        while True:
            try:
                link = Link(self._address)
                self._patience = min(self._lock_wait, _RECONNECT_SECONDS)
                return link
            except psycopg.OperationalError:
                if time.monotonic() >= deadline:
                    raise
                time.sleep(0.2)

    def exists(self) -> bool:
        return self._prepared or self._prepare(create=False)

    def read(self) -> AbstractContextManager[Transaction]:
        if not self.exists():
            return _stand_in()
        return self._transaction(_READING)

    def write(
        self, *, durable: bool = True, create: bool = True
    ) -> AbstractContextManager[Transaction]:
        if not (self._prepared or self._prepare(create=create)):
            return _stand_in()
        if durable and not self._may_await_disk:
            return self._transaction(_WRITING, writes=True)
        return self._transaction((*_WRITING, _WITHOUT_WAITING), writes=True, await_disk=durable)

    @contextmanager
    def _transaction(
        self, opening: Sequence[str], *, writes: bool = False, await_disk: bool = False
    ) -> Iterator[Transaction]:
        if self._closed:
            raise StoreError(f"The store {self.location} was closed.", "store_closed")
        tx = None
        try:
            tx = _Transaction(self, self._borrow(), opening, writes)
            yield tx
            tx.commit(await_disk=await_disk)
        except psycopg.Error as error:
            raise self._address.explain(error) from None  # The cause could show the password.
        finally:
            if tx:
                self._give_back(tx.link)

    def _borrow(self) -> Link:
        try:
            return self._idle.pop()
        except IndexError:
            return self.connect()

    def _give_back(self, link: Link) -> None:
        if link.reset() and not self._closed and len(self._idle) < _IDLE_LINKS_KEPT:
            self._idle.append(link)
        else:
            link.close()

    def _prepare(self, *, create: bool) -> bool:
        """Bring the store to the current format. Returns whether there is one."""
        with self._transaction(_MIGRATING) as tx:
            version = _format(tx)
            if not version and not create:
                return False
            if not schema.is_current(version, self.location):
                tx.query("SELECT pg_advisory_xact_lock(?)", (_LOCKS,))
                if not schema.is_current(version := _format(tx), self.location):
                    _migrate(tx, version)
            self._may_await_disk = bool(tx.query(_MAY_AWAIT_DISK)[0][0])
        self._prepared = True
        return True

    def wait_for_change(self, timeout: float) -> bool:
        with self._listening:
            try:
                if self._listener is None:  # Anything may have changed while nobody listened.
                    self._listener = Link(self._address)
                    self._listener.run([(f"LISTEN {_CHANNEL}".encode(), ())])
                else:
                    return self._listener.wait_for_notice(timeout)
            except psycopg.Error:
                self._stop_listening()
                time.sleep(min(timeout, 0.5))  # The caller's next read reports the trouble.
            return True

    def _stop_listening(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()

    def problems(self) -> list[str]:
        if not self.exists():
            return []
        with self.read() as tx:
            found = tx.query(
                "SELECT indexrelid::regclass::text FROM pg_index JOIN pg_class ON oid = indrelid "
                "WHERE relnamespace = 'punchlist'::regnamespace AND NOT indisvalid"
            )
        return [f"The index {name} is not valid." for (name,) in found]

    def close(self) -> None:
        self._closed = True
        with suppress(IndexError):
            while True:
                self._idle.pop().close()
        if self._listening.acquire(blocking=False):  # Else a thread is still waiting on it.
            self._stop_listening()
            self._listening.release()


@contextmanager
def _stand_in() -> Iterator[Transaction]:
    """An empty store, so that looking at one that doesn't exist creates nothing."""
    with closing(SqliteDatabase(MEMORY)) as database, database.write() as tx:
        yield tx


def _format(tx: Transaction) -> int:
    # Asked of the catalog's table, whose answer is fresh after waiting for the lock.
    sql = "SELECT 1 FROM pg_tables WHERE schemaname = 'punchlist' AND tablename = 'meta'"
    if not tx.query(sql):
        return 0
    return int(tx.query("SELECT value FROM punchlist.meta WHERE key = 'format'")[0][0])


def _migrate(tx: Transaction, version: int) -> None:
    # An administrator may have made the schema for a role that can't.
    if not tx.query("SELECT 1 FROM pg_namespace WHERE nspname = 'punchlist'"):
        tx.execute("CREATE SCHEMA punchlist")
    version = schema.migrate(tx, version, clustered="")
    for table in schema.TABLES_OF_A_LIST:
        # Else, among many short lists, the planner takes a long one to be cheap to read whole.
        tx.execute(f"ALTER TABLE {table} ALTER list_id SET (n_distinct = 1)")
    tx.execute("DELETE FROM meta WHERE key = 'format'")
    tx.execute("INSERT INTO meta (key, value) VALUES ('format', ?)", (str(version),))
