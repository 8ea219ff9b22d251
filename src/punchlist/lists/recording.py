"""Writing what a call did into its list's history."""

from collections.abc import Mapping
from typing import Any

from punchlist.core import history
from punchlist.core.checks import CheckResults
from punchlist.core.draft import Draft
from punchlist.core.model import Actor, Event, ListInfo
from punchlist.core.text import one_line, slug
from punchlist.store import catalog, sessions
from punchlist.store.database import Transaction
from punchlist.store.events import EventRows


class HistoryWriter:
    def __init__(self, tx: Transaction, list_id: int, actor: Actor) -> None:
        self._tx, self._list, self._actor = tx, list_id, actor
        self._events = EventRows(tx, list_id)

    def record(self, draft: Draft, action: str, *, unnamed: bool) -> list[Event]:
        """Make the draft its list's next revision. Returns what was logged, the change first."""
        recorded = history.record(draft, action)
        if recorded is None:
            if not draft.effects.paused:
                return []
            return [self.remark(draft.info, "pause", "paused", {"paused": True})]
        event, deltas = recorded
        self._events.append(event, deltas, draft.nonce)
        if draft.involves_removal:
            self._keep_removals(draft)
        stored = draft.found
        draft.info = draft.info._replace(revision=event.revision, updated_at=self._tx.now)
        if unnamed:
            stored = stored._replace(session=None)
            draft.info = self._named_for_session(draft)
        catalog.save(self._tx, self._list, stored, draft.info)
        if not draft.effects.signed_off:
            return [event]
        summary = f"the sign-off passed ({draft.effects.signed_off})"
        return [event, self.remark(draft.info, "sign_off_passed", summary)]

    def remark(
        self, info: ListInfo, action: str, summary: str, detail: Mapping[str, Any] | None = None
    ) -> Event:
        """Log something that makes no revision."""
        actor, line = self._actor, one_line(summary, 400)
        event = Event(
            info.revision, self._tx.now, *actor.author, actor.session, action, line, detail or {}
        )
        self._events.log_without_revision(event)
        return event

    def keep_output(self, checks: CheckResults) -> None:
        if ran := checks.of_tasks():
            from punchlist.store.checks import CheckRows

            CheckRows(self._tx, self._list).keep(ran)

    def _keep_removals(self, draft: Draft) -> None:
        from punchlist.core import removals
        from punchlist.store.needs import NeedRows

        draft.removals = removals.made(draft)
        NeedRows(self._tx, self._list).save_removals(draft.removals, removals.settled(draft))

    def _named_for_session(self, draft: Draft) -> ListInfo:
        """A session's own list is named from its goal or first task, once it has one."""
        tx = self._tx
        first = next((new.content for _, new in draft.revised.values() if new), "")
        name = catalog.unused_name(tx, slug(draft.info.goal or first))
        session = sessions.find_or_create(tx, self._actor.session or "")
        sessions.save(tx, session._replace(list=name))
        parent = sessions.find(tx, session.parent) if session.parent else None
        return draft.info._replace(name=name, parent=parent and parent.list)
