"""A supervisor's changes to the list: claiming a task, and recording how its attempt ended."""

from collections.abc import Callable
from typing import Any

from punchlist.core import claiming, dispatching, lifecycle
from punchlist.core.checks import CheckResults
from punchlist.core.draft import Draft
from punchlist.core.errors import CheckFailed, NotFound, Refused
from punchlist.core.model import Counts, Task, graded
from punchlist.core.owners import Hold
from punchlist.core.plans import groups
from punchlist.core.runs import Attempt
from punchlist.core.text import one_line
from punchlist.lists import attempts
from punchlist.lists.context import ListContext
from punchlist.lists.transactions import transact
from punchlist.process.clock import clock
from punchlist.process.output import readable_tail
from punchlist.runner.job import Aborted, AttemptEnd, Job, attempt_key
from punchlist.runner.picking import Picker
from punchlist.runner.supervisor import ProgressEvent, Supervisor

Finished = tuple[AttemptEnd, Job | None]  # The ending as it was recorded, and any next job.
_CAUSE_WIDTH = 400
_ATTEMPT_IS_OVER = ("stale_attempt", "cancelled", "not_found")
_NOT_YET = ("blocked", "open_subtasks", "conflict")  # It was split or given a blocker meanwhile.


class _Claim:
    """A claim within a transaction. It holds what the last run of that transaction decided."""

    def __init__(self, supervisor: Supervisor, picker: Picker, owner: str) -> None:
        self._supervisor, self._picker, self._owner = supervisor, picker, owner
        self._asked_at = clock()
        self._task: Task | None = None

    def decide(self, draft: Draft) -> list[Attempt]:
        owner, run = self._owner, self._supervisor.name
        choice = self._picker.pick(draft.rows, draft.history, draft.info, draft.policy, owner)
        self._task = task = claiming.take(draft, choice, owner, self._supervisor.lease)
        if not task:
            return []
        key, here = attempt_key(run, task), attempts.this_process()
        return [Attempt(task.id, task.attempt, owner, key, *here, run=run)]

    def job(self) -> Job | None:
        if not (task := self._task):
            return None
        return self._supervisor.take(task, Hold(self._owner, task.attempt), self._asked_at)


class AttemptRecorder:
    def __init__(self, supervisor: Supervisor, picker: Picker) -> None:
        self._supervisor, self._picker = supervisor, picker
        self.counts = Counts()  # As of the last change.

    def _write(
        self,
        decide: Callable[[Draft], list[Attempt]],
        ctx: ListContext | None = None,
        checks: CheckResults | None = None,
    ) -> None:
        change = attempts.change(ctx or self._supervisor.ctx, decide, checks)
        self.counts = self._supervisor.retry_on_store_error(change).counts

    def claim(self, owner: str) -> Job | None:
        claim = _Claim(self._supervisor, self._picker, owner)
        self._write(claim.decide)
        return claim.job()

    def would_complete(
        self, job: Job, work: AttemptEnd, ctx: ListContext, checks: CheckResults
    ) -> bool:
        """Ask the gates, and run their checks. False if the task would wait for a person.

        Raises `CheckFailed` if a check fails, and `Aborted` for any other refusal.
        """

        def ask() -> AttemptEnd:
            return transact(
                ctx,
                "run",
                lambda draft: _apply(draft, job, work, 0.0),
                create=False,
                dry_run=True,
                with_checks=True,
                checks=checks,
            ).value

        try:
            return self._supervisor.retry_on_store_error(ask).outcome == "completed"
        except CheckFailed:
            raise
        except (Refused, NotFound) as refusal:
            job.raise_if_aborted()
            raise Aborted(_instead_of(work, refusal)) from None

    def finish(
        self,
        job: Job,
        ending: AttemptEnd,
        *,
        ctx: ListContext | None = None,
        checks: CheckResults | None = None,
        delay: float = 0.0,
        claim_next: bool = False,
    ) -> Finished:
        """Record an ending, and with `claim_next` claim the next task in the same transaction.

        A completion raises `CheckFailed` if a check does.
        """
        if ending.cause and ending.outcome != "waiting":  # A question is kept whole.
            ending = ending._replace(cause=one_line(ending.cause, _CAUSE_WIDTH))
        claim, recorded = _Claim(self._supervisor, self._picker, job.hold.owner or ""), ending

        def decide(draft: Draft) -> list[Attempt]:
            nonlocal recorded
            recorded = _apply(draft, job, ending, delay)
            claims = claim_next and not draft.checks.wanted and not self._supervisor.halted
            return [_ended(job, recorded), *(claim.decide(draft) if claims else ())]

        try:
            self._write(decide, ctx, checks)
        except CheckFailed:
            raise
        except (Refused, NotFound) as refusal:
            return self._refused(job, ending, refusal), None
        self._emit(job, recorded)
        return recorded, claim.job()

    def _refused(self, job: Job, ending: AttemptEnd, refusal: Refused | NotFound) -> AttemptEnd:
        if ending.outcome == "completed":
            job.raise_if_aborted()
            if refusal.code not in _ATTEMPT_IS_OVER:
                return self.finish(job, _instead_of(ending, refusal))[0]
        what = "its result was refused" if ending.outcome == "completed" else "it was ended"
        ending = ending._replace(
            outcome="stopped" if refusal.code == "cancelled" else "lost",
            cause=f"{what}: {refusal}",
            is_agent_error=False,
        )
        self._write(lambda draft: [_ended(job, ending)])
        self._emit(job, ending)
        return ending

    def _emit(self, job: Job, ending: AttemptEnd) -> None:
        seconds = clock() - job.began
        task = groups.as_one(job.task, job.steps)
        grade = f"{ending.proof}: {'; '.join(ending.findings)}" if ending.findings else None
        self._supervisor.emit(
            ProgressEvent(ending.outcome, task, ending.cause or grade, seconds, job.usage)
        )
        job.is_reported.set()

    def reset_failure(self, job: Job) -> None:
        """Take back a failure that was the agent's, so that the task starts afresh next time."""
        task_id, number = job.task.id, job.task.attempt
        attempt = self._supervisor.read(lambda now: attempts.numbered(now, task_id, number))

        def decide(draft: Draft) -> list[Attempt]:
            task = draft.find([task_id]).get(task_id)
            untouched = task and task.attempt == number and not task.archived
            if task and untouched and task.status in ("failed", "in_progress"):
                dispatching.requeue(draft, task)
            return [attempt._replace(outcome="paused")] if attempt else []

        self._write(decide)


