"""The dialect of @pify/todo: a quiet checklist."""

from punchlist.steering.policies import SteeringPolicy
from punchlist.tools.registry import Dialect

DIALECT = Dialect(
    SteeringPolicy(
        "pify",
        muted=("offer", "changes", "nudge", "continue"),
        tool="todo_write",
        id_prefix=None,
        restore_on=("compacted",),
    ),
    "punchlist.tools.pify.tools",
    ("todo_write",),
    style="pify",
    pi_module="punchlist.tools.pify.pi",
)
