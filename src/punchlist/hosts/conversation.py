"""One session of a host's, as a hook sees it: its list, its steering and its end."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from punchlist.core import values
from punchlist.hosts.identity import Who
from punchlist.hosts.payload import lines
from punchlist.lists import sessions
from punchlist.lists.backing import Binding, open_backing
from punchlist.steering.events import Advice, HostEvent
from punchlist.steering.policies import Policy, policy_named
from punchlist.steering.steer import steer
from punchlist.store.database import Transaction
from punchlist.store.sessions import Session

_LOCK_WAIT_SECONDS = 1.0


class Conversation:
    def __init__(
        self,
        who: Who,
        folder: str | None,
        dialects: Sequence[str],
        *,
        lock_wait: float = _LOCK_WAIT_SECONDS,
    ) -> None:
        is_subagent = who.parent is not None
        if fixed := os.environ.get("PUNCHLIST_SESSION"):
            who = Who(who.host, values.name(fixed, "session"))
        self.who = who
        self.backing = open_backing(folder=folder, lock_wait=lock_wait)
        name = os.environ.get("PUNCHLIST_LIST") or None
        actor = sessions.model(who.session, who.parent)
        self.binding = Binding(self.backing, name and values.name(name, "list"), actor)
        self.dialects = dialects or [self.backing.settings.some("dialect")["dialect"] or "native"]
        known = sessions.find(self.backing, who.session) if fixed else None
        # The named session is then not ours to steer or end: it belongs to `punchlist run`, which
        # started this host, or to the agent whose subagent this is.
        by_another = is_subagent or (known and known.host not in (None, who.host))
        self.is_supervised = bool(fixed and by_another)

    def lists(self) -> list[tuple[Binding, Policy]]:
        """Each list that the model works on, with the policy that steers it."""
        served = {"native": self.binding}
        if list(self.dialects) != ["native"]:  # The usual hook is spared this import.
            from punchlist.lists.served import served_lists

            served = served_lists(self.binding, self.dialects)
        return [(binding, self._policy(dialect)) for dialect, binding in served.items()]

    def _policy(self, dialect: str) -> Policy:
        """A subagent, or a session that was given a list, is offered no other."""
        policy = policy_named(dialect)
        has_its_list = self.who.parent or self.binding.name
        return policy._replace(muted=(*policy.muted, "offer")) if has_its_list else policy

    def steer(self, event: HostEvent, alias: str | None = None) -> Advice:
        """`alias` is another name by which the agent's shell can find this session."""
        if self.is_supervised:
            return Advice()
        if event.kind in ("start", "resume", "prompt"):
            from punchlist.lists import roster

            host, session, parent = self.who
            roster.remember(roster.Entry(session, host, parent, self.backing.project.root), alias)
        advice = [self._steered(binding, policy, event) for binding, policy in self.lists()]
        return Advice(
            context=lines(*(one.context for one in advice)),
            proceed=lines(*(one.proceed for one in advice)),
            delay=max(one.delay for one in advice),
            standing=lines(*(one.standing for one in advice)),
        )

    def _steered(self, binding: Binding, policy: Policy, event: HostEvent) -> Advice:
        is_own = binding.actor.session == self.who.session
        advice = steer(binding, policy, event, host=self.who.host if is_own else None)
        return advice if policy.standing == "system" else advice._replace(standing=None)

    def kept(self, key: str) -> Mapping[str, Any]:
        """What was last kept for the session under this key."""
        session = sessions.find(self.backing, self.who.session)
        return session.state.get(key, {}) if session else {}

    def keep(self, key: str, change: Callable[[Mapping[str, Any]], Mapping[str, Any]]) -> None:
        def changed(_: Transaction, session: Session) -> tuple[Session, None]:
            state = {**session.state, key: change(session.state.get(key, {}))}
            return session._replace(state=state), None

        if self.backing.database.exists():
            sessions.update(self.backing, self.who.session, changed)

    def end(self) -> None:
        from punchlist.lists import roster

        if self.is_supervised:
            return
        for binding, _ in self.lists():
            sessions.end(binding.backing, binding.actor.session or self.who.session)
        roster.forget_idle()
