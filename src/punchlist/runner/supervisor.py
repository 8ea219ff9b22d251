"""Holding attempts: their leases, their processes, and patience with a store that is away."""

import os
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar

from punchlist.core.checks import CommandResult
from punchlist.core.commands import Command
from punchlist.core.errors import PunchlistError, StoreError
from punchlist.core.model import EventKind, RuleSettings, Task
from punchlist.core.owners import Hold
from punchlist.core.runs import Usage
from punchlist.lists import attempts, sessions
from punchlist.lists.context import ListContext
from punchlist.lists.leases import renew
from punchlist.lists.snapshot import Snapshot, reading
from punchlist.process.child import Child, Sink
from punchlist.process.clock import clock
from punchlist.process.command import child_environment, not_started, result_of
from punchlist.process.git import without_redirection
from punchlist.process.output import TAIL_BYTES, Tail
from punchlist.process.tree import GRACE_SECONDS, marked
from punchlist.process.watchdog import Watchdog
from punchlist.runner.job import Aborted, AttemptEnd, Job, attempt_key
from punchlist.runner.logs import log_folder
from punchlist.runner.options import LEASE_SECONDS

T = TypeVar("T")
HOST = "runner"
# Shares of a lease that wasn't renewed: when its attempt is given up, when the watchdog sends
# SIGTERM, and how long that has to work. The rest is room for a slow machine.
_GIVEN_UP_AT, _ENDED_AT, _GRACE = 0.7, 0.75, 0.1
HEARTBEAT_SECONDS = 2.0  # At most. It is also how soon a cancellation elsewhere is noticed.
_TICK_SECONDS = 0.2
_TRANSIENT_ERRORS = ("store_unreachable", "store_busy", "store_contended")
LAPSED = "its lease could not be renewed in time"
_REPLACED = AttemptEnd("lost", "the task was taken from it")


class ProgressEvent(NamedTuple):
    """What a person who watches a run is told."""

    kind: str  # `started`, an attempt's outcome, or `notice`.
    task: Task | None = None
    text: str | None = None
    seconds: float | None = None
    usage: Usage = Usage()


class Streams(NamedTuple):
    stdin: bytes
    stdout: Sink
    stderr: Sink


def new_name() -> str:
    return f"run-{os.urandom(5).hex()}"


