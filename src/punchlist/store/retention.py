"""The queries that pruning needs."""

from punchlist.store.database import Transaction

_CURRENT = "(archived = 0 OR updated_at > ?)"  # Of a task: it was not cleared before that time.


def is_leased(tx: Transaction, list_id: int) -> bool:
    """Whether a worker is alive on one of its tasks. A heartbeat is no change to the list."""
    sql = f"tasks {tx.using('tasks_leased')} WHERE list_id = ? AND lease_until >= ?"
    return bool(tx.query(f"SELECT 1 FROM {sql} LIMIT 1", (list_id, tx.now)))


def has_doubts(tx: Transaction, list_id: int) -> bool:
    """Whether it has a task that is in doubt or stale."""
    sql = (
        f"SELECT 1 FROM tasks {tx.using('tasks_in_question')} WHERE list_id = ? AND archived = 0 "
        "AND (proof IN ('doubtful', 'unchanged') OR stale = 1) LIMIT 1"
    )
    return bool(tx.query(sql, (list_id,)))


def current_uids(tx: Transaction, list_id: int, since: float) -> set[str]:
    """Of the list's tasks, leaving out those that were cleared before that time."""
    sql = f"SELECT uid FROM tasks WHERE list_id = ? AND {_CURRENT}"
    return {uid for (uid,) in tx.query(sql, (list_id, since))}


def forget_outputs(tx: Transaction, since: float) -> None:
    """Drop what checks printed for tasks that were cleared or deleted before that time."""
    tx.execute(
        "DELETE FROM checks WHERE at <= ? AND NOT EXISTS (SELECT 1 FROM tasks t "
        f"WHERE t.list_id = checks.list_id AND t.id = checks.task AND {_CURRENT})",
        (since, since),
    )
