"""A run: several workers on one list, until nothing is left that they could do."""

import threading
from collections.abc import Callable
from contextlib import suppress

from punchlist.core.errors import StoreError
from punchlist.core.model import Task
from punchlist.core.text import join_ids
from punchlist.lists.snapshot import Snapshot
from punchlist.process.clock import clock
from punchlist.process.tree import GRACE_SECONDS
from punchlist.runner.agents import Agents
from punchlist.runner.breaker import PAUSE_SECONDS, CircuitBreaker
from punchlist.runner.clock_jumps import redate_leases
from punchlist.runner.job import AttemptEnd, Job
from punchlist.runner.options import RunOptions
from punchlist.runner.recovery import recover
from punchlist.runner.supervisor import Supervisor
from punchlist.runner.worker import Worker
from punchlist.runner.workspace import Workspace

_POLL_SECONDS = 0.25  # A lapsed lease or a dead runner announces nothing.
_TICK_SECONDS = 0.05


class Dispatcher:
    def __init__(
        self,
        supervisor: Supervisor,
        agents: Agents,
        options: RunOptions,
        workspace_for: Callable[[Job], Workspace] | None,
    ) -> None:
        self._supervisor, self._options = supervisor, options
        self._worker = Worker(supervisor, agents, options, workspace_for)
        self.recorder, self.throttle = self._worker.recorder, self._worker.throttle
        self._breaker = CircuitBreaker()
        self._idle_lock = threading.Lock()  # One idle worker watches the list for them all.
        self._changed = threading.Event()
        self._done = threading.Event()
        self._crash: BaseException | None = None
        self._interrupts = 0
        self._paused: str | None = None
        self._recovered_at = 0.0

    def interrupt(self) -> None:
        """Stop the children and leave their tasks pending; called again, kill them at once.

        It takes no lock, so a signal handler may call it.
        """
        self._interrupts += 1

    def until_done(self) -> str | None:
        """Returns why the run ended early, if it did."""
        supervisor = self._supervisor
        owners = [f"{supervisor.name}/{slot + 1}" for slot in range(self._options.jobs)]
        workers = [threading.Thread(target=self._work, args=(o,), daemon=True) for o in owners]
        for thread in workers:
            thread.start()
        if len(workers) > 1 or self._options.follow:
            threading.Thread(target=self._listen, daemon=True).start()
        self._monitor(workers)
        if self._crash:
            raise self._crash
        halted = supervisor.halted and supervisor.halted.cause
        return halted or self.throttle.stopped or self._paused

    def _monitor(self, workers: list[threading.Thread]) -> None:
        began, limit, handled = clock(), self._options.max_time, 0
        while workers := [thread for thread in workers if thread.is_alive()]:
            workers[0].join(_TICK_SECONDS)
            self.throttle.check_budget()
            if handled < self._interrupts:
                handled = self._interrupts
                self._halt("the run was interrupted", GRACE_SECONDS if handled == 1 else 0)
                if handled > 2:
                    return  # A worker hangs on the store. Its lease will free its task.
            elif limit is not None and clock() > began + limit and not self._supervisor.halted:
                self._halt("the run reached --max-time")
            elif self.throttle.stopped:
                self._wind_down()

    def _wind_down(self) -> None:
        """Work that is finished, or all but, is still checked and merged."""
        self._end()
        if clock() > self.throttle.stopped_at + GRACE_SECONDS:
            for job in list(self._supervisor.jobs.values()):
                if job.is_working:
                    job.abort(AttemptEnd("interrupted", self.throttle.stopped))

    def _halt(self, why: str, grace: float = GRACE_SECONDS) -> None:
        self._supervisor.halt(why, grace)
        self._end()

    def _end(self) -> None:
        self._done.set()
        self._changed.set()

    def _listen(self) -> None:
        while not self._done.wait(_TICK_SECONDS):
            with suppress(StoreError):
                self._supervisor.ctx.store.database.wait_for_change(_POLL_SECONDS)
                self._changed.set()

    def _work(self, owner: str) -> None:
        try:
            job = self._next_job(owner)
            while job:
                ending, following = self._worker.execute(job, self._may_claim)
                self._watch_agent(job, ending)
                self._changed.set()
                if ending.idle_seconds and self._may_claim():
                    self._done.wait(ending.idle_seconds)
                job = following or self._next_job(owner)
        except BaseException as error:
            self._crash = self._crash or error
            self._halt("the runner failed")

    def _may_claim(self) -> bool:
        return not (self._done.is_set() or self.throttle.stopped or self._breaker.cause)

    def _next_job(self, owner: str) -> Job | None:
        with self._idle_lock:
            while not self._done.is_set():
                self._changed.clear()
                if self._may_claim():
                    busy = bool(self._supervisor.jobs or self.throttle.paused_agents())
                    can_claim, more_may_come = self._survey(owner)
                    if can_claim:
                        if job := self.recorder.claim(owner):
                            return job
                        self._done.wait(0.01)  # Another runner was quicker.
                        continue
                    busy = busy and bool(self.recorder.counts.open)
                    if not (busy or more_may_come or self._options.follow):
                        self._end()
                self._changed.wait(_POLL_SECONDS)
        return None

    def _survey(self, owner: str) -> tuple[bool, bool]:
        """Whether there is a task to claim, and whether any is leased, here or elsewhere."""
        supervisor = self._supervisor
        if clock() > self._recovered_at + _POLL_SECONDS:
            if freed := supervisor.retry_on_store_error(lambda: recover(supervisor.ctx)):
                supervisor.notify(f"Took back {join_ids(freed)} from a runner that died.")
            self._recovered_at = clock()

        def survey(snapshot: Snapshot) -> tuple[bool, bool, list[Task], float]:
            rows, info = snapshot.rows, snapshot.info
            self.recorder.counts = info.counts
            if self._worker.picker.pick(rows, snapshot.events, info, supervisor.policy, owner).task:
                return True, True, [], snapshot.now
            begun = rows.listing(statuses=["in_progress"])
            leased = any(task.lease_until or rows.lease_of_unended_attempt(task) for task in begun)
            return False, leased, begun, snapshot.now

        can_claim, leased, begun, now = supervisor.read(survey)
        supervisor.retry_on_store_error(lambda: redate_leases(supervisor.ctx, begun, now))
        return can_claim, leased

    def _watch_agent(self, job: Job, ending: AttemptEnd) -> None:
        was_paused = self._breaker.cause
        for broken in self._breaker.watch(job, ending):
            self.recorder.reset_failure(broken)
        if was_paused or not (why := self._breaker.cause):
            return
        if self._options.follow:
            self._supervisor.notify(f"Pausing for {PAUSE_SECONDS / 60:.0f} minutes: {why}.")
        else:
            self._paused = f"the run is paused: {why}"
            self._end()
