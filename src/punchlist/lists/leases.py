"""Heartbeats. A renewal is no change to a task, so it makes no event."""

from collections.abc import Mapping

from punchlist.core import values
from punchlist.core.owners import Hold
from punchlist.lists.backing import Binding
from punchlist.lists.snapshot import Snapshot


def renew(binding: Binding, holds: Mapping[int, Hold], seconds: float) -> set[int]:
    """Extend these leases. Returns the tasks still held; the other attempts are over."""
    seconds = values.lease(seconds)
    with binding.backing.database.write(durable=False, create=False) as tx:
        rows = Snapshot(tx, binding).rows
        return {
            task_id
            for task_id, (owner, attempt) in holds.items()
            if rows.renew(task_id, owner or "", attempt or 0, seconds)
        }
