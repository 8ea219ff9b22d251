"""What `run` settles before any task starts: its list, the plan's order, and worktrees."""

from collections.abc import Callable

from punchlist.cli.invocation import Invocation
from punchlist.core import dispatching, values
from punchlist.core.draft import Draft
from punchlist.core.errors import NotFound
from punchlist.core.plans.importing import import_plan
from punchlist.formats import registry
from punchlist.formats.files import naming
from punchlist.formats.ticking import require_tickable
from punchlist.lists.context import ListContext
from punchlist.lists.plan_files import PlanFile
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.runner.agents import Agents
from punchlist.runner.worktrees.branch import IntegrationBranch
from punchlist.runner.worktrees.integration import integration_branch, needs_worktrees


def first_changes(
    invocation: Invocation, agents: Agents
) -> tuple[ListContext, Callable[[Draft], bool]]:
    """The list to run, and the changes that come first. They answer whether order was derived."""
    args, plan, own = invocation.args, None, None
    check = values.text(args.check, "check")
    by_default = args.ordered is None and _has_parallel_agents(invocation, agents)
    if args.plan:
        file = PlanFile(args.plan, invocation.store, invocation.actor, args.list, args.encoding)
        if args.format and args.format not in registry.readable():
            invocation.wrong_usage(f"--format takes one of {', '.join(registry.readable())}")
        own = file.own_list(plan := file.only_plan(args.format))
        by_default = by_default or (args.ordered is None and bool(plan.phases))
        if args.tick:
            if not file.source:
                invocation.wrong_usage("--tick needs a plan that is a file")
            with naming(args.plan):
                require_tickable(plan)
    ctx = own or invocation.list_context(writing=True)

    def decide(draft: Draft) -> bool:
        is_ordered = False
        if plan:
            with naming(args.plan):
                done = import_plan(draft, plan, check, ordered=args.ordered, by_default=by_default)
            is_ordered = done.ordered
        elif check:
            dispatching.check_the_unchecked(draft, check)
        if args.retry_failed:
            dispatching.reopen_failed(draft)
        if not draft.info.counts.total and not (args.follow and ctx.name):
            raise NotFound("The list has no tasks. Add some, or name a plan file to run.")
        return is_ordered

    return ctx, decide


def prepared(invocation: Invocation, agents: Agents) -> tuple[ListContext, list[str]]:
    ctx, decide = first_changes(invocation, agents)
    has_plan = bool(invocation.args.plan)
    outcome = transact(ctx, "import" if has_plan else "run", decide, create=has_plan)
    invocation.warn(outcome.effects.warnings)
    notices = []
    if outcome.value and invocation.args.ordered is None:
        notices.append(
            "Each task waits for the one above it, unless the plan says otherwise: mark "
            "neighbours [P] to run them side by side, or give --no-ordered."
        )
    if not has_plan and _has_parallel_agents(invocation, agents) and _is_unordered(ctx):
        notices.append("The list states no order, so any tasks may run at once.")
    if outcome.info.status != "active":
        notices.append(f"The list is {outcome.info.status}, so no task can start.")
    return ctx._replace(name=outcome.info.name), notices


def _is_unordered(ctx: ListContext) -> bool:
    with reading(ctx) as snapshot:
        return snapshot.info.counts.open > 1 and not any(snapshot.rows.all_related("blockers"))


def integration_for(
    invocation: Invocation, ctx: ListContext, agents: Agents, notify: Callable[[str], None]
) -> IntegrationBranch | None:
    args, parallel = invocation.args, _has_parallel_agents(invocation, agents)
    wanted = True if args.remote else args.worktrees
    if wanted is None:
        wanted = needs_worktrees(ctx, parallel_agents=parallel, follows=args.follow)
    return integration_branch(ctx, notify, args.remote, args.limit_wait) if wanted else None


def _has_parallel_agents(invocation: Invocation, agents: Agents) -> bool:
    return invocation.args.jobs > 1 and bool(agents)
