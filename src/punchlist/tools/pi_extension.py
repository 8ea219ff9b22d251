"""What a dialect's original pi extension did besides offering tools.

punchlist's own extension, in `hosts/pi/`, takes its place and does the same.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from punchlist.lists.context import ListContext, OpenStore

if TYPE_CHECKING:
    from punchlist.core.plans.plan import Plan


class BusEvent(NamedTuple):
    channel: str
    data: object


class BusService(Protocol):
    """Answers other extensions on pi's event bus, for one session."""

    channels: Sequence[str]

    def announcement(self) -> BusEvent:
        """Sent when the session starts."""

    def answer(self, ctx: ListContext, event: BusEvent) -> BusEvent | None: ...


class ToolCommand(NamedTuple):
    """A slash command that shows what a tool answers to no arguments."""

    description: str
    tool: str


class PiExtension(NamedTuple):
    """The defaults are those of a dialect that had no pi extension."""

    package: str | None = None  # A pattern for its name among pi's packages and extensions.
    commands: Mapping[str, ToolCommand] = {}
    bus_service: Callable[[str], BusService] | None = None  # Given the session's id.

    # If it had `/todos`: the word that a bare one stands for, and its own wording for some words.
    todos_default: str | None = None
    todos_texts: Mapping[str, Callable[[ListContext], str]] = {}

    # If it had a settings file of its own. Both take punchlist's names for the settings.
    read_settings: Callable[[OpenStore], Mapping[str, str]] | None = None
    save_setting: Callable[[OpenStore, str, str], None] | None = None

    # If it kept its lists in files: a glob in the project, and an import that counts new tasks.
    list_files: str | None = None
    import_file: Callable[[OpenStore, str], int] | None = None

    # If it kept its list in pi's session: the list on the branch that ends at an entry.
    list_on_branch: Callable[[Sequence[Mapping[str, Any]], str], "Plan | None"] | None = None