class Supervisor:
    """On leaving its `with` block, or on its death, no process that it started is left."""

    def __init__(
        self,
        ctx: ListContext,
        name: str,
        lease: float = LEASE_SECONDS,
        emit: Callable[[ProgressEvent], None] = lambda event: None,
        store_wait: float = float("inf"),
    ) -> None:
        self.ctx = ctx._replace(actor=ctx.actor._replace(logged_as=(name, "runner")), compare=False)
        self.name, self.lease, self.emit = name, lease, emit
        self.folder = ctx.folder or ctx.store.project.worktree
        self.jobs: dict[str, Job] = {}
        self.usage_by_task: dict[int, Usage] = {}  # Of the jobs that are over.
        self.denials: dict[str, None] = {}  # What hosts refused their agents, in order.
        self.left_changes: set[int] = set()  # Tasks that stopped, with work in the person's folder.
        self.halted: AttemptEnd | None = None
        self._halted_at = float("inf")
        self._store_wait = store_wait  # How long a call waits for the store.
        self._logs = log_folder(ctx.store)
        self._environment = _environment(ctx, name)
        self._store_is_away = False
        self._has_seen_list = False
        self._renewal_error: PunchlistError | None = None
        self._counting = threading.Lock()
        self._closed = threading.Event()

    @property
    def policy(self) -> RuleSettings:
        return RuleSettings(allow_commands=self.ctx.settings["allow_commands"])

    def context_of(self, name: str, kind: EventKind) -> ListContext:
        """For what is done with this runner's rights, but logged as another's act."""
        return self.ctx._replace(actor=self.ctx.actor._replace(logged_as=(name, kind)))

    def notify(self, text: str) -> None:
        self.emit(ProgressEvent("notice", text=text))

    def usage(self) -> Usage:
        with self._counting:
            running = [job.usage for job in list(self.jobs.values())]
            return Usage.total([*self.usage_by_task.values(), *running])

    def __enter__(self) -> Self:
        store = self.ctx.store
        self.retry_on_store_error(lambda: sessions.register(store, self.name, HOST))
        self.retry_on_store_error(lambda: sessions.attach(store, self.name, self.ctx.name or ""))
        grace = min(GRACE_SECONDS, self.lease * _GRACE)
        self._watchdog = Watchdog(self.name, grace, child_environment(store.database.location))
        threading.Thread(target=self._send_heartbeats, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._closed.set()
        self._watchdog.close()
        if not self._store_is_away:
            with suppress(StoreError):
                sessions.update(
                    self.ctx.store,
                    self.name,
                    lambda _, session: (session._replace(list=None, ended=True), None),
                )

    def retry_on_store_error(self, call: Callable[[], T]) -> T:
        """Make a call that is safe to repeat, for as long as the store is away."""
        pause, deadline = 0.05, clock() + self._store_wait
        while True:
            try:
                value = call()
            except StoreError as error:
                out_of_time = clock() > min(deadline, self._halted_at + GRACE_SECONDS)
                if error.code not in _TRANSIENT_ERRORS or out_of_time:
                    raise
                self._note_store(error)
                time.sleep(pause := min(pause * 2, 1.0))
            else:
                self._note_store(None)
                return value

    def _note_store(self, error: StoreError | None) -> None:
        if self._store_is_away != bool(error):
            self._store_is_away = bool(error)
            said = f"Waiting for the store. {error}" if error else "The store answers again."
            self.notify(said)

    def read(self, question: Callable[[Snapshot], T]) -> T:
        def ask() -> T:
            with reading(self.ctx) as snapshot:
                if self._has_seen_list and not snapshot.info.revision:
                    raise StoreError(
                        f"The list {self.ctx.name} is gone from {self.ctx.store.database.location}"
                        ": it, or the whole store, was deleted during the run.",
                        "store_missing",
                    )
                self._has_seen_list |= bool(snapshot.info.revision)
                return question(snapshot)

        return self.retry_on_store_error(ask)

    def take(self, task: Task, hold: Hold, asked_at: float) -> Job:
        """Hold a task whose lease was asked for at that time."""
        earlier = self.read(lambda now: attempts.earlier(now, task)) if task.attempt > 1 else []
        job = Job(task, hold, attempt_key(self.name, task), self._logs, earlier)
        job.deadline = asked_at + self.lease * _GIVEN_UP_AT
        self.jobs[job.key] = job
        if self.halted:
            job.abort(self.halted)
        return job

    def drop(self, job: Job) -> None:
        with self._counting:
            self.jobs.pop(job.key, None)
            if (used := job.usage).tokens:
                before = self.usage_by_task.get(job.task.id, Usage())
                self.usage_by_task[job.task.id] = Usage.total([before, used])
        job.is_reported.set()
        job.log.close()

    def halt(self, why: str, grace: float = GRACE_SECONDS) -> None:
        """Call every attempt off."""
        if not self.halted:
            self._halted_at, self.halted = clock(), AttemptEnd("interrupted", why)
        for job in list(self.jobs.values()):
            job.abort(self.halted, grace)

    def run(
        self,
        job: Job,
        command: Command,
        folder: str,
        timeout: float | None,
        streams: Streams | None = None,
        variables: Mapping[str, str] = {},
        kept_bytes: int = TAIL_BYTES,
    ) -> CommandResult:
        """Run one of a job's commands. Its output goes to the job's log, unless to `streams`."""
        environment = {**self._environment_of(job, folder), **variables}
        while clock() > job.deadline - self.lease * _GRACE and not job.aborted.is_set():
            self.confirm(job)
        began, printed = clock(), Tail(kept_bytes)

        def log(chunk: bytes) -> None:
            printed.write(chunk)
            job.log.write(chunk)

        stdin, stdout, stderr = streams or (None, log, None)
        with job.lock:
            job.raise_if_aborted()
            try:
                child = Child(
                    command, folder, environment, job.key, stdout, errors=stderr, stdin=stdin
                )
            except OSError as error:
                return not_started(error)
            job.child = child
            self._watch(job)
        exit_code = child.wait(timeout)
        with job.lock:
            job.child, overdue = None, clock() > job.deadline
            self._watchdog.forget(job.key)
        job.raise_if_aborted(exit_code)
        if overdue:  # The watchdog may have ended it, so its exit code says nothing.
            raise Aborted(self._lapsed()._replace(exit_code=exit_code))
        return result_of(None if child.timed_out else exit_code, printed, clock() - began)

    def _environment_of(self, job: Job, folder: str) -> Mapping[str, str]:
        own = {"PUNCHLIST_TASK": str(job.task.id), "PUNCHLIST_ATTEMPT": str(job.task.attempt)}
        return self.environment_in(folder) | own | job.variables

    def environment_in(self, folder: str) -> dict[str, str]:
        is_a_worktree = folder != self.folder
        return without_redirection(self._environment) if is_a_worktree else self._environment

    def _lapsed(self) -> AttemptEnd:
        why = f" ({self._renewal_error})" if self._renewal_error else ""
        return AttemptEnd("lost", f"{LAPSED}{why}")

    def _watch(self, job: Job) -> None:
        if job.child:
            later = self.lease * (_ENDED_AT - _GIVEN_UP_AT)
            self._watchdog.watch(job.child.tree, job.deadline + later)

    def confirm(self, job: Job) -> None:
        """Renew a job's lease now. Raises `Aborted` if the attempt is over."""
        self.retry_on_store_error(lambda: self._renew([job]))
        job.raise_if_aborted()

    def _renew(self, jobs: Sequence[Job]) -> None:
        asked_at = clock()
        jobs = sorted(jobs, key=lambda job: job.task.attempt)
        held = renew(self.ctx, {job.task.id: job.hold for job in jobs}, self.lease)
        latest = {job.task.id: job for job in jobs}
        for job in jobs:
            is_held = job.task.id in held and latest[job.task.id] is job
            with job.lock:
                overdue = job.child is not None and clock() > job.deadline
                if is_held and not overdue:
                    job.deadline = max(job.deadline, asked_at + self.lease * _GIVEN_UP_AT)
                    self._watch(job)
                    continue
            job.abort(self._lapsed() if is_held else _REPLACED)

    def _send_heartbeats(self) -> None:
        interval, sent_at = min(HEARTBEAT_SECONDS, self.lease / 6), clock()
        while not self._closed.wait(min(_TICK_SECONDS, interval)):
            jobs = list(self.jobs.values())
            # A short-lived child is never recorded, which spares a quick task a transaction.
            young = clock() - _TICK_SECONDS
            progress = {job: (job.child, job.usage) for job in jobs if job.began < young}
            fresh = {job: now for job, now in progress.items() if now != job.recorded}
            try:
                if jobs and (fresh or clock() > sent_at + interval):
                    self._renew(jobs)
                    sent_at, self._renewal_error = clock(), None
                self._record_progress(fresh)
            except PunchlistError as error:  # The next beat tries again; the watchdog keeps time.
                self._renewal_error = error

    def _record_progress(self, fresh: Mapping[Job, tuple[Child | None, Usage]]) -> None:
        progress = {
            (job.task.id, job.task.attempt): (child.tree.leader if child else None, usage)
            for job, (child, usage) in fresh.items()
            if child or usage.tokens
        }
        if progress:
            attempts.record_progress(self.ctx, progress)
        for job, now in fresh.items():
            job.recorded = now


def _environment(ctx: ListContext, name: str) -> dict[str, str]:
    """What children get: a session that makes them a model, and a store with no password."""
    store = ctx.store
    location = store.database.location
    environment = child_environment(location)
    for variable in ("PUNCHLIST_LIST", "PUNCHLIST_DB"):
        environment.pop(variable, None)
    if os.path.dirname(location) != store.project.folder or "PUNCHLIST_DB" in os.environ:
        environment["PUNCHLIST_DB"] = location
    own = {"PUNCHLIST_SESSION": name, "PUNCHLIST_ROOT": store.project.worktree}
    return marked(environment, name) | own
