"""run."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from punchlist.cli.invocation import Invocation
from punchlist.cli.main import INTERRUPTED
from punchlist.cli.parsing import Subcommand
from punchlist.cli.run_options import chosen, offer_last_options, run_arguments, to_remember
from punchlist.cli.run_preparing import first_changes, integration_for, prepared
from punchlist.cli.run_view import Progress, agent_lines, forecast_lines, report_lines
from punchlist.core import dispatching
from punchlist.core.plans.origin import origin_of
from punchlist.lists.transactions import transact
from punchlist.runner.agents import Agents
from punchlist.runner.report import named
from punchlist.runner.run import ListRunner


def _run(invocation: Invocation) -> int:
    offer_last_options(invocation)
    options, agents = chosen(invocation)
    if invocation.args.dry_run:
        return _dry_run(invocation, agents)
    for agent in filter(None, (*agents.all().values(), options.attempt_options.reviewer)):
        agent.require_installed()
    ctx, notices = prepared(invocation, agents)
    with Progress(invocation) as progress:
        branch = integration_for(invocation, ctx, agents, progress.notify)
        notices += branch.open() if branch else []
        run = ListRunner(ctx, agents, options, branch, progress.emit)
        progress.begin(ctx, [*agent_lines(agents, options), *notices], run)
        with _on_signals(run.interrupt) as interrupted:
            report = run.execute(to_remember(invocation))
    progress.conclude(report.to_dict(), report_lines(report, invocation.actor.is_person))
    return INTERRUPTED if interrupted else 0 if report.is_a_success else 1


def _dry_run(invocation: Invocation, agents: Agents) -> int:
    ctx, decide = first_changes(invocation, agents)
    outcome = transact(
        ctx, "import", lambda draft: (decide(draft), draft.rows.listing()), dry_run=True
    )
    invocation.warn(outcome.effects.warnings)
    # The order matters before any agent is set.
    capabilities = agents.capabilities(ctx.settings)._replace(has_agent=lambda task: True)
    forecast = dispatching.forecast(outcome.value[1], capabilities)
    data = {
        "list": outcome.info.name,
        "waves": [[named(task) for task in wave] for wave in forecast.waves],
        "groups": [
            {"name": origin_of(rest[0]).group, "tasks": [first, *(step.id for step in rest)]}
            for first, rest in forecast.steps.items()
        ],
        "waiting_tasks": [{**named(task), "reason": why} for task, why in forecast.waiting],
        "stuck_tasks": [named(task) for task in forecast.stuck],
    }
    invocation.answer(data, *forecast_lines(outcome.info, outcome.value[1], forecast, agents))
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


RUN = Subcommand(
    _run,
    run_arguments,
    """punchlist run plan.md                        run again, it goes on where it stopped
    punchlist run plan.md -j 4 --dry-run
    punchlist run tasks.md -j 3 --agent claude --check "make test" --max-time 8h
    punchlist run plan.md --agent claude --review codex --max-cost 20
    punchlist run --follow --agent ./my-agent.sh   the brief comes on stdin""",
)
