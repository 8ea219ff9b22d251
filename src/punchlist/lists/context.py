"""An open store, and the list and actor that a call is for. Edges use these; programs don't."""

import os
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from punchlist.core.addresses import is_postgres
from punchlist.core.model import Actor, Event, Task
from punchlist.core.text import encodable, one_line
from punchlist.lists.places import Project, find_project, find_store
from punchlist.lists.settings import Settings
from punchlist.store.database import Database, open_database

if TYPE_CHECKING:
    from punchlist.core.checks import CommandResult
    from punchlist.core.commands import Command

DEFAULT_LIST = "main"
Listener = Callable[[str, Event], None]  # Given the list's name, after each commit.


class OpenStore(NamedTuple):
    database: Database
    why: str  # Why this store was chosen.
    project: Project
    settings: Settings
    listeners: list[Listener]
    address: str  # What opens this store again. It may hold a password, so it is never shown.


class ListContext(NamedTuple):
    """A list, and who acts on it."""

    store: OpenStore
    name: str | None  # None: whichever list the actor's session has when a call is made.
    actor: Actor
    verifier: Callable[[Task], bool | str] | None = None
    folder: str | None = None  # Where checks run, if not at the top of the caller's worktree.
    strict: bool = False  # A dialect can tighten the list's settings with these.
    require_evidence: bool = False
    execute: Callable[["Command"], "CommandResult"] | None = None  # How a runner runs a check.
    compare: bool | None = None  # Whether the work is a model's. The runner says; else the actor.
    last_try: bool = False  # No retry is left in which to mend a doubt.
    snapshots_unchecked: bool = True  # Whether a task with no check gets a snapshot too.

    @property
    def working_folder(self) -> str:
        return self.folder or self.store.project.worktree

    @property
    def is_compared(self) -> bool:
        by_model = not self.actor.is_person if self.compare is None else self.compare
        return by_model and self.settings["proof"] == "on"

    @property
    def settings(self) -> Mapping[str, Any]:
        return self.store.settings.values(for_model=not self.actor.is_person)


def open_store(
    db: str | None = None,
    *,
    settings: Mapping[str, Any] | None = None,
    folder: str | None = None,
    lock_wait: float = 30.0,
) -> OpenStore:
    """What `connect` opens, for a caller that works in `folder` or can't wait long for a lock."""
    project = find_project(folder)
    location, why = find_store(db, project)
    database = open_database(location, lock_wait=lock_wait)
    address = location if is_postgres(location) else database.location
    return OpenStore(database, why, project, Settings(project, settings), [], address)


def person(session: str | None = None) -> Actor:
    login = os.environ.get("USER") or os.environ.get("USERNAME") or ""
    return Actor(one_line(encodable(login), 60) or "person", session=session)
