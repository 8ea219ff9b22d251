"""What there is to review of a task: its findings, its change and its check's output."""

from collections.abc import Iterator
from typing import NamedTuple

from punchlist.core.diffs import LastCheck, TaskDiff
from punchlist.core.errors import NotFound
from punchlist.core.model import Task, label
from punchlist.core.text import one_line, sanitize
from punchlist.lists import proof
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import reading
from punchlist.views.lines import Span
from punchlist.views.task_lines import grade

_PATCH_LINES = 300
_OUTPUT_LINES = 40
_LINE_WIDTH = 1_000
_PATCH_TONES = (
    ("diff --git", "bold"), ("+++", "dim"), ("---", "dim"), ("index ", "dim"),
    ("@@", "cyan"), ("+", "green"), ("-", "red"),
)  # fmt: skip


class Review(NamedTuple):
    task: Task
    diff: TaskDiff | str  # Or why there is none.
    check: LastCheck | None


def read_review(ctx: ListContext, task: Task, known: Review | None) -> Review:
    """A diff takes git's time, so that of the `known` review is kept while its task is the same."""
    with reading(ctx) as snapshot:
        check = snapshot.last_checks([task.id]).get(task.id)
    if known and known.task == task:
        return known._replace(check=check)
    try:
        return Review(task, proof.diff(ctx, task.id), check)
    except NotFound as absent:
        return Review(task, str(absent), check)


def review_lines(review: Review, *, whole: bool = False) -> Iterator[Span]:
    """One span for each line. Unless `whole`, a long patch or output is cut, and says so."""
    task, diff, check = review
    yield Span(label(task), "bold")
    if task.proof or task.status == "completed":
        yield grade(task)
    yield from (Span(f"- {one_line(finding, _LINE_WIDTH)}") for finding in task.findings)
    yield Span("")
    if isinstance(diff, str):
        yield Span(one_line(diff, _LINE_WIDTH), "dim")
    else:
        yield Span(f"Change: {diff.size.describe()}", "bold")
        yield from (Span(warning, "yellow") for warning in diff.warnings)
        yield from _patch_lines(diff.patch, whole)
    if check:
        yield Span("")
        yield from _check_lines(check, whole)


def _patch_lines(patch: str, whole: bool) -> Iterator[Span]:
    lines = patch.removesuffix("\n").split("\n", -1 if whole else _PATCH_LINES)
    for line in lines if whole else lines[:_PATCH_LINES]:
        tone = next((tone for start, tone in _PATCH_TONES if line.startswith(start)), "")
        yield from _shown(line, tone, whole)
    if not whole and len(lines) > _PATCH_LINES:
        yield cut_notice("The rest of the change")


def _check_lines(check: LastCheck, whole: bool) -> Iterator[Span]:
    verdict = "timed out" if check.exit_code is None else f"exited {check.exit_code}"
    yield Span(
        f"Check: {one_line(check.command)} {verdict}", "bold" if check.passed else "bold red"
    )
    lines = check.output.splitlines()
    if not whole and len(lines) > _OUTPUT_LINES:
        lines = lines[-_OUTPUT_LINES:]
        yield cut_notice("The start of its output")
    elif check.cut:
        yield Span("It printed more than is kept, so the start is missing.", "yellow")
    for line in lines:
        yield from _shown(line, "", whole)


def _shown(line: str, tone: str, whole: bool) -> Iterator[Span]:
    yield Span(sanitize((line if whole else line[:_LINE_WIDTH]).removesuffix("\r")), tone)
    if not whole and len(line) > _LINE_WIDTH:
        yield cut_notice("The rest of this line")


def cut_notice(what: str) -> Span:
    return Span(f"… {what} is cut. Press v to read it whole.", "yellow")
