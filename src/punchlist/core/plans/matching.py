"""Which task each entry of a plan stands for."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence

from punchlist.core.model import Task
from punchlist.core.plans.origin import origin_of
from punchlist.core.plans.plan import Identities, Plan


def match(plan: Plan, known: Iterable[Task]) -> list[Task | None]:
    """The known task of each entry: strongest identity first, duplicates in order."""
    tasks = sorted(known, key=lambda task: task.archived)
    given = [entry.task for entry in plan.entries]
    matches: list[Task | None] = [None] * len(given)
    tasks = _pair(plan.identify, given, tasks, matches)
    if tasks and None in matches:
        # Every spec-kit plan has a T001. Another file is this plan only if half of it was found.
        found = Counter(origin_of(task).file for task in matches if task)
        left = Counter(origin_of(task).file for task in tasks)
        kin = {None, plan.source, *(file for file in left if found[file] >= left[file])}
        _pair(plan.resemble, given, [t for t in tasks if origin_of(t).file in kin], matches)
    return matches


def _pair(
    identify: Callable[[Task], Identities],
    given: Sequence[Task],
    tasks: list[Task],
    matches: list[Task | None],
) -> list[Task]:
    """Fill in `matches`, and return the tasks that are left."""
    ours = {at: identify(task) for at, task in enumerate(given) if tasks and not matches[at]}
    if not ours:
        return tasks
    theirs = {task.id: (task, identify(task)) for task in tasks}
    for strength in range(len(next(iter(ours.values())))):
        free: dict[Hashable, list[Task]] = {}
        for task, identities in reversed(theirs.values()):
            if identities[strength] is not None:
                free.setdefault(identities[strength], []).append(task)
        for at, identities in list(ours.items()):
            if candidates := free.get(identities[strength]):
                matches[at] = task = candidates.pop()
                del ours[at], theirs[task.id]
    return [task for task, _ in theirs.values()]