def _instead_of(completion: AttemptEnd, refusal: Refused | NotFound) -> AttemptEnd:
    needs_person = refusal.code not in (*_NOT_YET, *_ATTEMPT_IS_OVER)
    return completion._replace(outcome="waiting" if needs_person else "lost", cause=str(refusal))


def _apply(draft: Draft, job: Job, ending: AttemptEnd, delay: float) -> AttemptEnd:
    """Returns the ending as the rules have made it."""
    task = dispatching.require_current(draft, job.task.id, job.hold)
    match ending.outcome:
        case "completed":
            task = lifecycle.complete(draft, task.id, job.hold, evidence=ending.result)
            if job.findings:
                draft.put([task := task._replace(findings=(*task.findings, *job.findings))])
            if task.status == "waiting":
                return ending._replace(outcome="waiting", cause=task.reason)
            groups.complete_steps(draft, task, job.steps, ending.result)
            return ending._replace(proof=task.proof, findings=task.findings)
        case "waiting":
            task = lifecycle.wait(draft, task.id, ending.cause, job.hold)
            if ending.findings:  # Its goalposts were moved, which a person may accept.
                draft.put([task._replace(**graded("doubtful", ending.findings))])
        case "failed":
            dispatching.fail_or_wait(draft, task, ending.cause or "it failed", job.hold)
        case "retry":
            dispatching.defer(draft, task, f"retry of #{task.id}", delay, ending.cause)
        case "returned":  # Under another name, so that a last heartbeat can't lease it again.
            dispatching.defer(draft, task, f"{job.hold.owner} (ended)", None, None)
        case _:
            dispatching.requeue(draft, task)
    return ending


def _ended(job: Job, ending: AttemptEnd) -> Attempt:
    detail: dict[str, Any] = {
        **job.detail,
        "cause": ending.cause,
        "output": ending.output,
        "result": ending.result,
        "doubts": ending.findings if ending.proof in ("doubtful", "unchanged") else None,
        "tail": readable_tail(job.log.tail.data),  # For those who can't reach the log.
    }
    return Attempt(
        job.task.id,
        job.task.attempt,
        job.hold.owner or "",
        job.key,
        exit_code=ending.exit_code,
        outcome=ending.outcome,
        detail={name: value for name, value in detail.items() if value},
        kept=job.kept,
        usage=job.usage,
    )
