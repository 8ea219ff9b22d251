"""PostgreSQL: the same queries, in a schema of its own, for many machines.

A pooler may give the server's connection to another program after each transaction, so every
setting and lock here ends with its transaction.
"""

import re
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from functools import cached_property, lru_cache
from itertools import count
from typing import Any

from punchlist.core.errors import StoreError
from punchlist.extras import import_failure
from punchlist.store import schema
from punchlist.store.database import Row, Transaction
from punchlist.store.polling import Poller
from punchlist.store.sqlite import MEMORY, SqliteDatabase

try:
    import psycopg
    from psycopg.types.numeric import Int8Dumper
except ImportError as error:
    raise import_failure("postgres", error) from error

from punchlist.store.postgres_address import Address, is_lost

Connection = psycopg.Connection[Row]

_CHANNEL = "punchlist"
_LOCKS = 0x504E4348  # "PNCH": keeps our advisory locks apart from other programs'.
_RECONNECT_SECONDS = 10.0
_POOLER_RETRY_SECONDS = 15.0  # PgBouncer leaves a server that failed alone for so long.
_POLL_SECONDS = 0.25
_IDLE_CONNECTIONS_KEPT = 8
_BULK_ROWS = 2_000
_LINKS = (
    *(("tasks", "parent"), ("edges", "task"), ("edges", "blocker")),
    *(("notes", "task"), ("deltas", "task"), ("deltas", "revision")),
)

_READING = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
_WRITING = "BEGIN ISOLATION LEVEL READ COMMITTED"
_CLOCK = "SELECT extract(epoch FROM clock_timestamp())::float8"
_SETTINGS = {
    "search_path": "punchlist",
    "extra_float_digits": "3",
    # The server gives up on a silent client, so that one cut off in a write frees the list's lock.
    "tcp_keepalives_idle": "4",
    "tcp_keepalives_interval": "2",
    "tcp_keepalives_count": "3",
    "tcp_user_timeout": "10000",
    "idle_in_transaction_session_timeout": "120s",
    # Every query has an index made for it, whatever the statistics of a young table suggest.
    "plan_cache_mode": "force_generic_plan",
    "enable_seqscan": "off",
    "enable_bitmapscan": "off",
    "jit": "off",
}


@lru_cache(maxsize=512)
def _translated(sql: str) -> str:
    numbers = count(1)
    sql = re.sub(r"group_concat\(([\w.]+)\)", r"string_agg(\1::text, ',')", sql)
    return re.sub(r"'[^']*'|\?", lambda m: f"${next(numbers)}" if m[0] == "?" else m[0], sql)


class _Transaction:
    """Statements with no result wait for the next query or the commit, and travel with it."""

    def __init__(self, connection: Connection, *, writes: bool, pipelined: bool) -> None:
        self.for_update = "FOR UPDATE" if writes else ""
        self._connection = connection
        self._waiting: list[tuple[str, Sequence[Any]]] = []
        self._clock: psycopg.Cursor[Row] | None = None
        self._opened = ExitStack()
        self._pipeline = self._opened.enter_context(connection.pipeline()) if pipelined else None

    @cached_property
    def now(self) -> float:
        """The server's time: leases must not depend on each machine's own."""
        return float((self._clock.fetchall() if self._clock else self.query(_CLOCK))[0][0])

    def queue_for(self, name: str) -> None:
        # Each update of a row wakes all who wait for it; an advisory lock wakes only the next.
        if self.for_update:
            sql = f"{_CLOCK} FROM pg_advisory_xact_lock({_LOCKS}, hashtext(?))"
            self._clock = self._send(sql, (name,))

    @staticmethod
    def using(index: str) -> str:
        return ""

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        cursor = self._send(sql, values)
        self._sync()
        return cursor.fetchall()

    def execute(self, sql: str, values: Sequence[Any] = ()) -> None:
        self._waiting.append((sql, values))

    def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        rows = list(rows)
        if len(rows) == 1:
            self.execute(sql, rows[0])
        elif rows:
            self._send_waiting()
            self._connection.cursor().executemany(_translated(sql), rows)
            self._sync()
        if len(rows) >= _BULK_ROWS and (table := re.match(r"INSERT INTO (\w+)", sql)):
            self.execute(f"ANALYZE (SKIP_LOCKED) {table[1]}")  # Or plans assume it is still tiny.

    def commit(self) -> None:
        self._send_waiting()
        self._connection.execute("COMMIT", prepare=False)
        self._opened.close()

    def close(self) -> None:
        """Leave the pipeline, whatever went wrong in it."""
        try:
            self._opened.close()
        except psycopg.Error:
            self._connection.close()

    def _sync(self) -> None:
        """Wait for the answers. Only after this does the server time out a client that stops."""
        if self._pipeline:
            self._pipeline.sync()

    def _send(self, sql: str, values: Sequence[Any] = ()) -> psycopg.Cursor[Row]:
        self._send_waiting()
        return self._connection.execute(_translated(sql), values)

    def _send_waiting(self) -> None:
        waiting, self._waiting = self._waiting, []
        for sql, values in waiting:
            self._connection.execute(_translated(sql), values)


