"""Walks over dependencies and nesting. All are iterative: a chain may be 100,000 long.

Each task is two points, its start (`id`) and its end (`-id`). A start waits for the ends of its
blockers and for its parent's start; an end waits for its own start and its subtasks' ends. A plan
can be finished exactly when no point waits for itself.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from punchlist.core.errors import Refused
from punchlist.core.rows import Relation, Rows

Related = Callable[[Relation, int], Sequence[int]]
_LOOKUPS_BEFORE_LOADING_ALL = 500


class StoredGraph:
    """Looks links up one at a time, until a walk proves long enough to read them all at once."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._lookups = 0
        self._loaded: dict[Relation, dict[int, list[int]]] = {}

    def __call__(self, relation: Relation, task_id: int) -> Sequence[int]:
        self._lookups += 1
        if self._lookups <= _LOOKUPS_BEFORE_LOADING_ALL:
            return self._rows.related(relation, task_id)
        if relation not in self._loaded:
            links = self._loaded[relation] = {}
            for source, target in self._rows.all_related(relation):
                links.setdefault(source, []).append(target)
        return self._loaded[relation].get(task_id, ())


def ancestors(related: Related, task_id: int) -> list[int]:
    """Nearest first. If the task is its own ancestor, it ends the list."""
    found: list[int] = []
    while (parent := related("parent", task_id)) and parent[0] not in found:
        task_id = parent[0]
        found.append(task_id)
    return found


def generations(related: Related, task_id: int) -> list[list[int]]:
    """The task's subtasks, then theirs, and so on."""
    levels = [[task_id]]
    while level := [child for parent in levels[-1] for child in related("subtasks", parent)]:
        levels.append(level)
    return levels[1:]


def descendants(related: Related, task_id: int) -> list[int]:
    return [child for level in generations(related, task_id) for child in level]


def downstream(related: Related, task_id: int, passes: Callable[[list[int]], set[int]]) -> set[int]:
    """The tasks that can't start until this one completes, through those that `passes` keeps."""

    def reach(allowed: set[int] | None) -> set[int]:
        seen: set[int] = set()
        queue = list(related("dependents", task_id))
        while queue:
            current = queue.pop()
            if current not in seen and (allowed is None or current in allowed):
                seen.add(current)
                queue += [*related("dependents", current), *related("subtasks", current)]
        return seen

    # Two walks, so that statuses are read in bulk and not once a step.
    return reach(passes(list(reach(None))))


def waits_for(related: Related, point: int) -> list[int]:
    if point > 0:
        return [*(-blocker for blocker in related("blockers", point)), *related("parent", point)]
    return [-point, *(-child for child in related("subtasks", -point))]


def waited_for_by(related: Related, point: int) -> list[int]:
    if point > 0:
        return [-point, *related("subtasks", point)]
    return [*related("dependents", -point), *(-parent for parent in related("parent", -point))]


def cycle_through(related: Related, source: int, *targets: int) -> list[int] | None:
    """The points of a cycle in which `source` waits for one of `targets`, if there is one.

    It searches from both ends in turn, so adding to either end of a long chain takes a few steps.
    """
    came_from: tuple[dict[int, int], ...] = (dict.fromkeys(targets, 0), {source: 0})
    frontiers = [list(targets), [source]]
    while all(frontiers):
        side = int(len(came_from[1]) <= len(came_from[0]))
        step = waited_for_by if side else waits_for
        reached = []
        for point in frontiers[side]:
            for neighbour in step(related, point):
                if neighbour in came_from[side]:
                    continue
                came_from[side][neighbour] = point
                if neighbour in came_from[1 - side]:
                    outward, home = (_trail(trail, neighbour) for trail in came_from)
                    return [source, *reversed(outward), *home[1:]]
                reached.append(neighbour)
        frontiers[side] = reached
    return None


def _trail(came_from: dict[int, int], point: int) -> list[int]:
    points = [point]
    while point := came_from[point]:
        points.append(point)
    return points


def break_cycles(related: Related, ids: Iterable[int]) -> Iterator[tuple[int, int, list[int]]]:
    """Edges whose removal leaves no cycle, as (task, blocker, cycle). Nesting must be a tree."""
    cleared: set[int] = set()
    broken: set[tuple[int, int]] = set()
    for root in (point for task_id in ids for point in (-task_id, task_id)):
        path, depth = [root], {root: 0}
        pending = [iter(waits_for(related, root))]
        while path:
            point = next(pending[-1], 0)
            if not point:
                cleared.add(path[-1])
                del depth[path.pop()], pending[-1]
            elif point in cleared or (path[-1], point) in broken:
                continue
            elif point not in depth:
                depth[point] = len(path)
                path.append(point)
                pending.append(iter(waits_for(related, point)))
            else:
                cycle = [*path[depth[point] :], point]
                end, start = next((b, a) for b, a in pairwise(reversed(cycle)) if a > 0 > b)
                broken.add((start, end))
                yield start, -end, cycle
                while path[-1] != start:
                    del depth[path.pop()], pending[-1]


def cycle_text(points: Sequence[int], name: Callable[[int], str] = "#{}".format) -> str:
    ids = [task_id for task_id, _ in groupby(map(abs, points))]
    if len(ids) <= 11:
        return " → ".join(map(name, ids))
    return " → ".join([*map(name, ids[:5]), f"({len(ids) - 10:,} more)", *map(name, ids[-5:])])


def cycle_refusal(points: Sequence[int]) -> Refused:
    return Refused(
        f"That would make a cycle, each waiting for the next: {cycle_text(points)}. "
        "Leave one of these links out.",
        "cycle",
    )
