"""Carrying one attempt out: do, check, record."""

import signal
from contextlib import ExitStack, suppress
from typing import NamedTuple

from punchlist.core.commands import Command, runnable
from punchlist.core.dispatching import subtask_statuses
from punchlist.core.proof import Need, Result, Unproven, failure
from punchlist.core.text import one_line
from punchlist.lists.snapshot import reading
from punchlist.process.git import GitError
from punchlist.process.output import Tail, readable
from punchlist.runner.agents import Agent, Agents, read_answer
from punchlist.runner.brief import write_brief
from punchlist.runner.job import CalledOff, Ending, Job
from punchlist.runner.ledger import Ledger
from punchlist.runner.recovery import end_predecessors
from punchlist.runner.supervisor import News, Supervisor
from punchlist.runner.worktrees import Integration, Worktree

AGENT_RETRIES = 2
RETRY_DELAY_SECONDS = 2.0
_LONGEST_DELAY_SECONDS = 600.0
_ANSWER_BYTES = 16_000


class Terms(NamedTuple):
    """How each task is to be carried out."""

    limit: float | None = None
    retries: int | None = None  # None: `AGENT_RETRIES` for an agent, and none for a command.
    retry_delay: float = RETRY_DELAY_SECONDS
    keep: bool = False  # Record the result, and leave the rest to whoever dispatched the task.


