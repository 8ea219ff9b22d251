"""Leases are dates on the store's clock, which may be set while they run."""

from collections.abc import Iterable

from punchlist.core.model import Task
from punchlist.core.owners import Hold
from punchlist.lists.context import ListContext
from punchlist.lists.leases import renew
from punchlist.process.clock import clock
from punchlist.runner.supervisor import HEARTBEAT_SECONDS

_RENEWED_WITHIN_SECONDS = 2 * HEARTBEAT_SECONDS


class LeaseGrace:
    """A jump forwards ends every lease at once, so a supervisor is given time to renew its own."""

    def __init__(self) -> None:
        self._first_seen: dict[tuple[int, float], float] = {}

    def may_be_renewed(self, task_id: int, lapsed_at: float) -> bool:
        first_seen = self._first_seen.setdefault((task_id, lapsed_at), clock())
        return clock() < first_seen + _RENEWED_WITHIN_SECONDS


def redate_leases(ctx: ListContext, tasks: Iterable[Task], now: float) -> None:
    """A jump backwards prolongs every lease, so one that it has more than doubled starts afresh."""
    for task in tasks:
        if task.lease_until and 0 < task.lease_until - task.updated_at < task.updated_at - now:
            hold = Hold(task.owner, task.attempt)
            renew(ctx, {task.id: hold}, task.lease_until - task.updated_at)
