"""A plan file as `import`, `export --into` and `run` see it: its plans, and the list for each."""

import os
from collections.abc import Callable

from punchlist.cli.context import Context
from punchlist.core import values
from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput
from punchlist.core.plans.importing import Imported, import_plan
from punchlist.core.plans.plan import Plan
from punchlist.core.text import some
from punchlist.formats import registry
from punchlist.formats.files import STDIN, naming
from punchlist.lists import callers
from punchlist.lists.backing import Binding


def prepare_import(
    context: Context,
    path: str,
    check: str | None,
    *,
    ordered: bool | None = None,
    by_default: bool = False,
) -> tuple[Binding, Callable[[Draft], Imported]]:
    """The list that a plan file goes into, and the change that brings it in."""
    plans = read_plans(context, path, None)
    if len(plans) > 1:
        names = some([plan.info.name for plan in plans])
        raise InvalidInput(f"{path} holds several lists. Choose one with --list: {names}.")
    (plan,), check = plans, values.text(check, "check")

    def decide(draft: Draft) -> Imported:
        with naming(path):
            return import_plan(draft, plan, check, ordered=ordered, by_default=by_default)

    return binding_for(context, path, plan, alone=True), decide


def source_of(context: Context, path: str) -> str:
    """What tasks remember their file as: the same from any folder or worktree of the project."""
    if path == STDIN or not (os.path.isfile(path) or os.path.isdir(path)):
        return ""
    real, root = os.path.realpath(path), os.path.join(context.backing.project.worktree, "")
    return real.removeprefix(root).replace(os.sep, "/").encode(errors="replace").decode()


def read_plans(context: Context, path: str, format: str | None) -> list[Plan]:
    """The file's plans, or only the one that `--list` names."""
    plans = registry.read_plans(path, source_of(context, path), format=format)
    named = callers.named_list(context.args.list)
    return [plan for plan in plans if plan.info.name == named] or plans


def binding_for(context: Context, path: str, plan: Plan, *, alone: bool) -> Binding:
    named = callers.named_list(context.args.list)
    if not alone:
        name = values.name(f"{named}-{plan.info.name}", "list") if named else plan.info.name
    elif named or context.actor.session or not (plan.info.name or source_of(context, path)):
        return context.binding(writing=True)
    else:
        name = plan.info.name or callers.name_for_file(path)
    return Binding(context.backing, name, context.actor)
