"""The dialects, and the list that each works on.

Hooks read this, so a dialect's declaration imports none of its tools.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from punchlist.core import values
from punchlist.lists.context import ListContext
from punchlist.steering.policies import SteeringPolicy

if TYPE_CHECKING:
    from punchlist.tools.contract import Tool
    from punchlist.tools.pi_extension import PiExtension

NATIVE = "native"
# Each dialect's name, and the module that declares it as `DIALECT`.
DIALECTS: Mapping[str, str] = {
    NATIVE: __name__,
    "amplifier": "punchlist.tools.amplifier",
    "pify": "punchlist.tools.pify",
    "pify-task": "punchlist.tools.pify_task",
    "edb": "punchlist.tools.edb",
    "sherry": "punchlist.tools.sherry",
    "taskflow": "punchlist.tools.taskflow",
}


class ListRequest(NamedTuple):
    """What a dialect that has a list of its own is told when that list is wanted."""

    served: Collection[str]  # All the dialects that the model is given.
    confined: bool  # The caller may not reach other callers' lists.
    create: bool  # The caller may be about to write, and so to make the store.


class Dialect(NamedTuple):
    policy: SteeringPolicy
    tools_module: str  # It holds `TOOLS`, and is imported only when they are needed.
    tool_names: tuple[str, ...]
    instructions: str | None = None  # For the system prompt.
    style: str | None = None  # The style that its users know, by its name in `views/styles.py`.
    widget_id_prefix: str = ""
    own_list: Callable[[ListContext, ListRequest], ListContext] | None = None
    steers_last: bool = False  # Any other dialect on the same list steers it instead.
    pi_module: str | None = None  # It holds `EXTENSION`, if the earlier tool was one of pi's.

    @property
    def name(self) -> str:
        return self.policy.name

    @property
    def tools(self) -> Sequence["Tool"]:
        tools: Sequence[Tool] = _load(self.tools_module, "TOOLS")
        return tools

    @property
    def pi_extension(self) -> "PiExtension":
        from punchlist.tools.pi_extension import PiExtension

        return _load(self.pi_module, "EXTENSION") if self.pi_module else PiExtension()


DIALECT = Dialect(
    SteeringPolicy(NATIVE, can_show=True, how_to_finish='call {tool} with {{"done": [{id}]}}'),
    "punchlist.tools.native",
    ("tasks",),
)


def dialect_named(name: str) -> Dialect:
    dialect: Dialect = _load(DIALECTS[values.choice(name, "dialect", list(DIALECTS))], "DIALECT")
    return dialect


def _load(module: str, name: str) -> Any:
    return getattr(__import__(module, fromlist=[name]), name)


def list_for(
    ctx: ListContext,
    dialect: str,
    served: Collection[str] = (),
    *,
    confined: bool = False,
    create: bool = False,
) -> ListContext:
    """The dialect's list. Tools, steering and views all ask here, so that they agree."""
    own_list = dialect_named(dialect).own_list
    return own_list(ctx, ListRequest(served, confined, create)) if own_list else ctx


def lists_by_dialect(
    ctx: ListContext, dialects: Sequence[str], *, confined: bool = False
) -> dict[str, ListContext]:
    """Each list once, under the dialect that steers it: the first of those that share it."""
    found: dict[object, tuple[str, ListContext]] = {}
    for dialect in sorted(dialects, key=lambda name: dialect_named(name).steers_last):
        own = list_for(ctx, dialect, dialects, confined=confined)
        place = (own.store.database.location, own.name, own.actor.session)
        found.setdefault(place, (dialect, own))
    return dict(found.values())