class Worker:
    """Threads share one; all that belongs to an attempt is in its `Job`."""

    def __init__(
        self,
        supervisor: Supervisor,
        agents: Agents,
        terms: Terms,
        integration: Integration | None = None,
    ) -> None:
        self._supervisor, self._agents, self._terms = supervisor, agents, terms
        self._integration = integration
        self.ledger = Ledger(supervisor, agents.means)
        self.goes_on = False  # Whether a completion claims the next task too.

    def carry_out(self, job: Job) -> tuple[Ending, Job | None]:
        """How it ended, and the next job if one was claimed."""
        self._supervisor.tell(News("started", job.task))
        with ExitStack() as stack:
            stack.callback(self._supervisor.drop, job)
            work, worktree = Ending("failed"), None
            try:
                end_predecessors(self._supervisor, job)
                agent = self._agent_for(job)
                if self._integration:
                    opened = self._integration.worktree(job, go_on=agent is not None)
                    worktree = stack.enter_context(opened)
                    self._set_up(job, worktree)
                folder = worktree.folder if worktree else self._supervisor.folder
                ending = work = self._work(job, agent, folder)
                if work.outcome == "completed" and not self._terms.keep:
                    if worktree:
                        return self._merge(job, work, worktree)
                    return self._complete(job, work, folder)
            except CalledOff as called_off:
                ending = called_off.ending._replace(result=work.result)
            except Unproven as failed:
                ending = work._replace(outcome="failed", cause=failed.cause, output=failed.output)
            except GitError as error:
                ending = work._replace(outcome="failed", cause=str(error), output=error.output)
            if worktree:
                ending = ending._replace(commit=worktree.keep())
            return self._record(job, ending)

    def _agent_for(self, job: Job) -> Agent | None:
        """None for a command, and for a parent until its check shows that work is left."""
        if job.task.run:
            return None
        has_failed = any(attempt.outcome in ("retry", "failed") for attempt in job.earlier)

        def is_a_heading() -> bool:
            with reading(self._supervisor.binding) as snapshot:
                return bool(subtask_statuses(snapshot.rows, job.task))

        if not has_failed and self._supervisor.patiently(is_a_heading):
            return None
        return self._agents.for_task(job.task)

    def _work(self, job: Job, agent: Agent | None, folder: str) -> Ending:
        if agent:
            return self._ask(job, agent, folder)
        if not job.task.run:
            return Ending("completed", result="Its subtasks are completed.")
        command = runnable(job.task, "run", self._agents.means.policy)
        if not command:
            return Ending("waiting", "its run command is unapproved")
        ran = self._supervisor.run(job, command, folder, self._terms.limit)
        said = _verdict(f"`{one_line(command.text, 120)}`", ran)
        result = f"{ran.output}\n{said}".strip()
        if ran.passed:
            return Ending("completed", result=result, exit_code=0)
        return Ending("failed", said, ran.output, result, ran.exit_code)

    def _ask(self, job: Job, agent: Agent, folder: str) -> Ending:
        def brief() -> str:
            check = runnable(job.task, "check", self._agents.means.policy)
            with reading(self._supervisor.binding) as snapshot:
                return write_brief(snapshot, job.task, check, job.earlier)

        stdout, limit = Tail(_ANSWER_BYTES), self._terms.limit
        told = self._supervisor.patiently(brief)
        ran = self._supervisor.run(
            job, agent.command, folder, limit, brief=told, answer=stdout.write
        )
        answer = read_answer(readable(stdout.data))
        ending = Ending("completed", result=answer.text, exit_code=ran.exit_code)
        if answer.verdict == "waiting":
            return ending._replace(outcome="waiting", cause=answer.reason or "the agent waits")
        if answer.verdict == "failed":
            cause = f"the agent gave up: {answer.reason or 'it gave no reason'}"
            return ending._replace(outcome="failed", cause=cause, output=ran.output)
        if not ran.passed:
            last_words = ran.output.rpartition("\n")[2]
            cause = ": ".join(filter(None, [_verdict("the agent", ran), last_words]))
            return Ending("failed", cause, ran.output, answer.text, ran.exit_code, agent_broke=True)
        return ending._replace(result=answer.text or "The agent reported it done.")

    def _check(self, job: Job, command: Command, folder: str) -> Result:
        job.log.write(f"\n[punchlist checks: {one_line(command.text)}]\n".encode())
        limit = self._supervisor.binding.settings["check_timeout"]
        return self._supervisor.run(job, command, folder, limit)

    def _complete(
        self, job: Job, work: Ending, folder: str, checked: tuple[Command, Result] | None = None
    ) -> tuple[Ending, Job | None]:
        def execute(command: Command) -> Result:
            if checked and command == checked[0]:
                return checked[1]
            return self._check(job, command, folder)

        binding = self._supervisor.binding._replace(folder=folder, execute=execute)
        return self.ledger.settle(job, work, binding=binding, go_on=self.goes_on)

    def _set_up(self, job: Job, worktree: Worktree) -> None:
        if setup := self._supervisor.binding.settings["worktree_setup"]:
            ran = self._supervisor.run(job, Command(setup), worktree.folder, self._terms.limit)
            if not ran.passed:
                raise GitError(_verdict("worktree_setup", ran), ran.output)
        worktree.begin()

    def _merge(self, job: Job, work: Ending, worktree: Worktree) -> tuple[Ending, Job | None]:
        """The integration branch moves only to a commit on which the task's check has passed."""
        worktree.commit()
        check = self._current_check(job)
        checked = check and (check, self._check(job, check, worktree.folder))
        if checked and not checked[1].passed:
            raise failure(Need("check", checked[0], job.task), checked[1])
        with worktree.turn_to_merge(job.raise_if_called_off):
            if worktree.is_behind():
                if conflict := worktree.merge():
                    raise CalledOff(Ending("conflict", conflict.cause, conflict.details))
                checked = check and (check, self._check(job, check, worktree.folder))
                if checked and not checked[1].passed:
                    cause = "its check passed alone, but fails with the work merged meanwhile"
                    raise CalledOff(Ending("conflict", cause, checked[1].output))
            self._supervisor.confirm(job)
            worktree.advance()
            return self._complete(job, work, worktree.folder, checked)

    def _current_check(self, job: Job) -> Command | None:
        def read() -> Command | None:
            with reading(self._supervisor.binding) as snapshot:
                task = next(iter(snapshot.rows.tasks([job.task.id])), job.task)
            return runnable(task, "check", self._agents.means.policy)

        return self._supervisor.patiently(read)

    def _record(self, job: Job, ending: Ending) -> tuple[Ending, Job | None]:
        terms, delay = self._terms, 0.0
        if terms.keep and ending.outcome in ("completed", "waiting", "failed", "interrupted"):
            ending = ending._replace(outcome="returned")
        elif ending.outcome == "failed" and job.failures < self._retries(job):
            ending = ending._replace(outcome="retry")
            longest = max(_LONGEST_DELAY_SECONDS, terms.retry_delay)
            delay = min(terms.retry_delay * 2**job.failures, longest)
        return self.ledger.settle(job, ending, delay=delay)

    def _retries(self, job: Job) -> int:
        if self._terms.retries is not None:
            return self._terms.retries
        return AGENT_RETRIES if not job.task.run and self._agents.for_task(job.task) else 0


def _verdict(subject: str, result: Result) -> str:
    if result.exit_code is None:
        return f"{subject} timed out after {result.seconds:.0f}s"
    with suppress(ValueError):
        return f"{subject} was killed by {signal.Signals(-result.exit_code).name}"
    return f"{subject} exited {result.exit_code}"
