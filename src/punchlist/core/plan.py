"""What a file holds, as plain records: the meeting point of `formats/` and `importing`."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from punchlist.core.model import Task
from punchlist.core.text import one_line


class Entry(NamedTuple):
    """A task in a file. Links name other entries by `key`; the task's own links are ignored."""

    key: str
    task: Task
    after: tuple[str, ...] = ()
    parent: str | None = None
    line: int | None = None
    name: str | None = None  # How messages call it, if not by its key.

    @property
    def place(self) -> str:
        return f"Line {self.line}" if self.line else f"Task {one_line(self.name or self.key, 60)}"


def by_uid(task: Task) -> Sequence[Hashable | None]:
    return (task.uid or None,)


class Plan(NamedTuple):
    """The entries for one list.

    `identify` gives a task's identities, strongest first and None where it has none. An entry
    updates the task that shares one, so importing again never duplicates.
    """

    entries: Sequence[Entry]
    identify: Callable[[Task], Sequence[Hashable | None]] = by_uid
    fields: Sequence[str] = ("content", "description")  # Those that a second import updates.
    name: str | None = None  # Set where one file holds several lists.
    goal: str | None = None
    warnings: Sequence[str] = ()
    mend: bool = False  # Drop and report bad links, where a hand-written plan is refused.
    records_approval: bool = False  # The file says which of its commands were approved.
    owns: Callable[[Task], bool] | None = None  # Its unfinished tasks that it omits are archived.
