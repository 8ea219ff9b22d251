"""The dialect of edb-todo: its tools, its RPC for other extensions, and its files."""

from punchlist.lists.context import ListContext
from punchlist.steering.policies import SteeringPolicy
from punchlist.tools.registry import Dialect, ListRequest


def _own_list(ctx: ListContext, request: ListRequest) -> ListContext:
    from punchlist.tools.edb.places import edb_list

    return ctx if request.confined else edb_list(ctx)


DIALECT = Dialect(
    SteeringPolicy(
        "edb",
        muted=("offer",),
        tool="TaskUpdate",
        id_prefix="#t",
        how_to_pause="set its status to blocked with TaskUpdate",
        nudge_after=4,
        nudge_counts="turns",
        standing="system",
        auto_clear="on_list_complete",
    ),
    "punchlist.tools.edb.tools",
    ("TaskCreate", "TaskList", "TaskGet", "TaskUpdate", "TaskOutput", "TaskStop"),
    style="edb",
    widget_id_prefix="t",
    own_list=_own_list,
    pi_module="punchlist.tools.edb.pi",
)
