"""One connection to PostgreSQL, and the address that it is made to."""

import selectors
import time
from collections.abc import Callable, Sequence
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.errors import error_from_result
from psycopg.pq import ConnStatus, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

from punchlist.core.errors import StoreError
from punchlist.core.text import one_line
from punchlist.store.database import Row

Statement = tuple[bytes, Sequence[Any]]

# Both ends give up on a silent peer in about ten seconds, so a machine that is cut off in the
# middle of a write soon frees the list's lock.
_CLIENT_DEFAULTS = {
    "application_name": "punchlist",
    "connect_timeout": "5",
    "keepalives_idle": "4",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SESSION = {
    "search_path": "punchlist",
    "client_encoding": "UTF8",
    "extra_float_digits": "3",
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
_TROUBLES = {
    "55P03": ("store_busy", "is locked by another writer. Try again"),
    "40P01": ("store_contended", "met another writer. Try again"),
    "23505": ("store_contended", "met another writer. Try again"),
    "53100": ("store_full", "can't grow: the disk is full"),
    "25006": ("store_read_only", "is read-only"),
    "42501": ("store_read_only", "refuses this role. Grant it the schema `punchlist`"),
    "XX001": ("store_corrupt", "is damaged"),
}
_LOST = ("08", "57P", "25P03")
_DECODERS: dict[int, Callable[[bytes], Any]] = {
    16: b"t".__eq__,
    **dict.fromkeys((20, 21, 23), int),
    **dict.fromkeys((700, 701, 1700), float),
}
_PREPARED_AT_MOST = 200
_CLOCK_TRUSTED_SECONDS = 1.0


class Address:
    def __init__(self, url: str, lock_wait: float) -> None:
        authority, _, path = url.partition("://")[2].partition("/")
        try:
            # libpq would take part of such a password for the host, and then print it.
            if authority.count("@") > 1 or "@" in path.partition("?")[0]:
                raise ValueError
            given = {name: str(value) for name, value in conninfo_to_dict(url).items()}
            if not given.get("port", "").replace(",", "0").isdecimal() and "port" in given:
                raise ValueError
        except (psycopg.Error, ValueError):
            raise StoreError(
                "The PostgreSQL URL can't be read. Write it as postgresql://user:password@host/"
                "database, with any @, / or % in the password percent-encoded.",
                "store_bad_url",
            ) from None
        self.parameters: dict[str, Any] = _CLIENT_DEFAULTS | given
        self.session = _SESSION | {"lock_timeout": str(max(round(lock_wait * 1000), 1))}
        user = f"{given['user']}@" if "user" in given else ""
        port = f":{given['port']}" if "port" in given else ""
        self.shown = f"postgresql://{user}{given.get('host', '')}{port}/{given.get('dbname', '')}"

    def explain(self, error: psycopg.Error) -> StoreError:
        code, trouble = _TROUBLES.get(error.sqlstate or "", ("store_error", "can't be used"))
        if is_lost(error):
            code, trouble = "store_unreachable", "can't be reached"
        return StoreError(f"The store {self.shown} {trouble} ({one_line(str(error), 300)}).", code)


def is_lost(error: psycopg.Error) -> bool:
    state = error.sqlstate
    return state.startswith(_LOST) if state else isinstance(error, psycopg.OperationalError)


class Link:
    """Sends statements as one pipeline, straight through libpq.

    A list has one writer at a time, so what a statement costs the client is paid by every worker.
    psycopg's cursors would cost several times what the server does.
    """

    def __init__(self, address: Address) -> None:
        self._connection = psycopg.connect(autocommit=True, **address.parameters)
        self._pg = self._connection.pgconn
        self._names: dict[bytes, bytes] = {}
        self._clock = (0.0, float("-inf"))
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._pg.socket, selectors.EVENT_READ)
        self._pg.nonblocking = 0
        self._pg.enter_pipeline_mode()
        self._in_step = True
        self.run([(b"SELECT set_config($1, $2, false)", pair) for pair in address.session.items()])

    def run(self, statements: Sequence[Statement], queries: int = 0) -> list[list[Row]]:
        """The rows of the last so many. After an error or an interruption, the link is spent."""
        self._in_step = False
        for sql, values in statements:
            self._send(sql, [None if value is None else _encoded(value) for value in values])
        self._pg.pipeline_sync()
        results = []
        while (result := self._next_result()).status != ExecStatus.PIPELINE_SYNC:
            if result.status == ExecStatus.FATAL_ERROR:
                raise error_from_result(result)
            if result.status == ExecStatus.TUPLES_OK:
                results.append(result)
        self._in_step = True
        return [_rows(result) for result in results[len(results) - queries :]]

    def _send(self, sql: bytes, values: list[bytes | None]) -> None:
        if sql not in self._names and len(self._names) < _PREPARED_AT_MOST:
            self._names[sql] = b"s%d" % len(self._names)
            self._pg.send_prepare(self._names[sql], sql)
        if sql in self._names:
            self._pg.send_query_prepared(self._names[sql], values)
        else:
            self._pg.send_query_params(sql, values)

    def _next_result(self) -> PGresult:
        while True:
            while self._pg.is_busy():
                self._selector.select()  # In Python, so that Ctrl-C and other threads get through.
                self._pg.consume_input()
            if result := self._pg.get_result():
                return result
            if self._pg.status != ConnStatus.OK:
                raise psycopg.OperationalError("the connection was lost")

    def wait_for_notice(self, timeout: float) -> bool:
        noticed = bool(self._pg.notifies() or self._selector.select(timeout))
        self._pg.consume_input()
        while self._pg.notifies():
            pass
        return noticed

    def knows_the_time(self) -> bool:
        return time.monotonic() - self._clock[1] < _CLOCK_TRUSTED_SECONDS

    def set_clock(self, server_time: float) -> None:
        self._clock = (server_time, time.monotonic())

    def clock(self) -> float:
        """The server's time: leases must not depend on each machine's own."""
        return self._clock[0] + time.monotonic() - self._clock[1]

    def reset(self) -> bool:
        """Roll back whatever is open. Returns whether the link can be used again."""
        try:
            if self._in_step and self._pg.transaction_status != TransactionStatus.IDLE:
                self.run([(b"ROLLBACK", ())])
        except psycopg.Error:
            return False
        return self._in_step

    def close(self) -> None:
        self._selector.close()
        self._connection.close()


def _encoded(value: Any) -> bytes:
    return str(int(value) if isinstance(value, bool) else value).encode()


def _rows(result: PGresult) -> list[Row]:
    decoders = [_DECODERS.get(result.ftype(at), bytes.decode) for at in range(result.nfields)]
    cell = result.get_value
    return [
        tuple(
            [
                None if (raw := cell(row, at)) is None else decode(raw)
                for at, decode in enumerate(decoders)
            ]
        )
        for row in range(result.ntuples)
    ]
