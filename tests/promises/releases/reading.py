"""All that a store shows through the Python API, as records that a later release must match."""

import punchlist


def read_back(location):
    with punchlist.connect(location) as store:
        for info in sorted(store.lists(), key=lambda info: info.name):
            plan = store.task_list(info.name)
            yield {"list": info.name, "info": info.to_dict()}
            for task in plan.tasks(archived=True):
                yield {"list": info.name, "task": task.to_dict()}
            for event in plan.log():
                yield {"list": info.name, "event": event.to_dict()}
            yield from _past(plan)


def _past(plan):
    """The list at every revision: its ids in order, and the values that are new since the last."""
    before = {}
    for revision in range(1, plan.info().revision + 1):
        now = {str(task.id): task.to_dict() for task in plan.at(revision)}
        new = {
            key: {name: v for name, v in task.items() if v != before.get(key, {}).get(name)}
            for key, task in now.items()
        }
        changed = {key: values for key, values in new.items() if values}
        yield {"list": plan.name, "revision": revision, "ids": list(now), "changed": changed}
        before = now


def narrowed(found, promised):
    """`found` without the keys that releases since `promised` have added."""
    if isinstance(found, dict) and isinstance(promised, dict):
        return {key: narrowed(found[key], promised[key]) for key in promised if key in found}
    if isinstance(found, list) and isinstance(promised, list):
        return [*map(narrowed, found, promised), *found[len(promised) :]]
    return found
