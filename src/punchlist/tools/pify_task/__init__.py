"""The dialect of @pify/task: a dependency graph in which completion needs evidence."""

from punchlist.lists import sessions
from punchlist.lists.context import DEFAULT_LIST, ListContext
from punchlist.steering.policies import SteeringPolicy
from punchlist.tools.registry import Dialect, ListRequest

_SUFFIX = "+tasks"


def _list_apart_from_pify(ctx: ListContext, request: ListRequest) -> ListContext:
    """A second list, which the whole-list writes of pify's checklist can't reach."""
    actor = ctx.actor
    if "pify" not in request.served or (ctx.name or actor.session or "").endswith(_SUFFIX):
        return ctx
    shared = ctx.settings["scope"] == "project" and not actor.parent
    if ctx.name or actor.session is None or shared:
        return ctx._replace(name=(ctx.name or DEFAULT_LIST) + _SUFFIX)
    # A child session's list is named, shown and ended along with its parent's.
    child = actor.session + _SUFFIX
    found = sessions.find(ctx.store, child)
    unlinked = found is None or found.ended or not found.parent
    if unlinked and (request.create or ctx.store.database.exists()):
        sessions.register(ctx.store, child, host=None, parent=actor.session)
    return ctx._replace(actor=actor._replace(session=child))


DIALECT = Dialect(
    SteeringPolicy(
        "pify-task",
        muted=("offer", "continue"),
        tool="task_update",
        nudge_after=3,
        nudge_counts="runs",
        nudge_when_idle=True,
        sweep=True,
    ),
    "punchlist.tools.pify_task.tools",
    ("task_create", "task_update", "task_list"),
    style="pify",
    own_list=_list_apart_from_pify,
    pi_module="punchlist.tools.pify_task.pi",
)
