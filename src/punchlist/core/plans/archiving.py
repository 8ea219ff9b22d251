"""What an import does with the tasks that its file no longer holds."""

from collections.abc import Container, Sequence

from punchlist.core import whole_list
from punchlist.core.draft import Draft
from punchlist.core.model import Task
from punchlist.core.plans.origin import origin_of, title_key
from punchlist.core.plans.plan import Plan
from punchlist.core.text import join_ids


def archive_omitted(draft: Draft, omitted: Sequence[Task], fixed: Container[int]) -> int:
    """Returns how many went. `fixed` are the tasks that the file may not change."""
    unfinished = [
        task.id
        for task in omitted
        if not task.archived and task.status not in ("completed", "cancelled")
    ]
    idle = [
        task
        for task in draft.get_all([i for i in unfinished if i not in fixed])
        # Deleting its lines is no way out of a check that has been tried and failed.
        if task.status != "in_progress" and not (task.pinned and task.attempt)
    ]
    gone = whole_list.droppable(draft, idle, persons_too=draft.actor.is_person)
    whole_list.archive(draft, gone)
    if gone:
        draft.warn(f"No longer in the file, so archived: {join_ids(t.id for t in gone)}.")
    if kept := sorted(set(unfinished) - {task.id for task in gone}):
        draft.warn(f"No longer in the file, but kept as begun, pinned or needed: {join_ids(kept)}.")
    return len(gone)


def archive_replaced(draft: Draft, old: Sequence[Task], plan: Plan) -> int:
    """What the file's earlier plan finished must not count as this plan's progress."""
    if not old or not draft.actor.is_person:
        return 0
    finished = [t for t in old if t.status in ("completed", "cancelled")]
    whole_list.archive(draft, draft.get_all([task.id for task in finished]))
    draft.warn(
        "The file holds another plan now, so its tasks start afresh. "
        "`list --all` shows those of the earlier one."
    )
    old_title = origin_of(old[0]).title
    if old_title == title_key(draft.info.goal) or (not old_title and plan.info.goal):
        draft.info = draft.info._replace(goal=None, goal_by_person=False)
    return len(finished)
