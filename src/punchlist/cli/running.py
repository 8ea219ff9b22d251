"""run, output, stop, and start --background."""

import argparse
import os
import re
import shlex
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from punchlist.cli import files
from punchlist.cli.context import Context
from punchlist.cli.parsing import Command, Parser, count
from punchlist.cli.run_view import Progress, forecast_lines, report_lines
from punchlist.core import dispatching, editing
from punchlist.core.authority import require_person
from punchlist.core.draft import Draft
from punchlist.core.errors import NotFound
from punchlist.core.model import label
from punchlist.core.text import inert
from punchlist.lists.backing import Binding
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.runner import background
from punchlist.runner.agents import PRESETS, Agents
from punchlist.runner.dispatch import Options, Run
from punchlist.runner.report import named, report_on
from punchlist.runner.supervisor import LEASE_SECONDS
from punchlist.runner.worker import AGENT_RETRIES, RETRY_DELAY_SECONDS, Terms
from punchlist.runner.worktrees import Integration

_JOBS_AT_MOST = 256
_SHORTEST_LEASE = 1.0
_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86_400}
_INTERRUPTED = 130


def _duration(text: str) -> float:
    if not (found := re.fullmatch(r"(\d{1,6}(?:\.\d+)?|\.\d+)([smhd]?)", text.strip())):
        raise argparse.ArgumentTypeError(f"{text!r} is not a time, like 90, 90s, 20m or 8h")
    return min(float(found[1]) * _UNITS[found[2]], 4_000_000)  # The longest wait on Windows.


def _run_arguments(parser: Parser) -> None:
    add, switch = parser.add_argument, argparse.BooleanOptionalAction
    add("plan", metavar="PLAN", nargs="?", help="a file to import first; else the current list")
    add("-j", "--jobs", metavar="N", type=count, default=1, help="how many tasks at once")
    add("--agent", metavar="CMD", help=f"{', '.join(PRESETS)}, or a command that reads a brief")
    add("--unrestricted", action="store_true", help="switch a preset's permissions off")
    add("--check", metavar="CMD", help="a check for the tasks that have none")
    add("--dry-run", action="store_true", help="show the waves, and change nothing")
    add("--follow", action="store_true", help="wait for new work instead of ending")
    add("--max-time", metavar="TIME", type=_duration, help="end the run after so long")
    add("--task-time", metavar="TIME", type=_duration, help="fail an attempt after so long")
    add("--retry-failed", action="store_true", help="first make failed tasks pending again")
    add(
        "--retries",
        metavar="N",
        type=count,
        help=f"further tries after a failure ({AGENT_RETRIES} for an agent, 0 for a command)",
    )
    add(
        "--retry-delay",
        metavar="TIME",
        type=_duration,
        default=RETRY_DELAY_SECONDS,
        help="the first back-off, which then doubles (%(default).0fs)",
    )
    add(
        "--lease",
        metavar="TIME",
        type=_duration,
        default=LEASE_SECONDS,
        help="how long a silent runner keeps its tasks (%(default).0fs)",
    )
    add("--ordered", action=switch, help="order the plan by position, phases and [P] marks")
    add("--worktrees", action=switch, help="give each task a git worktree, and merge its work")


def _options(context: Context) -> Options:
    args = context.args
    if not 1 <= args.jobs <= _JOBS_AT_MOST:
        context.wrong_usage(f"-j must be from 1 to {_JOBS_AT_MOST}")
    if args.lease < _SHORTEST_LEASE:
        context.wrong_usage(f"--lease must be at least {_SHORTEST_LEASE:.0f}s")
    if 0 in (args.max_time, args.task_time):
        context.wrong_usage("a time limit must be more than 0; leave it out for none")
    if args.ordered is not None and not args.plan:
        context.wrong_usage("--ordered needs a PLAN")
    if args.agent is not None and not args.agent.strip():
        context.wrong_usage("--agent can't be blank")
    terms = Terms(args.task_time, args.retries, args.retry_delay)
    return Options(args.jobs, args.follow, args.max_time, args.lease, terms)


