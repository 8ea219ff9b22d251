"""Taking finished work through the gates."""

from punchlist.core.checks import CheckResults, CommandResult
from punchlist.core.commands import Command
from punchlist.core.model import graded
from punchlist.core.text import one_line
from punchlist.lists.context import ListContext
from punchlist.process.output import TRANSCRIPT_BYTES
from punchlist.runner.job import AttemptEnd, Job
from punchlist.runner.recorder import AttemptRecorder, Finished
from punchlist.runner.supervisor import Supervisor
from punchlist.runner.ticking import PlanTicker


class Completer:
    """The gates may be asked first. A check then runs once, until `start_over`."""

    def __init__(
        self,
        supervisor: Supervisor,
        recorder: AttemptRecorder,
        job: Job,
        work: AttemptEnd,
        ctx: ListContext,
        *,
        claim_next: bool,
        ticker: PlanTicker | None = None,
    ) -> None:
        self._supervisor, self._recorder, self._job = supervisor, recorder, job
        self.work, self.ticker, self._claim_next = work, ticker, claim_next
        self.ctx = ctx._replace(execute=self._execute)
        self._checks = CheckResults()

    def _execute(self, command: Command) -> CommandResult:
        job, ctx = self._job, self.ctx
        job.log.write(f"\n[punchlist checks: {one_line(command.text)}]\n".encode())
        folder, timeout = ctx.folder or "", ctx.settings["check_timeout"]
        return self._supervisor.run(job, command, folder, timeout, kept_bytes=TRANSCRIPT_BYTES)

    def start_over(self, base: str) -> None:
        """The folder now holds the work on top of that commit, so what was shown counts no more."""
        self._checks = CheckResults()
        if self.ctx.is_compared:
            from punchlist.lists import proof

            task = self._job.task
            self._supervisor.retry_on_store_error(lambda: proof.count_from(self.ctx, task, base))

    def ask(self) -> bool:
        """False if the task would wait for a person. Raises if it would be refused."""
        job = self._job
        return job.cancellable(
            lambda: self._recorder.would_complete(job, self.work, self.ctx, self._checks)
        )

    @property
    def is_in_question(self) -> bool:
        """Whether the task will complete with something that a person has to settle."""
        job, assessment = self._job, self._checks.assessment_of(self._job.task)
        grade = assessment.grade if assessment else None
        return job.task._replace(**graded(grade, job.findings)).is_in_question

    def record(self) -> Finished:
        def finish() -> Finished:
            return self._recorder.finish(
                self._job, self.work, ctx=self.ctx, checks=self._checks, claim_next=self._claim_next
            )

        finished = self._job.cancellable(finish)
        if self.ticker and finished[0].outcome == "completed":
            self.ticker.tick_own_copy(self._job)
            if self.is_in_question:
                self.ticker.tell_not_ticked(self._job)
        return finished
