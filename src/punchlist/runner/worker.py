"""Carrying one attempt out: do, check, record."""

import time
from collections.abc import Callable
from contextlib import ExitStack

from punchlist.core.checks import Unproven
from punchlist.core.commands import runnable
from punchlist.core.dispatching import subtask_statuses
from punchlist.core.plans import groups
from punchlist.core.plans.origin import origin_of
from punchlist.core.text import one_line
from punchlist.lists.context import ListContext
from punchlist.process.changed_files import changed_since
from punchlist.process.command import describe_exit
from punchlist.process.git import GitError
from punchlist.runner.agent_call import AgentCaller
from punchlist.runner.agents import Agent, Agents
from punchlist.runner.completion import Completer
from punchlist.runner.job import Aborted, AttemptEnd, Job
from punchlist.runner.options import AGENT_RETRIES, RunOptions
from punchlist.runner.picking import Picker
from punchlist.runner.recorder import AttemptRecorder, Finished
from punchlist.runner.recovery import end_predecessors
from punchlist.runner.report import left_changes_notice
from punchlist.runner.review import Reviewer
from punchlist.runner.supervisor import LAPSED, ProgressEvent, Supervisor
from punchlist.runner.throttle import Throttle
from punchlist.runner.ticking import PlanTicker
from punchlist.runner.transcript import AgentResult
from punchlist.runner.workspace import OwnFolder, Workspace
from punchlist.runner.worktrees.branch import BranchUnusable

_LONGEST_DELAY_SECONDS = 600.0
_LAPSES_AT_MOST = 3
_REPORT_SECONDS = 2.0
_RETURNED = ("completed", "waiting", "failed", "interrupted", "limited")