def _run(context: Context) -> int:
    args, options = context.args, _options(context)
    if args.agent or args.unrestricted:
        require_person(context.actor, "choose the agent, or what it may do")
    settings = context.backing.settings.values(for_model=not context.actor.is_person)
    agents = Agents(settings, args.agent and _anchored(args.agent), args.unrestricted)
    if args.dry_run:
        return _dry_run(context, agents)
    for agent in filter(None, (agents.default, *agents.by_category.values())):
        agent.require_installed()
    binding, notices = _prepared(context, agents)
    integration = _integration(context, binding, agents)
    notices += integration.open() if integration else []
    with Progress(context) as progress:
        run = Run(binding, agents, options, integration, progress.tell)
        progress.begin(binding, agents, notices, run)
        with _on_signals(run.interrupt) as interrupted:
            cut_short = run.until_done()
    report = run.supervisor.patiently(lambda: report_on(binding, agents.means))
    branch = integration.branch if integration and integration.has_unmerged_work() else None
    data = {**report.to_dict(), "ended_early": cut_short, "branch": branch}
    progress.conclude(data, report_lines(report, cut_short, branch, context.actor.is_person))
    return _INTERRUPTED if interrupted else 0 if report.is_complete else 1


def _anchored(command: str) -> str:
    """`./agent.sh` means the one here, though it will run in another folder."""
    found = re.match(r"\.\.?/[\w./-]+(?= |$)", command)
    if not (found and os.path.isfile(found[0])):
        return command
    return shlex.quote(os.path.abspath(found[0])) + command[found.end() :]


def _has_parallel_agents(context: Context, agents: Agents) -> bool:
    return context.args.jobs > 1 and bool(agents)


def _importing(context: Context, agents: Agents) -> tuple[Binding, Callable[[Draft], bool]]:
    """The list to run, and the changes that come first. They answer whether order was derived."""
    args = context.args
    if args.plan:
        by_default = args.ordered is None and _has_parallel_agents(context, agents)
        binding, bring_in = files.prepare_import(
            context, args.plan, args.check, ordered=args.ordered, by_default=by_default
        )
    else:
        binding = context.binding(writing=True)

    def decide(draft: Draft) -> bool:
        is_ordered = bool(args.plan and bring_in(draft).ordered)
        if args.check and not args.plan:
            for task in draft.rows.listing():
                if task.check is None and task.status not in ("completed", "cancelled"):
                    editing.edit(draft, task.id, check=args.check)
        if args.retry_failed:
            dispatching.reopen_failed(draft)
        if not draft.info.counts.total and not (args.follow and binding.name):
            raise NotFound("The list has no tasks. Add some, or name a plan file to run.")
        return is_ordered

    return binding, decide


def _prepared(context: Context, agents: Agents) -> tuple[Binding, list[str]]:
    binding, decide = _importing(context, agents)
    has_plan = bool(context.args.plan)
    outcome = transact(binding, "import" if has_plan else "run", decide, create=has_plan)
    context.warn(outcome.report.warnings)
    notices = []
    if outcome.value and context.args.ordered is None:
        notices.append("Tasks go by the plan's order and [P] marks; --no-ordered lifts that.")
    if not has_plan and _has_parallel_agents(context, agents) and _is_unordered(binding):
        notices.append("The list states no order, so any tasks may run at once.")
    if outcome.info.status != "active":
        notices.append(f"The list is {outcome.info.status}, so no task can start.")
    return binding._replace(name=outcome.info.name), notices


def _is_unordered(binding: Binding) -> bool:
    with reading(binding) as snapshot:
        return snapshot.info.counts.open > 1 and not any(snapshot.rows.all_related("blockers"))


def _integration(context: Context, binding: Binding, agents: Agents) -> Integration | None:
    integration = Integration(binding)
    if context.args.worktrees is not None:
        return integration if context.args.worktrees else None
    with reading(binding) as snapshot:
        # Completed work that is only on the branch is what the remaining tasks must start from.
        goes_on = snapshot.info.counts.completed and integration.has_unmerged_work()
        tasks = snapshot.rows.listing() if _has_parallel_agents(context, agents) else []
    for_agents = any(task.is_open and not task.run for task in tasks)
    follows = context.args.follow and _has_parallel_agents(context, agents)
    return integration if goes_on or ((for_agents or follows) and integration.head()) else None


