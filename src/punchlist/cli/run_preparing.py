"""What `run` settles before any task starts: its list, the plan's order, and worktrees."""

from collections.abc import Callable

from punchlist.cli.context import Context
from punchlist.cli.plan_files import prepare_import
from punchlist.core import dispatching, editing
from punchlist.core.draft import Draft
from punchlist.core.errors import NotFound
from punchlist.lists.backing import Binding
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.runner.agents import Agents
from punchlist.runner.worktrees import Integration


def first_changes(context: Context, agents: Agents) -> tuple[Binding, Callable[[Draft], bool]]:
    """The list to run, and the changes that come first. They answer whether order was derived."""
    args = context.args
    if args.plan:
        by_default = args.ordered is None and _has_parallel_agents(context, agents)
        binding, bring_in = prepare_import(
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


def _has_parallel_agents(context: Context, agents: Agents) -> bool:
    return context.args.jobs > 1 and bool(agents)