class Worker:
    """Threads share one; all that belongs to an attempt is in its `Job`."""

    def __init__(
        self,
        supervisor: Supervisor,
        agents: Agents,
        options: RunOptions,
        workspace_for: Callable[[Job], Workspace] | None = None,
    ) -> None:
        self._supervisor, self._agents = supervisor, agents
        self._options = own = options.attempt_options
        self._workspace_for = workspace_for or (lambda job: OwnFolder(job, supervisor.folder))
        self.throttle = throttle = Throttle(supervisor, options)
        self.picker = Picker(agents, throttle.paused_agents)
        self.recorder = AttemptRecorder(supervisor, self.picker)
        self._caller = AgentCaller(supervisor, throttle, own)
        self._ticker = PlanTicker(supervisor) if own.tick else None
        self._reviewer = own.reviewer and Reviewer(own.reviewer, supervisor, self._caller, throttle)

    def execute(self, job: Job, may_claim_next: Callable[[], bool] = lambda: False) -> Finished:
        """How it ended, and the next job if completing this one claimed it."""
        if origin_of(job.task).members and not self._options.keep and self._agent_for(job):
            job.steps = self._supervisor.read(lambda s: groups.steps_after(job.task, s.rows.tasks))
        self._report_start(job)
        with ExitStack() as stack:
            stack.callback(self._supervisor.drop, job)
            workspace, work = self._workspace_for(job), AttemptEnd("failed")
            stack.callback(workspace.close)
            try:
                end_predecessors(self._supervisor, job)
                agent = self._agent_for(job)
                job.is_agents_work = agent is not None or self._is_over_agents_work(job)
                done = workspace.prepare(resume=agent is not None)
                ending = work = done or self._work(job, agent, workspace)
                if work.outcome == "completed" and not self._options.keep:
                    reviewer = self._reviewer if agent and not done else None
                    job.is_working = reviewer is not None
                    completer = self._completer(job, agent, work, workspace, may_claim_next())
                    return workspace.complete(completer, reviewer)
            except Aborted as aborted:
                ending = aborted.ending._replace(result=work.result)
            except Unproven as failed:
                job.detail["refusal"] = failed.code
                output = failed.output or str(failed)
                ending = work._replace(outcome="failed", cause=failed.cause, output=output)
                ending = ending._replace(findings=failed.findings)
            except GitError as error:
                ending = work._replace(outcome="failed", cause=str(error), output=error.output)
            except (BranchUnusable, OSError) as error:  # It would be the same for every task.
                self.throttle.stop(f"the run can't go on: {error}")
                ending = work._replace(outcome="interrupted", cause=str(error))
            workspace.keep()
            return self._record(job, ending, workspace)

    def _report_start(self, job: Job) -> None:
        """After its blockers' ends, which other threads report a moment after they commit."""
        for other in list(self._supervisor.jobs.values()):
            if other.task.id in job.task.after:
                other.is_reported.wait(_REPORT_SECONDS)
        self._supervisor.emit(ProgressEvent("started", groups.as_one(job.task, job.steps)))

    def _agent_for(self, job: Job) -> Agent | None:
        """None for a command, and for a parent until its check shows that work is left."""
        if job.task.run:
            return None
        has_failed = any(attempt.outcome in ("retry", "failed") for attempt in job.earlier)
        if has_failed or not self._supervisor.read(lambda s: subtask_statuses(s.rows, job.task)):
            return self._agents.for_task(job.task)
        return None

    def _is_over_agents_work(self, job: Job) -> bool:
        """Whether it is a parent whose check judges what agents did for its subtasks."""
        if job.task.run or not self._agents:
            return False
        subtasks = self._supervisor.read(lambda s: s.rows.tasks(s.rows.subtasks_of([job.task.id])))
        return any(not subtask.run for subtask in subtasks)

    def _work(self, job: Job, agent: Agent | None, workspace: Workspace) -> AttemptEnd:
        if agent:
            return self._ask(job, agent, workspace)
        if not job.task.run:
            return AttemptEnd("completed", result="Its subtasks are completed.")
        command = runnable(job.task, "run", self._supervisor.policy)
        if not command:
            return AttemptEnd("waiting", "its run command is unapproved")
        ran = self._supervisor.run(job, command, workspace.folder, self._options.timeout)
        said = describe_exit(f"`{one_line(command.text, 120)}`", ran)
        result = f"{ran.output}\n{said}".strip()
        if ran.passed:
            return AttemptEnd("completed", result=result, exit_code=0)
        return AttemptEnd("failed", said, ran.output, result, ran.exit_code)

    def _ask(self, job: Job, agent: Agent, workspace: Workspace) -> AttemptEnd:
        # Late, here and elsewhere, so that a run of plain commands starts quickly.
        from punchlist.lists import proof
        from punchlist.runner.brief import write_brief

        check = runnable(job.task, "check", self._supervisor.policy)
        brief = self._supervisor.read(
            lambda snapshot: write_brief(
                snapshot, job.task, check, job.earlier, workspace.kept, job.steps, workspace.folder
            )
        )
        ctx = self._context_of(job, workspace)
        job.cancellable(
            lambda: self._supervisor.retry_on_store_error(
                lambda: proof.begin(ctx, job.task, workspace.base)
            )
        )
        job.agent_began = time.time()
        result = self._caller.call(job, agent, brief, workspace.folder, check)
        job.detail["denials"] = result.denials
        ending = self._ending_of(result)
        said_nothing = agent.preset and ending.outcome == "completed" and not result.answer.verdict
        if said_nothing and not changed_since(workspace.folder, job.agent_began):
            said = one_line(result.answer.text) or "its answer was empty"
            cause = f"the agent changed nothing and made no report: {said}"
            return ending._replace(outcome="failed", cause=cause, output=result.output)
        return ending

    def _ending_of(self, result: AgentResult) -> AttemptEnd:
        answer = result.answer
        ending = AttemptEnd("completed", result=answer.text, exit_code=result.exit_code)
        if result.outage:
            return ending._replace(outcome="limited", cause=result.outage.cause, result="")
        if result.error and self.throttle.stopped:  # Such as a host that stopped at the budget.
            return ending._replace(outcome="interrupted", cause=self.throttle.stopped)
        failed = ending._replace(outcome="failed", output=result.output)
        if result.error:
            return failed._replace(cause=result.error, is_agent_error=True)
        if answer.verdict == "waiting":
            return ending._replace(outcome="waiting", cause=answer.reason or "the agent waits")
        if answer.verdict == "failed":
            return failed._replace(
                cause=f"the agent gave up: {answer.reason or 'it gave no reason'}"
            )
        return ending

    def _completer(
        self,
        job: Job,
        agent: Agent | None,
        work: AttemptEnd,
        workspace: Workspace,
        claim_next: bool,
    ) -> Completer:
        was_doubted = any(one.detail.get("refusal") == "doubtful" for one in job.in_this_round())
        last_try = was_doubted or job.count_of("retry") >= self._retries(job)
        ctx = self._context_of(job, workspace, reported=agent is not None)._replace(
            last_try=last_try
        )
        # Claiming the next task in the same transaction pays only for quick commands.
        claim_next = claim_next and agent is None and workspace.base is None
        return Completer(
            self._supervisor,
            self.recorder,
            job,
            work,
            ctx,
            claim_next=claim_next,
            ticker=self._ticker,
        )

    def _context_of(self, job: Job, workspace: Workspace, *, reported: bool = False) -> ListContext:
        """What an agent `reported` is logged as its act, and all else as the runner's."""
        ctx = self._supervisor.ctx
        if reported and job.is_agents_work and (agent := self._agents.for_task(job.task)):
            ctx = self._supervisor.context_of(agent.short_name, "model")
        return ctx._replace(folder=workspace.folder, compare=job.is_agents_work)

    def _record(self, job: Job, ending: AttemptEnd, workspace: Workspace) -> Finished:
        options, delay, failures = self._options, 0.0, job.count_of("retry")
        if options.keep and ending.outcome in _RETURNED:
            ending = ending._replace(outcome="returned")
        elif ending.outcome == "failed" and failures < self._retries(job):
            ending = ending._replace(outcome="retry")
            longest = max(_LONGEST_DELAY_SECONDS, options.retry_delay)
            delay = min(options.retry_delay * 2**failures, longest)
        elif job.detail.get("refusal") == "goalposts_moved":
            ending = ending._replace(outcome="waiting", exit_code=None)
        elif _keeps_lapsing(job, ending):
            ending = ending._replace(outcome="waiting", cause=f"again and again, {ending.cause}")
        is_a_question = ending.outcome == "waiting" and ending.exit_code is not None
        ctx = self._context_of(job, workspace, reported=is_a_question)
        if job.agent_began and workspace.base is None and not options.keep:
            return self._finish_in_shared_folder(job, ending, ctx, delay)
        return self.recorder.finish(job, ending, ctx=ctx, delay=delay)

    def _finish_in_shared_folder(
        self, job: Job, ending: AttemptEnd, ctx: ListContext, delay: float
    ) -> Finished:
        """An agent's unfinished work stays there, and other tasks' checks would trip over it."""
        left_before = any(attempt.detail.get("left_changes") for attempt in job.in_this_round())
        has_left_changes = left_before or changed_since(ctx.working_folder, job.agent_began)
        job.detail["left_changes"] = has_left_changes
        ending, _ = self.recorder.finish(job, ending, ctx=ctx, delay=delay)
        if not (has_left_changes and ending.outcome in ("retry", "failed", "waiting")):
            return ending, None
        if ending.outcome == "retry":  # After its back-off, this task is the next to be claimed.
            return ending._replace(idle_seconds=delay), None
        self._supervisor.left_changes.add(job.task.id)
        self._supervisor.notify(left_changes_notice(job.task.id))
        return ending, None

    def _retries(self, job: Job) -> int:
        if self._options.retries is not None:
            return self._options.retries
        return AGENT_RETRIES if not job.task.run and self._agents.for_task(job.task) else 0


def _keeps_lapsing(job: Job, ending: AttemptEnd) -> bool:
    """A lost attempt costs no try, but an agent must not be paid to start again without end."""
    causes = [ending.cause, *(attempt.detail.get("cause") for attempt in job.in_this_round())]
    lapses = [cause for cause in causes[:_LAPSES_AT_MOST] if str(cause).startswith(LAPSED)]
    return len(lapses) == _LAPSES_AT_MOST
