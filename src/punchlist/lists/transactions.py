"""The one path that every change takes.

`transact` takes a function of a `Draft` that calls the verbs in `core`. That function may run more
than once and be rolled back, so it must do nothing but decide. For one verb, use `operations`.
"""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, NamedTuple, TypeVar

from punchlist.core import values
from punchlist.core.checks import CheckResults
from punchlist.core.draft import Draft, Effects
from punchlist.core.errors import PunchlistError, Refused, StoreError
from punchlist.core.lifecycle import conclude
from punchlist.core.model import Event, ListInfo, RuleSettings
from punchlist.lists import after_commit
from punchlist.lists.context import ListContext
from punchlist.lists.recording import HistoryWriter
from punchlist.lists.snapshot import list_name
from punchlist.store import catalog
from punchlist.store.database import Transaction
from punchlist.store.events import EventRows
from punchlist.store.tasks import TaskRows

T = TypeVar("T")
_RETRIES = 3  # After a lost connection or a clash with another writer.
_ROUNDS_AT_MOST = 5  # Of commands that others' changes made necessary meanwhile.


class Operation(NamedTuple):
    """What makes a write safe to retry: its id, and the arguments that it was made with."""

    id: str
    arguments: Any


class Outcome(Generic[T]):
    def __init__(
        self,
        value: T,
        info: ListInfo,
        effects: Effects,
        events: Sequence[Event] = (),
        *,
        replayed: bool = False,
    ) -> None:
        self.value = value  # What `decide` returned; as JSON gives it back, if `replayed`.
        self.info = info
        self.effects = effects
        self.events = events  # What was logged: the change first.
        self.event = events[0] if events else None
        self.replayed = replayed


class _Abandon(Exception):
    """Rolls a transaction back."""


def transact(
    ctx: ListContext,
    action: str,
    decide: Callable[[Draft], T],
    *,
    operation: Operation | None = None,
    expected_revision: int | None = None,
    create: bool = True,
    dry_run: bool = False,
    with_checks: bool = False,
    checks: CheckResults | None = None,
    also: Callable[[Transaction, int, T], None] | None = None,
) -> Outcome[T]:
    """Carry out one call, all or nothing, running whatever commands it turns out to need.

    With an `operation`, `decide` must return JSON values. `create=False` is for calls that can
    only concern existing tasks, so that a slip in the wrong folder leaves no store behind.
    A `dry_run` writes nothing, and assumes that checks pass unless it is `with_checks`.
    `checks` carries their results from such a dry run to the real one.
    `also` writes a caller's own rows in the same transaction, given the list's row id.
    """
    runs_checks = with_checks or not dry_run
    call = _Call(ctx, action, decide, operation, expected_revision, runs_checks, checks, also)
    return _carry_out([call], create=create, dry_run=dry_run)[0]


def transact_together(
    changes: Sequence[tuple[ListContext, Callable[[Draft], T]]],
    action: str,
    *,
    operation: Operation | None = None,
    expected_revision: int | None = None,
    dry_run: bool = False,
) -> list[Outcome[T]]:
    """Change several lists of one store, all or nothing."""
    calls = [
        _Call(ctx, action, decide, operation, expected_revision, runs_checks=not dry_run)
        for ctx, decide in changes
    ]
    return _carry_out(calls, create=True, dry_run=dry_run) if calls else []


def _carry_out(calls: Sequence["_Call[T]"], *, create: bool, dry_run: bool) -> list[Outcome[T]]:
    rounds = 0
    try:
        while (outcomes := _decide_with_retries(calls, create and not dry_run, dry_run)) is None:
            from punchlist.lists.checks import run_checks

            rounds += all(run_checks(call.ctx, call.checks) for call in calls)
            if rounds > _ROUNDS_AT_MOST:
                raise Refused("The list kept changing while its checks ran. Try again.", "conflict")
    except PunchlistError:
        _log_failed_checks(calls)
        raise
    _log_failed_checks(calls)
    for call, outcome in zip(calls, outcomes, strict=True):
        if outcome.events and call.draft and not dry_run:
            notifies = bool(call.settings["notify"])
            after_commit.follow_up(call.ctx, call.draft, outcome.events, notifies=notifies)
    return outcomes


def _decide_with_retries(
    calls: Sequence["_Call[T]"], create: bool, dry_run: bool
) -> list[Outcome[T]] | None:
    for _ in range(_RETRIES):
        try:
            return _decide(calls, create, dry_run)
        except StoreError as error:
            cut_off = error.code == "store_unreachable" and any(call.reached for call in calls)
            if not cut_off and error.code != "store_contended":
                raise
    return _decide(calls, create, dry_run)


def _decide(calls: Sequence["_Call[T]"], create: bool, dry_run: bool) -> list[Outcome[T]] | None:
    """Decide the calls under the lock. None means that commands must run first."""
    decided: dict[_Call[T], Outcome[T] | None] = {}
    with suppress(_Abandon), calls[0].ctx.store.database.write(create=create) as tx:
        # Locks are taken in order of name, so that two such calls can't deadlock.
        for call in sorted(calls, key=lambda call: call.ctx.name or ""):
            decided[call] = call.decide(tx)
        outcomes = [outcome for call in calls if (outcome := decided[call])]
        if dry_run or len(outcomes) < len(calls) or not any(call.wrote for call in calls):
            raise _Abandon  # Not even the list's own row is left behind.
    return outcomes if len(outcomes) == len(calls) else None