class PostgresDatabase:
    def __init__(self, url: str, *, lock_wait: float = 30.0) -> None:
        self._address = Address(url)
        self.location = self._address.shown
        self._patience = 0.0  # A server that was never reached is reported at once.
        self._lock_wait = lock_wait
        settings = _SETTINGS | {"lock_timeout": str(max(round(lock_wait * 1000), 1))}
        self._settings = "; ".join(f"SET LOCAL {name} = '{to}'" for name, to in settings.items())
        self._idle: list[Connection] = []
        self._listener: Connection | None = None
        self._listening = threading.Lock()
        self._poller = Poller(self._version, _POLL_SECONDS)
        self._is_pooled = self._prepared = self._closed = False

    def _connect(self) -> Connection:
        connection = psycopg.connect(
            autocommit=True,
            prepare_threshold=None,
            cursor_factory=psycopg.RawCursor,
            **self._address.parameters,
        )
        for integer in (int, bool):  # Flags are stored as integers.
            connection.adapters.register_dumper(integer, Int8Dumper)
        # A pooler greets its clients with a process id of its own making.
        server_process = connection.execute("SELECT pg_backend_pid()").fetchall()[0][0]
        self._is_pooled = server_process != connection.info.backend_pid
        if not self._is_pooled:  # Prepared statements outlast a transaction.
            connection.prepare_threshold = 1
        return connection

    def _connect_with_retries(self) -> Connection:
        deadline = time.monotonic() + self._patience
        while True:
            try:
                connection = self._connect()
                delay = _POOLER_RETRY_SECONDS if self._is_pooled else 0
                self._patience = min(self._lock_wait, _RECONNECT_SECONDS + delay)
                return connection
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
        begin = f"{_WRITING}; NOTIFY {_CHANNEL}"
        if not durable:
            begin += "; SET LOCAL synchronous_commit = off"
        return self._transaction(begin, writes=True)

    @contextmanager
    def _transaction(self, begin: str, *, writes: bool = False) -> Iterator[Transaction]:
        if self._closed:
            raise StoreError(f"The store {self.location} was closed.", "store_closed")
        connection = None
        try:
            connection = self._begin(f"{begin}; {self._settings}")
            # Leaving a pipeline sends a last message, for which a pooler would set a server aside.
            tx = _Transaction(connection, writes=writes, pipelined=writes and not self._is_pooled)
            with closing(tx):
                yield tx
                tx.commit()
        except psycopg.Error as error:
            raise self._address.explain(error) from None  # The cause could show the password.
        finally:
            if connection:
                self._give_back(connection)

    def _begin(self, statements: str) -> Connection:
        """A connection on which they have run: an idle one, unless that died while it waited."""
        while True:
            try:
                connection, is_new = self._idle.pop(), False
            except IndexError:
                connection, is_new = self._connect_with_retries(), True
            try:
                connection.execute(statements, prepare=False)
                return connection
            except psycopg.Error as error:
                connection.close()
                if is_new or not is_lost(error):
                    raise

    def _give_back(self, connection: Connection) -> None:
        with suppress(psycopg.Error):
            connection.rollback()
            if not self._closed and len(self._idle) < _IDLE_CONNECTIONS_KEPT:
                self._idle.append(connection)
                return
        connection.close()

    def _prepare(self, *, create: bool) -> bool:
        """Bring the store to the current format. Returns whether there is one."""
        with self._transaction(_WRITING) as tx:
            version = _format(tx)
            if not version and not create:
                return False
            if not schema.is_current(version, self.location):
                tx.query("SELECT pg_advisory_xact_lock(?)", (_LOCKS,))
                if not schema.is_current(version := _format(tx), self.location):
                    _migrate(tx, version)
        self._prepared = True
        return True

    def wait_for_change(self, timeout: float) -> bool:
        with self._listening:
            try:
                if self._is_pooled:  # LISTEN would stay behind, on another program's connection.
                    return self._poller.wait_for_change(timeout)
                if self._listener:
                    return bool(list(self._listener.notifies(timeout=timeout, stop_after=1)))
                self._start_listening()  # Anything may have changed while nobody listened.
            except (psycopg.Error, StoreError):
                self._stop_listening()
                time.sleep(min(timeout, 0.5))  # The caller's next read reports the trouble.
            return True

    def _version(self) -> object:
        """Differs after any commit on the server, in this store or not."""
        with self._transaction(_READING) as tx:
            return tx.query("SELECT pg_current_snapshot()::text")

    def _start_listening(self) -> None:
        self._listener = self._connect()
        if self._is_pooled:
            self._stop_listening()
        else:
            self._listener.execute(f"LISTEN {_CHANNEL}")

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

    def require_writable(self) -> None:
        if self.exists():
            with self.write(durable=False) as tx:
                tx.execute("UPDATE lists SET revision = revision WHERE false")
            return
        with self._transaction(_READING) as tx:
            may_create = tx.query(
                "SELECT coalesce(has_schema_privilege(to_regnamespace('punchlist'), 'CREATE'), "
                "has_database_privilege(current_database(), 'CREATE'))"
            )[0][0]
        if not may_create:
            raise self._address.refuses_role()

    def hazards(self) -> list[str]:
        return []

    def compact(self) -> int:
        return 0  # The server's autovacuum reuses the room, and holds nobody up to do it.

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
    current = schema.migrate(tx, version, clustered="")
    for table in schema.TABLES_OF_A_LIST:
        # Else, among many short lists, the planner takes a long one to be cheap to read whole.
        tx.execute(f"ALTER TABLE {table} ALTER list_id SET (n_distinct = 1)")
    for table, column in _LINKS:
        # Else, once most tasks share a parent or a blocker, the planner expects that of every
        # lookup, and reads the whole list for each.
        tx.execute(f"ALTER TABLE {table} ALTER {column} SET (n_distinct = -1)")
    if version:  # Puts those into effect. A new store would be measured as tiny, so it is not.
        tx.execute(f"ANALYZE {', '.join(schema.TABLES_OF_A_LIST)}")
    tx.execute("DELETE FROM meta WHERE key = 'format'")
    tx.execute("INSERT INTO meta (key, value) VALUES ('format', ?)", (str(current),))
