"""Edges from position, for a plan that is meant to be done from top to bottom.

Subtasks of one parent form steps, and each step comes after the one before. A step is one task, or
a run of parallel tasks within one section. The links that a plan states come first.
"""

from collections.abc import Iterator, Mapping, Sequence

from punchlist.core import graph
from punchlist.core.model import Task
from punchlist.core.plans.plan import Entry

_EDGES_BETWEEN_STEPS = 10_000


def edges_from_position(
    related: graph.Related, tasks: Sequence[Task], entries: Mapping[int, Entry]
) -> dict[int, list[int]]:
    """More blockers for each of `tasks`, which are in the file's order. They close no cycle."""
    live = [task for task in tasks if task.status != "cancelled" and not task.archived]
    roots = sorted((task.id for task in live), key=lambda i: bool(related("parent", i)))
    time = _one_at_a_time(related, roots)
    families: dict[Sequence[int], list[int]] = {}
    for task_id in sorted(roots, key=time.__getitem__):
        families.setdefault(tuple(related("parent", task_id)), []).append(task_id)
    done = {task.id for task in live if task.status == "completed"}
    edges: dict[int, list[int]] = {}
    for siblings in families.values():
        before: list[int] = []
        for step in _steps(siblings, entries):
            # Two wide steps would need an edge for every pair, so one task goes between them.
            wide = len(step) > 1 and len(before) * len(step) > _EDGES_BETWEEN_STEPS
            for part in (step[:1], step[1:]) if wide else (step,):
                for task_id in part:
                    edges[task_id] = [i for i in before if time[-i] < time[task_id]]
                # A step that was ticked early holds nothing back, so it passes its blockers on.
                passed_on = [i for i in before if i not in done] if done.issuperset(part) else []
                before = passed_on + part
    return edges


def _steps(siblings: Sequence[int], entries: Mapping[int, Entry]) -> Iterator[list[int]]:
    step: list[int] = []
    for task_id in siblings:
        entry, last = entries[task_id], entries[step[-1]] if step else None
        if last and not (entry.parallel and last.parallel and entry.section == last.section):
            yield step
            step = []
        step.append(task_id)
    yield step


def _one_at_a_time(related: graph.Related, ids: Sequence[int]) -> dict[int, int]:
    """When each task would start (`id`) and end (`-id`) if one worker took them in turn."""
    time: dict[int, int] = {}
    for task_id in ids:
        stack = [] if -task_id in time else [(-task_id, iter(graph.waits_for(related, -task_id)))]
        while stack:
            point, waits = stack[-1]
            if first := next((other for other in waits if other not in time), 0):
                stack.append((first, iter(graph.waits_for(related, first))))
            else:
                time[point] = len(time)
                stack.pop()
    return time