def _dry_run(context: Context, agents: Agents) -> int:
    binding, decide = _importing(context, agents)
    outcome = transact(
        binding, "import", lambda draft: (decide(draft), draft.rows.listing()), dry_run=True
    )
    context.warn(outcome.report.warnings)
    means = agents.means._replace(has_agent=lambda task: True)  # The order matters before that.
    forecast = dispatching.forecast(outcome.value[1], means)
    data = {
        "list": outcome.info.name,
        "waves": [[named(task) for task in wave] for wave in forecast.waves],
        "waiting_tasks": [{**named(task), "reason": why} for task, why in forecast.waiting],
        "stuck_tasks": [named(task) for task in forecast.stuck],
    }
    context.answer(data, *forecast_lines(outcome.info, outcome.value[1], forecast, agents))
    return 0


@contextmanager
def _on_signals(interrupt: Callable[[], None]) -> Iterator[list[int]]:
    """Ctrl-C, a shutdown and a closed terminal all end a run in good order; `nohup` still holds."""
    received: list[int] = []

    def handle(number: int, frame: object) -> None:
        received.append(number)
        interrupt()

    numbers = [signal.SIGINT, signal.SIGTERM]
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, handle) for number in numbers}
    try:
        yield received
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def start_in_background(context: Context) -> None:
    args = context.args
    given = ("owner", "attempt", "lease", "operation_id", "expected_revision")
    if args.force or any(getattr(args, name) is not None for name in given):
        context.wrong_usage("--background takes no other option of `start`")
    if context.backing.address == ":memory:":
        context.wrong_usage("--background needs a store that outlives the command")
    binding = context.binding(writing=True)
    ticket = background.start(binding, args.id)
    with reading(binding) as snapshot:
        task, name = snapshot.get(ticket.task), snapshot.info.name
    hint = f"`punchlist output {task.id} --follow` shows it; `punchlist stop {task.id}` ends it."
    context.answer(task.to_dict(), f"{name}: started {label(task)} in the background", hint)


def _output_arguments(parser: Parser) -> None:
    parser.add_argument("id", metavar="ID")
    parser.add_argument("-f", "--follow", action="store_true", help="go on until the task ends")
    parser.add_argument("--tail", metavar="LINES", type=count, help="only the last so many lines")


def _output(context: Context) -> int:
    args, binding = context.args, context.binding()
    if not background.state(binding, args.id):
        raise NotFound("That task has no output: it was never run.", "not_run")
    first = background.read(binding, args.id)
    later = background.follow(binding, args.id, first.offset) if args.follow else ()
    if not args.json:
        print(_last_lines(first.text, args.tail), end="", flush=True)
    for text in later:
        if not args.json:
            print(text, end="", flush=True)
    process = background.state(binding, args.id)
    assert process
    if args.json:
        text = _last_lines(background.output(binding, args.id), args.tail)
        context.answer({**process.to_dict(), "output": text})
    else:
        print(f"#{process.task} {_standing(process)}", file=sys.stderr)
    return int(args.follow and process.state != "completed")


def _last_lines(text: str, wanted: int | None) -> str:
    lines = text.splitlines(keepends=True)
    return text if wanted is None else "".join(lines[max(len(lines) - wanted, 0) :])


def _standing(process: background.Process) -> str:
    if process.state == "error":
        return f"ended in error: {inert(process.cause or 'no cause was recorded')}"
    return {"running": "is running", "stopped": "was stopped"}.get(process.state, process.state)


def _stop(context: Context) -> None:
    binding = context.binding(writing=True)
    process = background.stop(binding, context.args.id)
    with reading(binding) as snapshot:
        task, name = snapshot.get(process.task), snapshot.info.name
    context.answer(task.to_dict(), f"{name}: stopped {label(task)}")


RUN = Command(
    _run,
    _run_arguments,
    """punchlist run plan.md                        run again, it goes on where it stopped
    punchlist run plan.md -j 4 --dry-run
    punchlist run tasks.md -j 3 --agent claude --check "make test" --max-time 8h
    punchlist run --follow --agent ./my-agent.sh   the brief comes on stdin""",
)
OUTPUT = Command(
    _output,
    _output_arguments,
    """punchlist output 3 --tail 20
    punchlist output 3 --follow          exits 1 unless the task's process ends well""",
)
STOP = Command(
    _stop,
    lambda parser: parser.add_argument("id", metavar="ID"),
    "punchlist stop 3          SIGTERM to all that it started, SIGKILL after 5 s",
)
