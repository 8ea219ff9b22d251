"""SQLite: one file in WAL mode, one writer at a time, no daemon."""

import os
import sqlite3
import time
from _thread import RLock  # Importing `threading` would slow every command and hook.
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from punchlist.core.errors import StoreError
from punchlist.store import schema
from punchlist.store.database import Row, Transaction
from punchlist.store.polling import Poller

MEMORY = ":memory:"
PROJECT_FOLDER = ".punchlist"
OLDEST_VERSION = (3, 26, 0)
_APPLICATION_ID = 0x504E4348  # "PNCH"
_POLL_SECONDS = 0.1
_ROOM = """SELECT freelist_count, page_count * page_size
    FROM pragma_freelist_count, pragma_page_count, pragma_page_size"""

_UNWRITABLE = ("store_read_only", "can't be written. Make it and its folder writable")
_DAMAGED = ("store_corrupt", "is damaged, or is not a database. Restore it, or move it away")
_TROUBLES = {
    sqlite3.SQLITE_BUSY: ("store_busy", "is locked by another process. Try again, or end that one"),
    sqlite3.SQLITE_FULL: ("store_full", "can't grow: the disk is full. Free some space"),
    sqlite3.SQLITE_IOERR: ("store_io", "can't be reached: the disk is full or failing"),
    sqlite3.SQLITE_READONLY: _UNWRITABLE,
    sqlite3.SQLITE_PERM: _UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: (
        "store_read_only",
        "can't be opened. Is it a file, in a writable folder?",
    ),
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
}


class _Transaction:
    for_update = ""  # BEGIN IMMEDIATE has locked everything already.

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self.now = time.time()

    def queue_for(self, name: str) -> None:
        pass

    @staticmethod
    def using(index: str) -> str:
        return f"INDEXED BY {index}"

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        return self._connection.execute(sql, values).fetchall()

    def execute(self, sql: str, values: Sequence[Any] = ()) -> None:
        self._connection.execute(sql, values)

    def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        self._connection.executemany(sql, rows)


class SqliteDatabase:
    def __init__(self, location: str, *, lock_wait: float = 30.0) -> None:
        self.location = location if location == MEMORY else os.path.abspath(location)
        self._lock_wait = lock_wait
        self._lock = RLock()
        self._connection: sqlite3.Connection | None = None
        self._durable = True
        self._is_read_only = False
        self._opened_as: object = None
        self._closed = False
        self._poller = Poller(self._version, _POLL_SECONDS)

    def exists(self) -> bool:
        return self.location == MEMORY or os.path.exists(self.location)

    def read(self) -> AbstractContextManager[Transaction]:
        return self._transaction("BEGIN", durable=None, create=False)

    def write(
        self, *, durable: bool = True, create: bool = True
    ) -> AbstractContextManager[Transaction]:
        return self._transaction("BEGIN IMMEDIATE", durable=durable, create=create)

    @contextmanager
    def _transaction(self, begin: str, durable: bool | None, create: bool) -> Iterator[Transaction]:
        with self._lock:
            if self._closed:
                raise StoreError(f"The store {self.location} was closed.", "store_closed")
            self._let_go_if_replaced()
            stand_in = not (self._connection or create or self.exists())
            connection = None
            try:
                connection = self._connect(MEMORY) if stand_in else self._connected()
                if durable not in (None, self._durable) and not stand_in:
                    connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
                    self._durable = bool(durable)
                connection.execute(begin)
                try:
                    if durable:  # A newer release may have migrated it while we kept it open.
                        version = connection.execute("PRAGMA user_version").fetchone()[0]
                        schema.is_current(version, self.location)
                    yield _Transaction(connection)
                    connection.execute("COMMIT")
                except BaseException:
                    connection.rollback()
                    raise
            except sqlite3.Error as error:
                raise self._explained(error) from error
            finally:
                if stand_in and connection:
                    connection.close()

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None:
            if self.location != MEMORY:
                self._is_read_only = _is_read_only(self.location)
            if self._is_read_only:
                self._opened_as = self._identity()  # First, so that no later change is missed.
                self._connection = self._connect(self.location, read_only=True)
            else:
                self._make_folder()
                self._connection = self._connect(self.location)
                self._opened_as = self._identity()
            self._durable = True
        return self._connection

    def _identity(self) -> object:
        """Differs once our connection no longer shows the file that is at the location."""
        if self._is_read_only:
            from punchlist.store import sqlite_files

            return sqlite_files.stamp(self.location)
        return _inode(self.location)

    def _let_go_if_replaced(self) -> None:
        """After `git clean` or a restore, writes to the file that we hold would be lost."""
        idle = self._connection and not self._connection.in_transaction
        if self._connection and idle and self._identity() != self._opened_as:
            self._connection.close()
            self._connection = None

    def _make_folder(self) -> None:
        if self.location == MEMORY:
            return
        try:
            make_folder(os.path.dirname(self.location))
        except OSError as error:
            raise StoreError(
                f"The store {self.location} can't be created: {error.strerror}.",
                "store_full" if "space" in str(error) else "store_read_only",
            ) from error

    def _connect(self, path: str, *, read_only: bool = False) -> sqlite3.Connection:
        """A read-only file is copied to memory, where it can be migrated like any other."""
        _require_recent_library()
        connection = sqlite3.connect(
            MEMORY if read_only else path,
            timeout=self._lock_wait,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            if read_only:
                from punchlist.store import sqlite_files

                sqlite_files.read_into(connection, path)
            connection.execute("PRAGMA synchronous = FULL")
            connection.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops at the drive's cache.
            if not self._is_ready(connection, path):
                self._enter_wal(connection)
                connection.execute("BEGIN IMMEDIATE")
                if not self._is_ready(connection, path):  # Another process may have got here first.
                    self._prepare(connection, path)
                connection.execute("COMMIT")
            if read_only:
                connection.execute("PRAGMA query_only = ON")
        except BaseException:
            connection.close()
            raise
        return connection

    def _is_ready(self, connection: sqlite3.Connection, path: str) -> bool:
        application, version, tables = connection.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if application != _APPLICATION_ID and (application or tables):
            raise StoreError(
                f"{path} is another program's database, and was left as it is. Name another file.",
                "store_foreign",
            )
        return schema.is_current(version, path) and _recorded_home(connection) == _home(path)

    def _enter_wal(self, connection: sqlite3.Connection) -> None:
        # This pragma can report a lock without waiting, when processes create a store together.
        deadline = time.monotonic() + self._lock_wait
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL").fetchall()
                return
            except sqlite3.OperationalError as error:
                if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.005)

    def _prepare(self, connection: sqlite3.Connection, path: str) -> None:
        # A trigger in a store that came with a clone could put back the approvals revoked below.
        if connection.execute("SELECT 1 FROM sqlite_master WHERE type = 'trigger'").fetchall():
            raise StoreError(f"{path} holds triggers, which no store has.", "store_foreign")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        version = schema.migrate(_Transaction(connection), version, clustered="WITHOUT ROWID")
        connection.execute(f"PRAGMA user_version = {version}")
        connection.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        if _recorded_home(connection) != _home(path):
            from punchlist.store import approvals

            approvals.revoke_all(_Transaction(connection))
            connection.execute("REPLACE INTO meta VALUES ('home', ?)", (_home(path),))

    def _explained(self, error: sqlite3.Error) -> StoreError:
        code, trouble = _TROUBLES.get(_code(error), ("store_error", "can't be used"))
        return StoreError(
            f"The store {self.location} {trouble.rstrip('.')} ({error}). Nothing was changed.", code
        )

    def wait_for_change(self, timeout: float) -> bool:
        return self._poller.wait_for_change(timeout)

    def _version(self) -> object:
        """Differs after any commit, by another connection or by this one."""
        if not (self._connection or self.exists()):
            return (0, 0)
        with self.read() as tx:
            changes = self._connection.total_changes if self._connection else 0
            return tx.query("PRAGMA data_version")[0][0], changes, self._opened_as

    def problems(self) -> list[str]:
        with self.read() as tx:
            return [found for (found,) in tx.query("PRAGMA integrity_check") if found != "ok"]

    def require_writable(self) -> None:
        with self.write(durable=False, create=False):
            pass

    def hazards(self) -> list[str]:
        from punchlist.store import sqlite_files

        place = self.location != MEMORY and sqlite_files.unsafe_file_system(self.location)
        if not place:
            return []
        return [
            f"it is on {place}, where writers that run together can damage it. "
            "Set PUNCHLIST_DB to a file on a local disk, or to PostgreSQL"
        ]

    def compact(self) -> int:
        with self._lock:
            with self.read() as tx:
                ((free_pages, before),) = tx.query(_ROOM)
            if not (free_pages and self._connection):
                return 0
            try:
                self._connection.execute("VACUUM")
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
                return max(int(before - self._connection.execute(_ROOM).fetchall()[0][1]), 0)
            except sqlite3.Error as error:
                raise self._explained(error) from error

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._connection:
                self._connection.close()
                self._connection = None


