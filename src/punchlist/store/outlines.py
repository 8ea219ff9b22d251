"""The shape of a list without its text: what a view pages through."""

from collections.abc import Sequence
from typing import Any

from punchlist.core.model import Status
from punchlist.core.outline import Outline, outline
from punchlist.store.database import Transaction, marks

_SHAPING_FIELDS = ("parent", "position", "archived")


def read(
    tx: Transaction, list_id: int, statuses: Sequence[Status] = (), words: Sequence[str] = ()
) -> Outline:
    """The tasks not archived, or those of them in `statuses` whose text holds all the `words`."""
    where = "list_id = ? AND archived = 0"
    values: list[Any] = [list_id, *statuses]
    if statuses:
        where += f" AND status IN ({marks(len(statuses))})"
    for word in words:
        # The word as typed counts too, since SQLite's lower() knows only ASCII.
        where += " AND (lower(content) LIKE ? ESCAPE '!' OR content LIKE ? ESCAPE '!')"
        literal = word.replace("!", "!!").replace("%", "!%").replace("_", "!_")
        values += [f"%{literal.lower()}%", f"%{literal}%"]
    ids = tx.query(
        f"SELECT id FROM tasks {tx.using('tasks_in_order')} WHERE {where} ORDER BY position", values
    )
    parents = tx.query(
        f"SELECT id, parent FROM tasks {tx.using('tasks_by_parent')} "
        "WHERE list_id = ? AND parent IS NOT NULL AND archived = 0",
        (list_id,),
    )
    return outline([task_id for (task_id,) in ids], dict(parents))


def reshaped_since(tx: Transaction, list_id: int, revision: int) -> bool:
    """Whether a task may have come, gone or moved since that revision."""
    shaping = " OR ".join(["replaced IS NULL", *["replaced LIKE ?"] * len(_SHAPING_FIELDS)])
    return bool(
        tx.query(
            f"SELECT 1 FROM deltas WHERE list_id = ? AND revision > ? AND ({shaping}) LIMIT 1",
            (list_id, revision, *(f'%"{name}":%' for name in _SHAPING_FIELDS)),
        )
    )
