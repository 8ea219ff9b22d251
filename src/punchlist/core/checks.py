"""Done means checked: what a call needs shown, and what was shown.

Commands never run inside a transaction. A call is decided once to learn what it needs, and again,
under the lock, with the results.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from punchlist.core.commands import Command
from punchlist.core.errors import CheckFailed, Refused
from punchlist.core.model import Actor, Grade, Task
from punchlist.core.text import one_line, timestamp

Kind = Literal["check", "verifier", "sign_off"]
VERIFIER = Command("the program's verifier")
HONEST_WAY_OUT = (
    "Never delete, skip or weaken a test, or change what the check runs, to get a pass. "
    "If the check is wrong or can't pass, say so and why: that is a good result."
)


class RequiredCheck(NamedTuple):
    kind: Kind
    command: Command
    task: Task | None = None  # None for the sign-off.
    completed: int = 0  # For the sign-off: a completion while it runs means running it again.

    @property
    def key(self) -> tuple[Kind, int]:
        return self.kind, self.task.id if self.task else self.completed


class Doubt(NamedTuple):
    text: str
    subject: str  # The test or line, by which the same doubt is known again.


class Assessment(NamedTuple):
    grade: Grade
    doubts: tuple[Doubt, ...] = ()
    remarks: tuple[str, ...] = ()
    moved_goalposts: bool = False  # The check as it stood does not pass.

    @property
    def findings(self) -> tuple[str, ...]:
        return (*(doubt.text for doubt in self.doubts), *self.remarks)

    def with_doubts(self, doubts: Sequence[Doubt]) -> "Assessment":
        if not doubts:
            return self
        return self._replace(grade="doubtful", doubts=(*self.doubts, *doubts))

    def with_remarks(self, *remarks: str) -> "Assessment":
        return self._replace(remarks=(*self.remarks, *remarks))


class CommandResult(NamedTuple):
    exit_code: int | None  # None if it ran out of time.
    output: str
    seconds: float
    commit: str | None = None
    transcript: str = ""  # All that it printed, within reason. `output` is only the end.
    dirty: bool = False  # The folder had changes that the commit lacks.
    for_model: bool = False  # A model is to read of a failure.
    assessment: Assessment | None = None  # For a check of a model's work.
    warned: bool = False  # The one chance to mend a doubt is spent.

    @property
    def passed(self) -> bool:
        return self.exit_code == 0


class CheckResults:
    """The results that one call has gathered, across the times that it is decided."""

    def __init__(self) -> None:
        self.wanted: list[RequiredCheck] = []
        self.shown: dict[tuple[Kind, int], tuple[RequiredCheck, CommandResult]] = {}

    def require(self, need: RequiredCheck, actor: Actor, now: float) -> str:
        """The evidence that it passed. With no result yet, note the need and assume the best."""
        if need.key not in self.shown:
            self.wanted.append(need)
            return ""
        asked, result = self.shown[need.key]
        if need.task and _is_void(asked, need, actor):
            raise Refused(
                f"#{need.task.id} changed while its check ran, so the result is void. "
                "Look at the task, then try again.",
                "conflict",
            )
        if error := refusal(need, result):
            raise error
        commit = f", commit {result.commit}" if result.commit else ""
        changes = " with uncommitted changes" if commit and result.dirty else ""
        return f"{_verdict(need, result)} at {timestamp(now)}{commit}{changes}"

    def assessment_of(self, task: Task) -> Assessment | None:
        shown = self.shown.get(("check", task.id))
        return shown[1].assessment if shown else None

    def of_tasks(self) -> list[tuple[Task, str, CommandResult]]:
        """Each task whose own check ran, with the command and its result."""
        checks = (shown for shown in self.shown.values() if shown[0].kind == "check")
        return [(need.task, need.command.text, result) for need, result in checks if need.task]

    def refusals(self) -> list[tuple[RequiredCheck, "Unproven"]]:
        found = ((need, refusal(need, result)) for need, result in self.shown.values())
        return [(need, error) for need, error in found if error]


def _is_void(asked: RequiredCheck, need: RequiredCheck, actor: Actor) -> bool:
    """Whether the task changed while its check ran.

    A start by the same model is no change: one of its parallel calls moved on to this task.
    """
    then, now = asked.task, need.task
    assert then and now
    unchanged = [(then.status, then.attempt)]
    if then.status != "in_progress" and now.owner == actor.name and not actor.is_person:
        unchanged.append(("in_progress", then.attempt + 1))
    return asked.command.text != need.command.text or (now.status, now.attempt) not in unchanged


def shows_a_pass(task: Task, check: str | None) -> bool:
    """Whether a task from a file is completed, with the evidence that this check would leave."""
    passed = f"`{check}` exited 0 " if check else f"{VERIFIER.text} passed it"
    return task.status == "completed" and passed in (task.evidence or "")


def _verdict(need: RequiredCheck, result: CommandResult) -> str:
    if need.kind == "verifier":
        return f"{need.command.text} {'passed' if result.passed else 'refused'} it"
    shown = need.command.text if result.passed else one_line(need.command.text)
    return f"`{shown}` {outcome_of(result)}"


def outcome_of(result: CommandResult) -> str:
    if result.exit_code is None:
        return f"timed out after {result.seconds:.0f}s"
    return f"exited {result.exit_code} in {result.seconds:.1f}s"


class Unproven(CheckFailed):
    """A failure with its parts apart, so that nobody has to cut up the message."""

    cause = ""  # What failed, and how.
    summary = ""  # That, with what it leaves undone.
    findings: tuple[str, ...] = ()  # Why a check that passed was not believed.


def refusal(need: RequiredCheck, result: CommandResult) -> Unproven | None:
    """Why this result does not let the call through, if it doesn't."""
    task, assessment = need.task, result.assessment
    if not result.passed:
        return failure(need, result)
    if not task or not assessment or not assessment.doubts:
        return None
    doubts = "; ".join(doubt.text for doubt in assessment.doubts)
    ways_out = "Put the test or check back and fix the code, or wait and say why it is wrong."
    if task.pinned and assessment.moved_goalposts:
        cause = f"its check passes only because it was weakened ({doubts})"
        error = _unproven(need, "goalposts_moved", cause, ways_out)
        error.findings = assessment.findings
        return error
    if result.warned:
        return None
    advice = f"{ways_out} Sent again as it is, it is recorded as doubtful."
    return _unproven(need, "doubtful", f"its check passes, but {doubts}", advice)


def failure(need: RequiredCheck, result: CommandResult) -> Unproven:
    cause = f"{'its check' if need.task else 'the sign-off'} failed ({_verdict(need, result)})"
    code = "check_failed" if need.task else "sign_off_failed"
    advice = "Fix the cause, then try again."
    if result.for_model:
        advice += f" {HONEST_WAY_OUT}"
    return _unproven(need, code, cause, advice, result.output)


def _unproven(
    need: RequiredCheck, code: str, cause: str, advice: str, output: str = ""
) -> Unproven:
    summary = f"#{need.task.id} is not done: {cause}" if need.task else f"Not done: {cause}"
    error = Unproven(f"{summary}. {advice}\n{output}".rstrip(), code, output)
    error.cause, error.summary = cause, summary
    return error
