"""What `run` prints: its progress, its report, and a dry run's waves."""

import errno
import json
import os
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self

from punchlist.cli.invocation import Invocation, unwritten
from punchlist.core.dispatching import Forecast
from punchlist.core.model import ListInfo, Task, label
from punchlist.core.plans.origin import origin_of
from punchlist.core.text import NAMED_AT_MOST, join_ids, join_truncated, one_line, plural, sanitize
from punchlist.core.wording import progress
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import reading
from punchlist.process.clock import clock
from punchlist.process.output import readable_tail
from punchlist.runner.agents import Agents
from punchlist.runner.options import RunOptions
from punchlist.runner.report import RunReport, left_changes_notice
from punchlist.runner.run import ListRunner
from punchlist.runner.supervisor import ProgressEvent

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.live import Live

_COLOURS = {
    "completed": "green",
    "failed": "red",
    **dict.fromkeys(("retry", "conflict", "review", "limited", "waiting"), "yellow"),
}
_OUTPUT_LINES = 8
_RUNNING_SHOWN = 12


class Progress:
    """A line for each event. A terminal also gets the running tasks, redrawn beneath them."""

    def __init__(self, invocation: Invocation) -> None:
        self._invocation = invocation
        self._stream = sys.stderr if invocation.args.json else sys.stdout
        self._lock = threading.Lock()
        self._live: Live | None = None
        self._output_error: OSError | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._live:
            self._live.stop()
            self._live = None

    def begin(self, ctx: ListContext, notices: Sequence[str], run: ListRunner) -> None:
        with reading(ctx) as snapshot:
            run.dispatcher.recorder.counts = counts = snapshot.info.counts
        self._say(f"{ctx.name}: {progress(counts)}")
        for line in notices:
            self._say(line)
        if self._invocation.colour and not self._invocation.args.json:
            from rich.console import Console
            from rich.live import Live

            self._live = Live(
                console=Console(highlight=False),
                get_renderable=lambda: _running(run),
                refresh_per_second=8,
                transient=True,
            )
            self._live.start()

    def notify(self, text: str) -> None:
        self._say(sanitize(text))

    def emit(self, event: ProgressEvent) -> None:
        if event.task is None:
            self.notify(event.text or "")
        elif event.kind != "started" or not self._live:
            used = f", {event.usage.describe(briefly=True)}" if event.usage.tokens else ""
            took = "" if event.seconds is None else f" ({_elapsed(event.seconds)}{used})"
            why = f": {one_line(event.text, 400)}" if event.text else ""
            self._say(f"{event.kind:<10} {label(event.task, 100)}{took}{why}", event.kind)
            if event.kind in ("waiting", "failed"):
                _ring_bell()

    def conclude(self, data: dict[str, Any], lines: Sequence[str]) -> None:
        self._stream = sys.stdout
        self._say(json.dumps(data) if self._invocation.args.json else "\n".join(lines))
        _ring_bell()
        if self._output_error:
            raise unwritten(self._output_error)

    def _say(self, line: str, kind: str = "") -> None:
        with self._lock:
            try:
                if self._live:
                    from rich.text import Text

                    text = Text(line)
                    text.stylize(_COLOURS.get(kind, "dim"), 0, len(kind))
                    self._live.console.print(text, soft_wrap=True)
                else:
                    self._stream.write(f"{line}\n")
                    self._stream.flush()
            except OSError as error:  # No reason to give up the work.
                # A pipe or a terminal that was closed has no reader left to miss the report.
                if self._stream is sys.stdout and error.errno not in (errno.EPIPE, errno.EIO):
                    self._output_error = error
                os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())


def _ring_bell() -> None:
    with suppress(OSError):
        if os.isatty(2):
            os.write(2, b"\a")


def _running(run: ListRunner) -> "RenderableType":
    from rich.console import Group
    from rich.text import Text

    jobs, now = list(run.supervisor.jobs.values()), clock()
    spinner = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"[int(now * 8) % 10]
    lines = []
    for job in jobs[:_RUNNING_SHOWN]:
        last_line = one_line(readable_tail(job.log.tail.data).rpartition("\n")[2])
        doing = f"#{job.task.id} {one_line(job.task.active_form or job.task.content, 50)}"
        aside = f"  {_elapsed(now - job.began)}  {last_line}"
        lines.append(Text.assemble((spinner, "cyan"), f" {doing}", (aside, "dim")))
    state = "stopping; Ctrl-C again kills" if run.supervisor.halted else f"{len(jobs)} running"
    if wait := run.dispatcher.throttle.current_wait():
        state += f", waiting {_elapsed(max(wait[1] - time.time(), 0))}: {wait[0]}"
    elif (used := run.supervisor.usage()).tokens:
        state += f", {used.describe(briefly=True)}"
    lines.append(Text(f"{progress(run.dispatcher.recorder.counts)}, {state}", "bold"))
    for line in lines:
        line.no_wrap, line.overflow = True, "ellipsis"
    return Group(*lines)


def _elapsed(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}m {rest:02}s" if minutes else f"{seconds:.1f}s"


