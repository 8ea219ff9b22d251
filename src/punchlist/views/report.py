"""The report in words: for a terminal, and as Markdown for a pull request."""

import time
from collections.abc import Iterator, Sequence

from punchlist.core.model import Task, label
from punchlist.core.needs import HEADINGS, Need, Needs
from punchlist.core.runs import RunRecord
from punchlist.core.text import one_line, plural
from punchlist.core.wording import progress
from punchlist.lists.report import Report, ReportedTask
from punchlist.views import markdown
from punchlist.views.lines import Line, Span
from punchlist.views.need_lines import NEED_TONES, clock_time
from punchlist.views.task_lines import duration, grade

_DETAIL_LINES = 12
_LINE_WIDTH = 600
_MORE = "`punchlist report --all` has the rest."


def as_lines(report: Report) -> list[Line]:
    name = one_line(report.info.name) or "This session"
    lines: list[Line] = [[Span(name, "bold"), Span(f": {_standing(report)}")]]
    lines += [[Span(line)] for line in _about(report)]
    lines += [[], [Span(_needs_heading(report.needs), "bold")]]
    for need in report.needs.items:
        heading = Span(HEADINGS[need.kind], NEED_TONES[need.kind])
        lines.append([Span("  "), heading, Span("  "), Span(need.subject, "bold")])
        lines += [[Span(f"    {line}")] for line in _detail(need)]
        lines.append([Span(f"    {need.advice}", "dim")])
    if report.needs.has_more:
        lines.append([Span(f"  {_MORE}", "dim")])
    for title, entries, left_out in _sections(report):
        lines += [[], [Span(title, "bold")]]
        for entry in entries:
            lead = [Span("  "), Span(label(entry.task, 120)), Span("  ")]
            facts = Span("".join(f" · {fact}" for fact in _facts(entry)), "dim")
            lines.append([*lead, Span(entry.why) if entry.why else grade(entry.task), facts])
            lines += [[Span(f"    - {finding}")] for finding in _findings(entry.task)]
        if left_out:
            lines.append([Span(f"  {left_out}", "dim")])
    for title, remarks in _closing_sections(report):
        lines += [[], [Span(title, "bold")], *([Span(f"  {remark}")] for remark in remarks)]
    return lines


def as_markdown(report: Report) -> str:
    text = markdown.text
    blocks = [f"**{text(report.info.name or 'This session')}**: {_standing(report)}"]
    blocks += map(text, _about(report))
    blocks.append(f"### {_needs_heading(report.needs)}")
    for need in report.needs.items:
        quoted = "  \n".join(f"  > {text(line)}" for line in _detail(need))
        heading = f"- **{HEADINGS[need.kind].capitalize()}:** {text(need.subject)}"
        advice = markdown.with_commands(need.advice, report.info.name)
        blocks.append(f"{heading}\n{quoted}\n\n  {advice}")
    if report.needs.has_more:
        blocks.append(_MORE)
    for title, entries, left_out in _sections(report):
        items = []
        for entry in entries:
            verdict = text(entry.why) if entry.why else f"**{grade(entry.task).text}**"
            parts = [text(label(entry.task, 120)), verdict, *map(text, _facts(entry))]
            items.append(f"- {' · '.join(parts)}")
            items += [f"  - {text(finding)}" for finding in _findings(entry.task)]
        blocks += [f"### {title}", "\n".join(items), left_out]
    for title, remarks in _closing_sections(report):
        blocks += [f"### {title}", "\n".join(f"- {text(remark)}" for remark in remarks)]
    return "\n\n".join(filter(None, blocks))


def _standing(report: Report) -> str:
    counts = report.info.counts
    if not counts.total:
        return "no tasks"
    return progress(counts) + (f"; {counts.verified:,} verified" if counts.completed else "")


def _about(report: Report) -> Iterator[str]:
    if report.info.goal:
        yield f"Goal: {one_line(report.info.goal, _LINE_WIDTH)}"
    if report.run:
        yield _run_line(report.run)
    for name in map(one_line, report.unmerged):
        yield f"The list's work is on the branch {name}, which you have not merged."


def _run_line(run: RunRecord) -> str:
    cause = one_line(run.cause or "", _LINE_WIDTH).rstrip(".")
    took = duration((run.ended_at or run.seen_at) - run.started_at)
    state = {
        "running": "is going on",
        "waiting": f"is waiting until {clock_time(run.resumes_at or 0)}: {cause}",
        "finished": f"took {took}",
        "stopped": f"stopped after {took}: {cause}",
        "died": f"stopped: {cause}",
    }[run.state]
    began = time.strftime("%Y-%m-%d %H:%M", time.localtime(run.started_at))
    parts = [
        f"The run of {began} {state}",
        (usage := run.usage.describe()) and f"It used {usage}",
    ]
    return ". ".join(filter(None, parts)) + "."


def _needs_heading(needs: Needs) -> str:
    count = f"{len(needs.items):,}{'+' if needs.has_more else ''}"
    return f"Needs you ({count})" if needs.items else "Nothing needs you"


def _detail(need: Need) -> list[str]:
    lines = [line for line in need.detail.splitlines() if line.strip()]
    shown = [one_line(line, _LINE_WIDTH) for line in lines[:_DETAIL_LINES]]
    if len(lines) > _DETAIL_LINES or any(len(line) > _LINE_WIDTH for line in lines):
        shown.append(f"(This is cut. punchlist show {need.task} has it whole.)")
    return shown


def _sections(report: Report) -> Iterator[tuple[str, Sequence[ReportedTask], str]]:
    """Each with its title, its tasks, and a sentence about those that are left out."""
    counts = report.info.counts
    for title, entries, total, which in (
        ("Done", report.done, counts.completed, "earlier"),
        ("Not done", report.not_done, counts.total - counts.completed, "more"),
    ):
        rest = total - len(entries)
        if total:
            yield f"{title} ({total:,})", entries, f"And {rest:,} {which}. {_MORE}" if rest else ""


def _facts(entry: ReportedTask) -> list[str]:
    attempts = entry.task.attempt
    facts = [
        entry.size and entry.size.files and entry.size.describe(),
        entry.seconds is not None and duration(entry.seconds),
        attempts > 1 and plural(attempts, "attempt"),
        entry.usage.describe(briefly=True),
    ]
    return [fact for fact in facts if isinstance(fact, str) and fact]


def _findings(task: Task) -> list[str]:
    return [one_line(finding, _LINE_WIDTH) for finding in task.findings]


def _closing_sections(report: Report) -> Iterator[tuple[str, list[str]]]:
    if report.kept:
        yield (
            "Work that was kept",
            [one_line(f"#{w.task}: {w.describe()}", 900) for w in report.kept],
        )
    if notes := report.info.notes:
        yield "Notes on the list", [one_line(note.text, _LINE_WIDTH) for note in notes]
