"""What follows a committed change. Nothing here may make its caller think that it failed."""

from collections.abc import Sequence

from punchlist.core.draft import Draft
from punchlist.core.model import Event
from punchlist.lists.context import ListContext
from punchlist.lists.places import is_in_git


def follow_up(ctx: ListContext, draft: Draft, events: Sequence[Event], *, notifies: bool) -> None:
    if ctx.is_compared:
        _take_snapshots(ctx, draft)
    for event in events:
        tell_listeners(ctx, draft.info.name, event)
    if notifies:
        from punchlist.lists import notify

        notify.changed(ctx, draft)


def tell_listeners(ctx: ListContext, list_name: str, event: Event) -> None:
    for listener in tuple(ctx.store.listeners):
        try:
            listener(list_name, event)
        except Exception:
            import logging

            logging.getLogger("punchlist").exception("A subscriber failed")


def _take_snapshots(ctx: ListContext, draft: Draft) -> None:
    """Before the model hears that it may begin. The runner takes its own as an agent starts."""
    started, ended = [], []
    for old, new in draft.revised.values():
        moved = new and (not old or (new.status, new.attempt) != (old.status, old.attempt))
        if not new or not moved or not (new.check or ctx.snapshots_unchecked):
            continue
        if new.status != "in_progress" and old:
            ended.append(new)
        elif new.status == "in_progress" and ctx.compare is None:
            started.append(new)
    if (started or ended) and is_in_git(ctx.working_folder):
        from punchlist.lists import proof

        proof.follow(ctx, draft.info, started, ended)
