"""The part of a long list that is shown: a window that follows the active task."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from punchlist.core.model import Task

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
    present = {task.id for task in tasks}
    subtasks: dict[int | None, list[Task]] = {}
    for task in tasks:
        subtasks.setdefault(task.parent if task.parent in present else None, []).append(task)
    stack = [(0, task) for task in reversed(subtasks.get(None, []))]
    while stack:
        depth, task = stack.pop()
        yield depth, task
        stack += [(depth + 1, subtask) for subtask in reversed(subtasks.get(task.id, []))]
