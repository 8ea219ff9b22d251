"""Sessions: which list each conversation works on, and the counters kept for it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from punchlist.store.columns import HELD, dump_unless_empty, load_object
from punchlist.store.database import Row, Transaction, update


class Session(NamedTuple):
    id: str
    list: str | None = None  # None until it attaches to a list or writes its own.
    parent: str | None = None  # For a subagent, its parent's session.
    host: str | None = None  # Set once a hook or the runner registers it as a model's.
    state: Mapping[str, Any] = {}
    seen_at: float = 0.0
    ended: bool = False


_SELECT = f"SELECT {', '.join(Session._fields)} FROM sessions"


def find(tx: Transaction, session_id: str) -> Session | None:
    rows = tx.query(f"{_SELECT} WHERE id = ? {tx.for_update}", (session_id,))
    return _session(rows[0]) if rows else None


def find_or_create(tx: Transaction, session_id: str) -> Session:
    while (found := find(tx, session_id)) is None:
        sql = "INSERT INTO sessions (id, seen_at) VALUES (?, ?) ON CONFLICT (id) DO NOTHING"
        tx.execute(sql, (session_id, tx.now))
    return found


def save(tx: Transaction, session: Session) -> None:
    """Write the session, as seen just now."""
    tx.execute(
        update("sessions", Session._fields[1:], "id = ?"),
        (*session[1:4], dump_unless_empty(session.state), tx.now, int(session.ended), session.id),
    )


def recent(tx: Transaction, *, parent: str | None = None, limit: int = 100) -> list[Session]:
    where, values = ("WHERE parent = ?", (parent, limit)) if parent else ("", (limit,))
    rows = tx.query(f"{_SELECT} {where} ORDER BY seen_at DESC LIMIT ?", values)
    return [_session(row) for row in rows]


def lists_held_in(tx: Transaction, owner: str) -> list[str]:
    """The lists with an open task under that name, or under a name that it chose."""
    rows = tx.query(
        "SELECT name FROM lists l WHERE pending + in_progress + waiting > 0 AND EXISTS ("
        f"SELECT 1 FROM tasks {tx.using('tasks_held')} WHERE list_id = l.id AND {HELD} "
        "AND (owner = ? OR assigned_by = ?))",
        (owner, owner),
    )
    return [name for (name,) in rows]


def forget_idle(tx: Transaction, since: float) -> None:
    tx.execute("DELETE FROM sessions WHERE seen_at < ? AND list IS NULL", (since,))


def _session(row: Row) -> Session:
    return Session._make((*row[:4], load_object(row[4]), row[5], bool(row[6])))
