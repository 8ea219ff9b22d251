"""The order in which a person reads a list: by position, with subtasks under their parents."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple


class Outline(NamedTuple):
    """Ids alone, so that the outline of a long list is small and quick to read."""

    ids: Sequence[int] = ()
    depths: Sequence[int] = ()


def outline(ids: Sequence[int], parents: Mapping[int, int]) -> Outline:
    """Nest ids that come by position. A task whose parent isn't among them is at the top."""
    if not parents:
        return Outline(ids, bytes(len(ids)))
    present = set(ids)
    subtasks: dict[int | None, list[int]] = {}
    for task_id in ids:
        parent = parents.get(task_id)
        subtasks.setdefault(parent if parent in present else None, []).append(task_id)
    ordered, depths = [], bytearray()
    levels = [iter(subtasks.get(None, ()))]
    while levels:
        for task_id in levels[-1]:
            ordered.append(task_id)
            depths.append(len(levels) - 1)
            if task_id in subtasks:
                levels.append(iter(subtasks[task_id]))
                break
        else:
            levels.pop()
    return Outline(ordered, depths)


def extended(known: Outline, added: Iterable[tuple[int, int | None]]) -> Outline:
    """The outline with further tasks, as (id, parent), each placed last among its siblings."""
    ids, depths = list(known.ids), bytearray(known.depths)
    for task_id, parent in added:
        at, depth = len(ids), 0
        if parent is not None and parent in ids:
            at = ids.index(parent) + 1
            depth = depths[at - 1] + 1
            while at < len(ids) and depths[at] >= depth:
                at += 1
        ids.insert(at, task_id)
        depths.insert(at, depth)
    return Outline(ids, depths)