def permission_lines(agents: Agents) -> Iterator[str]:
    if agents.default:
        yield f"The agent {agents.default.name} may {agents.default.may}."
    for category, agent in agents.by_category.items():
        yield f"For {one_line(category, 40)} tasks, the agent {agent.name} may {agent.may}."


def agent_lines(agents: Agents, options: RunOptions) -> Iterator[str]:
    """What each agent may do, and which budget can't hold it."""
    yield from permission_lines(agents)
    reviewer = options.attempt_options.reviewer
    if reviewer:
        yield f"The reviewer {reviewer.name} may {reviewer.may}."
    for agent in filter(None, (*agents.all().values(), reviewer)):
        if options.max_cost and not (agent.preset and agent.preset.reports_cost):
            yield f"{agent.name} reports no price, so --max-cost doesn't count it."
        if options.max_tokens and not agent.preset:
            yield f"{agent.name} reports no tokens, so --max-tokens doesn't count it."


def report_lines(report: RunReport, for_person: bool) -> list[str]:
    always = ("verified", "unverified", "failed", "waiting", "stuck")
    counted = [f"{n:,} {kind}" for kind, n in report.counts.items() if n or kind in always]
    lines = ["", f"{report.info.name}: {', '.join(counted)}"]
    for task, cause, output, log in report.failed:
        lines.append(f"Failed {_with_group(task)}: {one_line(cause, 400)}")
        lines += [f"    {one_line(line)}" for line in output.splitlines()[-_OUTPUT_LINES:]]
        lines += [f"    log: {sanitize(log)}"] if log else []
    lines += _held_up(report.waiting, report.stuck)
    lines += map(left_changes_notice, report.left_changes[:NAMED_AT_MOST])
    if verification := report.verification:
        from punchlist.cli.proof import verification_lines

        lines += verification_lines(verification)
    if report.unchanged:
        lines.append(f"Not verified, since no file changed: {join_ids(report.unchanged)}.")
    lines += [f"Kept from #{work.task}: {sanitize(work.describe())}" for work in report.kept]
    if report.denials:
        lines.append(f"Agents were denied: {join_truncated(report.denials, joiner='; ')}")
    if report.usage.tokens:
        lines.append(f"This run used {report.usage.describe()}.")
    if early := report.cause:
        lines.append(f"{early[0].upper()}{sanitize(early[1:])}. Run it again to go on.")
    reasons = " ".join(why for _, why in report.waiting)
    hints = {
        "--retry-failed tries the failed tasks again.": report.failed,
        "--agent claude, or another agent, does the tasks that have no command.": (
            "no agent is set" in reasons
        ),
        "`punchlist config allow_commands` lets agents run further commands.": any(
            denial.startswith("$ ") for denial in report.denials
        ),
        "`punchlist approve ID` lets a task's commands run.": "unapproved" in reasons,
        "`punchlist answer ID TEXT` lets a waiting task go on.": any(
            task.status == "waiting" for task, _ in report.waiting
        ),
    }
    lines += [hint for hint, applies in hints.items() if applies and for_person]
    if branch := report.branch:
        lines.append(f"The work is on the branch {branch}; `git merge {branch}` takes it.")
    return lines


def _held_up(waiting: Sequence[tuple[Task, str]], stuck: Sequence[Task]) -> Iterator[str]:
    for task, why in waiting[:NAMED_AT_MOST]:
        yield f"Waiting {_with_group(task)}: {one_line(why, 400)}"
    if len(waiting) > NAMED_AT_MOST:
        yield f"… and {len(waiting) - NAMED_AT_MOST:,} more are waiting."
    if stuck:
        yield f"Stuck behind tasks that weren't completed: {join_ids(task.id for task in stuck)}"


def _with_group(task: Task) -> str:
    """A group's trouble is recorded on its first task, which may say no more than "Step 1"."""
    group = origin_of(task).group
    return f"{label(task, 60)} (in {one_line(group, 60)})" if group else label(task, 100)


def forecast_lines(
    info: ListInfo, tasks: Sequence[Task], forecast: Forecast, agents: Agents
) -> Iterator[str]:
    waves, parents = forecast.waves, {task.parent for task in tasks}
    yield f"{info.name}: {plural(sum(map(len, waves)), 'task')} in {plural(len(waves), 'wave')}"
    yield from permission_lines(agents)
    for number, wave in enumerate(waves, 1):
        yield f"Wave {number}"
        steps = {step.id for task in wave for step in forecast.steps.get(task.id, ())}
        for task in (task for task in wave if task.id not in steps):
            agent = agents.for_task(task)
            doer = (
                None if task.run or task.id in parents else agent.name if agent else "none is set"
            )
            if rest := forecast.steps.get(task.id):
                yield f"  {one_line(origin_of(task).group or '')} (one agent, checked at the end)"
                yield from (f"    {label(one, 100)}" for one in (task, *rest))
            else:
                yield f"  {label(task, 100)}"
            # In full, since this is where a person reads what a plan would run.
            how = {"agent": doer, "run": task.run, "check": task.check}
            for name, text in how.items():
                if text:
                    yield f"      {name}: " + sanitize(text).replace("\n", "\n        ")
    yield from _held_up(forecast.waiting, forecast.stuck)
