"""Carrying one writer's changes onto a list that others may have changed meanwhile."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from punchlist.formats.tpipe import Todo, TodoTask

T = TypeVar("T")
Key = tuple[Hashable, int]


def merged(base: Todo, ours: Todo, theirs: Todo) -> Todo:
    """`theirs`, with what changed from `base` to `ours`. Where both changed a field, ours wins."""
    tasks = _merged(_merged_task, *(by_number(todo.tasks) for todo in (base, ours, theirs)))
    history = _merged(_changed_one, *(by_turn(todo.history) for todo in (base, ours, theirs)))
    return Todo(tasks, history, theirs.version)


def by_number(tasks: Iterable[TodoTask]) -> dict[Key, TodoTask]:
    return _keyed(tasks, lambda task: task.number)


def by_turn(history: Iterable[Mapping[str, Any]]) -> dict[Key, Mapping[str, Any]]:
    return _keyed(history, lambda turn: str(turn.get("uuid") or json.dumps(turn, sort_keys=True)))


def _keyed(items: Iterable[T], identity: Callable[[T], Hashable]) -> dict[Key, T]:
    """TPipe lets a number repeat, so repeats are told apart by their order."""
    seen: Counter[Hashable] = Counter()
    keyed = {}
    for item in items:
        name = identity(item)
        keyed[name, seen[name]] = item
        seen[name] += 1
    return keyed


def _merged(
    combine: Callable[[T, T, T], T],
    base: Mapping[Key, T],
    ours: Mapping[Key, T],
    theirs: Mapping[Key, T],
) -> Sequence[T]:
    added = [key for key in ours if key not in base]
    reordered = list(ours) != [key for key in base if key in ours] + added
    result = []
    for key in {**ours, **theirs} if reordered else {**theirs, **ours}:
        if key not in base:
            result.append(ours[key] if key in ours else theirs[key])
        elif key in ours and key in theirs:
            result.append(combine(base[key], ours[key], theirs[key]))
    return result


def _merged_task(base: TodoTask, ours: TodoTask, theirs: TodoTask) -> TodoTask:
    return TodoTask._make(map(_changed_one, base, ours, theirs))


def _changed_one(base: T, ours: T, theirs: T) -> T:
    return theirs if ours == base else ours
