"""Sparing a server a round trip for which every other writer of the list would wait."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from punchlist.core.errors import PunchlistError
from punchlist.core.model import ListInfo
from punchlist.store.catalog import Stored
from punchlist.store.database import Row, Statements, Transaction


class Foresight:
    """Learns a call's first query by deciding it, that far, on the list as it was last seen.

    The query then travels with the request for the lock, and runs once that is granted. A wrong
    guess costs only the round trip that it would have saved.
    """

    def __init__(self) -> None:
        self.last_seen: Stored | None = None

    def announce(
        self, tx: Transaction, decide: Callable[[Statements, int, ListInfo], object]
    ) -> float | None:
        """Returns the time by which the query judges leases, if there is one."""
        if not (tx.is_remote and self.last_seen):
            return None
        rehearsal = _Rehearsal(tx)
        try:
            decide(rehearsal, *self.last_seen)
        except _Asked as asked:
            tx.expect(*asked.args)
            return rehearsal.now
        except (_Wrote, PunchlistError):
            pass
        return None


class _Asked(Exception):
    """Holds a query and its values."""


class _Wrote(Exception):
    pass


class _Rehearsal:
    """A transaction that ends the call at its first statement."""

    def __init__(self, tx: Transaction) -> None:
        self.now, self.using = tx.clock(), tx.using

    def query(self, sql: str, values: Sequence[Any] = ()) -> list[Row]:
        raise _Asked(sql, values)

    def execute(self, sql: str, values: Sequence[Any] = ()) -> None:
        raise _Wrote

    def execute_many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        raise _Wrote