class _Call(Generic[T]):
    """One list's part of a transaction, across the times that it is decided."""

    def __init__(
        self,
        ctx: ListContext,
        action: str,
        decide: Callable[[Draft], T],
        operation: Operation | None,
        expected_revision: int | None,
        runs_checks: bool,
        checks: CheckResults | None = None,
        also: Callable[[Transaction, int, T], None] | None = None,
    ) -> None:
        self.ctx, self._action, self._decide = ctx, action, decide
        self._expected, self._also = expected_revision, also
        self._operation_id = operation and values.name(operation.id, "operation_id")
        self._fingerprint = _fingerprint(action, operation.arguments) if operation else ""
        self.settings = ctx.settings  # Once, since each reading looks at their files.
        self._runs_checks, self.checks = runs_checks, checks or CheckResults()
        self.reached = False  # Once the store has answered, a lost link is worth a retry.
        self.wrote = False  # Whether the last decision left anything to commit.
        self.draft: Draft | None = None  # As it was last decided.
        self._unconfirmed: tuple[str, Outcome[T]] | None = None  # Sent to commit, under this id.

    def decide(self, tx: Transaction) -> Outcome[T] | None:
        """The outcome, or None if commands must run first."""
        self.checks.wanted.clear()
        self.wrote = False
        nonce = os.urandom(6).hex()
        name = list_name(tx, self.ctx, lock=True)
        list_id, info = catalog.find_or_create(tx, name or f"new-{nonce}")
        self.reached = True
        rows, events = TaskRows(tx, list_id), EventRows(tx, list_id)
        if self._unconfirmed:  # The connection was lost before the commit's answer came.
            sent_as, sent = self._unconfirmed
            if events.made_by(sent.info.revision, sent_as):
                return sent
        if replayed := self._replay(events, info):
            return replayed
        if self._expected not in (None, info.revision):
            raise Refused(
                f"The list is at revision {info.revision}, not {self._expected}. "
                "Read it again, then retry.",
                "conflict",
            )
        if name is None:
            info = info._replace(session=self.ctx.actor.session)
        actor, policy = self.ctx.actor, self._policy(info)
        draft = Draft(
            rows, events, info, actor, policy, now=tx.now, nonce=nonce, checks=self.checks
        )
        self.draft = draft
        value = self._decide(draft)
        conclude(draft)
        if self.checks.wanted and self._runs_checks:
            return None
        writer = HistoryWriter(tx, list_id, actor)
        logged = writer.record(draft, self._action, unnamed=name is None)
        if draft.info.revision:  # Else the list doesn't exist, and nothing may refer to it.
            writer.keep_output(self.checks)
            if self._operation_id:
                answer = {"value": value, "report": vars(draft.effects)}
                events.keep_operation(self._operation_id, self._fingerprint, answer)
            if self._also:
                self._also(tx, list_id, value)
            self.wrote = bool(logged or self._operation_id or self._also)
        outcome = Outcome(value, draft.info, draft.effects, logged)
        self._unconfirmed = (nonce, outcome)
        return outcome

    def _replay(self, events: EventRows, info: ListInfo) -> Outcome[T] | None:
        kept = events.operation(self._operation_id) if self._operation_id else None
        if kept is None:
            return None
        fingerprint, answer = kept
        if fingerprint != self._fingerprint:
            raise Refused(
                f"Operation {self._operation_id} was already used for another call. Use a new id.",
                "operation_reused",
            )
        return Outcome(answer["value"], info, Effects(**answer["report"]), replayed=True)

    def _policy(self, info: ListInfo) -> RuleSettings:
        def switch(name: str) -> bool:
            own = getattr(info, name)
            return bool(getattr(self.ctx, name) or (self.settings[name] if own is None else own))

        return RuleSettings(
            strict=switch("strict"),
            require_evidence=switch("require_evidence"),
            sign_off=self.settings["sign_off"],
            allow_commands=self.settings["allow_commands"],
            waits_on_doubt=self.settings["on_doubt"] == "wait",
            has_verifier=self.ctx.verifier is not None,
        )


def _fingerprint(action: str, arguments: Any) -> str:
    import hashlib

    text = json.dumps([action, arguments], sort_keys=True, default=repr)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def _log_failed_checks(calls: Sequence[_Call[T]]) -> None:
    """Each in a transaction of its own, since the call that ran the check was rolled back."""
    failures = [(call, *refused) for call in calls for refused in call.checks.refusals()]
    for call, check, error in failures:
        ctx, detail = call.ctx, {"task": check.task and check.task.id, "output": error.output}
        with ctx.store.database.write() as tx:
            name = list_name(tx, ctx, lock=True)
            if not (found := catalog.find(tx, name) if name else None):
                continue
            list_id, info = found
            writer = HistoryWriter(tx, list_id, ctx.actor)
            writer.keep_output(call.checks)
            event = writer.remark(info, error.code, error.summary, detail)
        after_commit.tell_listeners(ctx, info.name, event)
