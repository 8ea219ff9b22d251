"""What a file holds, as plain records: the meeting point of `formats/` and `importing`."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from punchlist.core.model import ListInfo, Task
from punchlist.core.text import one_line

Identities = Sequence[Hashable | None]  # Strongest first, and None where a task has none.


class Entry(NamedTuple):
    """A task in a file. Links name other entries by `key`; the task's own links are ignored.

    The task's `id` is the one that it would like, or 0.
    """

    key: str
    task: Task
    after: tuple[str, ...] = ()
    parent: str | None = None
    line: int | None = None
    file: str | None = None  # Where a plan is a folder.
    name: str | None = None  # How messages call it, if not by its key.
    repairs: tuple[str, ...] = ()  # What its reader had to mend.
    unapproved: tuple[str, ...] = ()  # Those of "check" and "run" that the file marks so.
    by_model: bool = False
    parallel: bool = False
    section: Hashable = None  # Parallel neighbours run together only within one section.

    @property
    def title(self) -> str:
        return one_line(self.name or self.key, 40)

    @property
    def place(self) -> str:
        return self.file or (f"line {self.line}" if self.line else f"task {self.title}")


def _none(task: Task) -> Identities:
    return ()


class Plan(NamedTuple):
    """The entries for one list.

    An entry updates the task that shares an identity with it, so importing again never duplicates.
    `resemble` gives identities so weak that they hold only among the tasks of one plan.

    With a `source`, tasks remember what the file said, and a second import applies what it says
    differently. Without one, the file is a copy of the tasks, and the newer of the two wins.
    """

    entries: Sequence[Entry]
    identify: Callable[[Task], Identities]
    resemble: Callable[[Task], Identities] = _none
    # For metadata that names other tasks: the task, given the id that each key came to have.
    renumber: Callable[[Task, Mapping[str, int]], Task] | None = None
    source: str | None = None  # Empty for a file with no name, such as a pipe.
    fields: Sequence[str] = ("content", "description", "acceptance", "priority")  # It can hold.
    info: ListInfo = ListInfo("")  # Named where one file can hold several lists.
    warnings: Sequence[str] = ()
    handwritten: bool = False  # Bad links are refused, not mended, and an empty box says nothing.
