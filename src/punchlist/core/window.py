"""The part of a long list that is shown: a window that follows the active task."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchlist.core.model import Task
from punchlist.core.outline import outline

_CONTEXT_ABOVE = 2


class Window(NamedTuple):
    tasks: list[Task]
    above: int = 0
    below: int = 0


def first_shown(total: int, active: int | None, size: int) -> int:
    """Where a window starts, given the active task's index. A finished list shows its end."""
    last_start = max(total - size, 0)
    if active is None:
        return last_start
    return min(max(active - min(_CONTEXT_ABOVE, size - 1), 0), last_start)


def nested(tasks: Sequence[Task]) -> Iterator[tuple[int, Task]]:
    """Each task with its depth, under its parent if that is among them."""
    by_id = {task.id: task for task in tasks}
    ids, depths = outline(list(by_id), {task.id: task.parent for task in tasks if task.parent})
    return zip(depths, map(by_id.__getitem__, ids), strict=True)
