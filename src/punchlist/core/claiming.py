"""Claiming the next task."""

from punchlist.core import graph, lifecycle, values
from punchlist.core.draft import Draft
from punchlist.core.model import Task
from punchlist.core.next_up import Choice, choose


def claim(draft: Draft, owner: str | None = None, lease: float | None = None) -> Task | None:
    """Take the next task that the owner doesn't hold yet."""
    name = draft.actor.name if owner is None else values.name(owner, "owner")
    choice = choose(draft.rows, draft.info, name, own_too=False)
    if choice.task and not choice.own:
        draft.first_claim = choice.task.id
    return take(draft, choice, name, lease)


def advance(draft: Draft) -> Task | None:
    """The caller's next task, claimed for it unless it is already at work on that one."""
    name = draft.actor.name
    choice = choose(draft.rows, draft.info, name)
    if choice.task in choice.own:
        return choice.task
    if draft.policy.strict and choice.task and choice.own:
        above = graph.ancestors(draft.graph(), choice.task.id)
        if any(task.id not in above for task in choice.own):
            return None  # A claim that nobody asked for must not get the call refused.
    return take(draft, choice, name, None)


def take(draft: Draft, choice: Choice, owner: str, lease: float | None) -> Task | None:
    if choice.task is None:
        return None
    draft.remember([choice.task])
    draft.effects.claimed.append(choice.task.id)
    return lifecycle.begin(draft, choice.task, owner, lease)
