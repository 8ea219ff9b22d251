"""A run from start to end: its record, its branch, and what it leaves to report."""

import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from typing import Any

from punchlist.core.errors import PunchlistError, StoreError
from punchlist.core.runs import RunRecord
from punchlist.core.settling import Verification
from punchlist.lists import runs
from punchlist.lists.context import ListContext
from punchlist.process.cancellation import Cancellation
from punchlist.process.clock import clock
from punchlist.runner.agents import Agents
from punchlist.runner.closing import has_agents_work, verify_result
from punchlist.runner.dispatch import Dispatcher
from punchlist.runner.job import Job
from punchlist.runner.logs import delete_old_logs
from punchlist.runner.options import RunOptions
from punchlist.runner.recovery import recover
from punchlist.runner.report import RunReport, report_on
from punchlist.runner.supervisor import ProgressEvent, Supervisor, new_name
from punchlist.runner.workspace import Workspace
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.integration import integration_branch
from punchlist.runner.worktrees.keeping import forget_deleted_branches, has_leftovers, salvage
from punchlist.runner.worktrees.merge_queue import MergeQueue
from punchlist.runner.worktrees.workspace import WorktreeWorkspace

_POLL_SECONDS = 0.2


class ListRunner:
    def __init__(
        self,
        ctx: ListContext,
        agents: Agents,
        options: RunOptions,
        branch: IntegrationBranch | None,
        emit: Callable[[ProgressEvent], None],
    ) -> None:
        self._agents, self._options, self._branch = agents, options, branch
        self._deadline = clock() + (options.max_time or float("inf"))
        self._is_interrupted = False
        self.supervisor = supervisor = Supervisor(ctx, new_name(), options.lease, emit)
        queue = branch and MergeQueue(branch)

        def worktree_for(job: Job) -> Workspace:
            assert branch and queue
            return WorktreeWorkspace(
                supervisor, job, branch, queue, options.attempt_options.timeout
            )

        self.dispatcher = Dispatcher(supervisor, agents, options, worktree_for if branch else None)

    def interrupt(self) -> None:
        """It takes no lock, so a signal handler may call it."""
        self._is_interrupted = True
        self.dispatcher.interrupt()

    def execute(self, given: Mapping[str, Any]) -> RunReport:
        """`given` are the options as the person gave them, for the record."""
        supervisor, branch = self.supervisor, self._branch
        delete_old_logs(supervisor.ctx.store)
        with supervisor, self._recorded(given) as end:
            cause, verification = self.dispatcher.until_done(), None
            if not supervisor.halted and supervisor.read(lambda now: not now.info.counts.open):
                cause = None  # Whatever would have stopped it came too late to matter.
            self._clean_up()
            may_verify = (self._agents or branch) and not supervisor.halted
            if may_verify and supervisor.read(has_agents_work):
                try:
                    verification = self._verify()
                except (PunchlistError, OSError) as error:
                    cause = cause or f"its work could not be verified as a whole: {error}"
            used_agents = sorted(supervisor.usage_by_task)
            report = supervisor.read(lambda now: report_on(now, self._agents, used_agents))
            end(cause)
        unfinished = {one.task.id for one in report.failed} | {t.id for t, _ in report.waiting}
        return report._replace(
            cause=cause,
            verification=verification,
            branch=branch.name if branch and branch.has_unmerged_work() else None,
            usage=supervisor.usage(),
            denials=list(supervisor.denials),
            left_changes=sorted(supervisor.left_changes & unfinished),
        )

    def _verify(self) -> Verification:
        """In another thread, so that this one can end it on Ctrl-C or at --max-time."""
        self.supervisor.notify("Running the completed tasks' checks on the result.")
        cancellation = Cancellation()
        with ThreadPoolExecutor(1) as pool:
            done = pool.submit(
                cancellation.run, verify_result, self.supervisor, self._branch, self._options
            )
            while not wait([done], _POLL_SECONDS).done:
                if self._is_interrupted or clock() > self._deadline:
                    cancellation.cancel()
        return done.result()

    def _clean_up(self) -> None:
        """After runners that died, even if no task of theirs was run again."""
        ctx = self.supervisor.ctx
        with suppress(PunchlistError, OSError):  # Everything then stays as it is.
            if has_leftovers(ctx):
                recover(ctx)
                salvage(ctx, self._branch or integration_branch(ctx, self.supervisor.notify), ())
            forget_deleted_branches(ctx)

    @contextmanager
    def _recorded(self, given: Mapping[str, Any]) -> Iterator[Callable[[str | None], None]]:
        supervisor, ctx = self.supervisor, self.supervisor.ctx
        agents = {category: agent.name for category, agent in self._agents.all().items()}
        branch = self._branch.name if self._branch else None
        record = RunRecord(supervisor.name, given, agents, ctx.actor.is_person, branch=branch)
        supervisor.retry_on_store_error(lambda: runs.begin(ctx, record))
        ended = threading.Event()
        heart = threading.Thread(target=self._send_heartbeats, args=(ended,), daemon=True)
        heart.start()

        def end(cause: str | None) -> None:
            ended.set()
            supervisor.retry_on_store_error(lambda: runs.end(ctx, record.id, cause))

        try:
            yield end
        except Exception as error:
            with suppress(StoreError):
                end(f"the runner failed: {error}")
            raise

    def _send_heartbeats(self, ended: threading.Event) -> None:
        supervisor, sent_at, was_waiting = self.supervisor, clock(), False
        while not ended.wait(_POLL_SECONDS):
            cause, until = self.dispatcher.throttle.current_wait() or (None, None)
            if bool(cause) != was_waiting or clock() > sent_at + runs.HEARTBEAT_SECONDS:
                with suppress(StoreError):
                    runs.heartbeat(supervisor.ctx, supervisor.name, cause, until)
                    sent_at, was_waiting = clock(), bool(cause)