def make_folder(folder: str) -> None:
    """Create a store's folder. A project's own keeps itself out of git, and of its cleaning."""
    os.makedirs(folder, exist_ok=True)
    if os.path.basename(folder) != PROJECT_FOLDER:
        return
    if not os.path.lexists(ignore := os.path.join(folder, ".gitignore")):
        with open(ignore, "w", encoding="utf-8") as file:
            file.write("*\n")
    if _has_own_git(folder):
        return
    checkout = os.path.dirname(folder)
    while not os.path.lexists(os.path.join(checkout, ".git")):
        if checkout == (checkout := os.path.dirname(checkout)):
            return
    from punchlist.store.git_clean import protect

    protect(folder, checkout)


def _has_own_git(folder: str) -> bool:
    """False too if its `.git` file names a repository that is gone, as after a new `git init`."""
    dot_git = os.path.join(folder, ".git")
    try:
        with open(dot_git, "rb") as file:
            named = os.fsdecode(file.readline()).strip().removeprefix("gitdir: ")
    except OSError:
        return os.path.isdir(dot_git)
    return os.path.isdir(os.path.join(folder, named))


def _require_recent_library() -> None:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and punchlist needs "
            f"{'.'.join(map(str, OLDEST_VERSION))} or later. Install it with a newer Python.",
            "store_unsupported",
        )


def _is_read_only(path: str) -> bool:
    """Whether there is a file that can't be written. Its folder counts, as its log goes there."""
    folder = os.path.dirname(os.path.realpath(path))
    return os.path.isfile(path) and not (os.access(path, os.W_OK) and os.access(folder, os.W_OK))


def _code(error: sqlite3.Error) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _inode(path: str) -> int | None:
    try:
        return None if path == MEMORY else os.stat(path).st_ino
    except OSError:
        return None


def _home(path: str) -> str:
    """What tells this file from a copy of it: a clone can't choose its inode numbers."""
    if path == MEMORY:
        return MEMORY
    real = os.path.realpath(path)
    return f"{os.stat(os.path.dirname(real)).st_ino}/{os.stat(real).st_ino}"


def _recorded_home(connection: sqlite3.Connection) -> str | None:
    row = connection.execute("SELECT value FROM meta WHERE key = 'home'").fetchone()
    return row[0] if row else None
