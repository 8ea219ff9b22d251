"""What `run` settles before any task starts: its list, the plan's order, and worktrees."""

from collections.abc import Callable

from punchlist.cli.context import Context
from punchlist.core import dispatching, values
from punchlist.core.draft import Draft
from punchlist.core.errors import NotFound
from punchlist.core.plans.importing import import_plan
from punchlist.formats.files import naming
from punchlist.lists.backing import Binding
from punchlist.lists.plan_files import PlanFile
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.runner.agents import Agents
from punchlist.runner.worktrees import Integration, needs_worktrees


def first_changes(context: Context, agents: Agents) -> tuple[Binding, Callable[[Draft], bool]]:
    """The list to run, and the changes that come first. They answer whether order was derived."""
    args, plan, own = context.args, None, None
    check = values.text(args.check, "check")
    by_default = args.ordered is None and _has_parallel_agents(context, agents)
    if args.plan:
        file = PlanFile(args.plan, context.backing, context.actor, args.list)
        own = file.own_list(plan := file.only_plan())
    binding = own or context.binding(writing=True)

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
        if not draft.info.counts.total and not (args.follow and binding.name):
            raise NotFound("The list has no tasks. Add some, or name a plan file to run.")
        return is_ordered

    return binding, decide


def prepared(context: Context, agents: Agents) -> tuple[Binding, list[str]]:
    binding, decide = first_changes(context, agents)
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


def integration_for(context: Context, binding: Binding, agents: Agents) -> Integration | None:
    integration, wanted = Integration(binding), context.args.worktrees
    if wanted is None:
        parallel = _has_parallel_agents(context, agents)
        wanted = needs_worktrees(binding, parallel_agents=parallel, follows=context.args.follow)
    return integration if wanted else None


def _has_parallel_agents(context: Context, agents: Agents) -> bool:
    return context.args.jobs > 1 and bool(agents)
