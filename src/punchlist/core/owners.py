"""Who holds a task, and who may act on it."""

from typing import Any, NamedTuple

from punchlist.core import graph, values
from punchlist.core.draft import Draft
from punchlist.core.errors import Refused
from punchlist.core.limits import OWN_AT_MOST
from punchlist.core.model import Actor, Task
from punchlist.core.text import join_ids
from punchlist.core.values import TaskId

SILENCE_SECONDS = 30 * 60
SEVERAL_IN_PROGRESS = "Several tasks are in progress"


class Hold(NamedTuple):
    """The owner and attempt that a call says it acts for, so that a late worker is refused."""

    owner: str | None = None
    attempt: int | None = None


ANYONE = Hold()


def hold_of(owner: object, attempt: object = None) -> Hold:
    """A hold from a caller's own values, its name cleaned as it was when the task was claimed."""
    name = None if owner is None else values.name(owner, "owner")
    return Hold(name, values.count(attempt, "attempt"))


def is_own(actor: Actor, task: Task) -> bool:
    return any(
        name is not None and name in (task.owner, task.assigned_by)
        for name in (actor.name, actor.parent)
    )


def is_on_others_list(draft: Draft) -> bool:
    """Whether a subagent is at work on a list that isn't its own."""
    return bool(draft.actor.parent) and draft.info.session != draft.actor.session


def held_by_another(actor: Actor, task: Task) -> bool:
    return task.is_open and task.owner is not None and not is_own(actor, task)


def require_access(draft: Draft, task: Task, hold: Hold = ANYONE) -> None:
    if hold.attempt is not None and hold.attempt != task.attempt:
        raise Refused(
            f"#{task.id} is on attempt {task.attempt}, not {hold.attempt}. Claim another task.",
            "stale_attempt",
        )
    names_another = hold.owner is not None and task.owner not in (None, hold.owner)
    if names_another or (not draft.actor.is_person and held_by_another(draft.actor, task)):
        verb = "is held by" if task.is_open else "was finished by"
        raise Refused(f"#{task.id} {verb} {task.owner}. Take another task.", "held")


def take_over(draft: Draft, task: Task, hold: Hold) -> None:
    """Allow a start by id, which alone can take a task from an owner that has gone silent."""
    holder = task.owner
    if holder is None or not task.is_open or holder == (hold.owner or draft.actor.name):
        require_access(draft, task._replace(owner=task.owner if task.is_open else None), hold)
        return
    heard = [task.updated_at, *draft.rows.times_heard(task.assigned_by or holder)]
    silence = min(abs(draft.now - at) for at in heard)  # The clock may have been set back.
    if task.lease_until is None and silence >= SILENCE_SECONDS:
        require_access(draft, task._replace(owner=None), hold)
        draft.warn(f"Took #{task.id} from {holder}, silent for {silence // 60:.0f} minutes.")
    elif not draft.actor.is_person and is_own(draft.actor, task):
        require_access(draft, task, hold._replace(owner=None))
    else:
        require_access(draft, task, hold)
        draft.warn(f"Took #{task.id} from {holder}.")


def ownership(actor: Actor, owner: str | None) -> dict[str, Any]:
    """The fields of a task that this actor gives to that owner."""
    name = None if owner is None else values.name(owner, "owner")
    chosen_by_model = not actor.is_person and name not in (None, actor.name)
    return {"owner": name, "assigned_by": actor.name if chosen_by_model else None}


def given_to(actor: Actor, task: Task, owner: str | None) -> Task:
    return task._replace(**ownership(actor, owner))


def assign(draft: Draft, task_id: TaskId, owner: str | None) -> Task:
    """Set or clear a task's owner without starting it."""
    task = draft.get(task_id)
    require_access(draft, task)
    if owner != task.owner:
        draft.put([given_to(draft.actor, task, owner)._replace(lease_until=None)])
    return draft.get(task.id)


def release(draft: Draft, owner: str) -> list[int]:
    """An owner has ended: its tasks stay as they are, for someone else to take.

    A leased task is left to its lease, since a background process may still be at work on it.
    """
    held = [task for task in draft.rows.held_by(owner) if task.lease_until is None]
    draft.put([given_to(draft.actor, task, None) for task in held])
    return [task.id for task in held]


def check_one_in_progress(draft: Draft) -> None:
    """One task in progress per owner, its ancestors aside. Judged as the call leaves the list."""
    if draft.info.counts.in_progress < 2:
        return
    if draft.revised.keys() == {draft.first_claim}:
        return  # The claim has just looked, and a fleet's workers would queue behind a second look.
    ids = {*draft.effects.started, *draft.effects.claimed}
    begun = (draft.revised[task_id][1] for task_id in ids)
    for owner in {task.owner for task in begun if task and task.owner}:
        tasks = draft.rows.in_progress(owner, OWN_AT_MOST)
        related = draft.graph()
        above = {i for task in tasks if task.parent for i in graph.ancestors(related, task.id)}
        working = [task.id for task in tasks if task.id not in above]
        if len(working) < 2:
            continue
        if draft.policy.strict:
            raise Refused(
                f"Only one task may be in progress at a time, but this leaves {join_ids(working)}. "
                "Complete one, or wait on it, first.",
                "strict",
            )
        draft.warn(f"{SEVERAL_IN_PROGRESS}: {join_ids(working)}. Finish one at a time.")
