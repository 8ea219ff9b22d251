"""Who typed a command, and which list they mean."""

import os

from punchlist.core import values
from punchlist.core.errors import Refused
from punchlist.core.model import Actor
from punchlist.core.text import some
from punchlist.lists.backing import DEFAULT_LIST, Backing, Binding, person
from punchlist.store import catalog, sessions

# What hosts put in their agent's shell. An id counts only once a hook has registered it.
HOST_SESSION_VARIABLES = (
    "CLAUDE_CODE_SESSION_ID",
    "CODEX_THREAD_ID",
    "GEMINI_SESSION_ID",
    "PI_SESSION_ID",
)
_CHOSEN = "chosen_list"
_RECENT_SECONDS = 3600


class AmbiguousList(Refused):
    code = "ambiguous_list"

    def __init__(self, names: list[str]) -> None:
        super().__init__(
            f"Which list? These have open work and changed in the last hour: {some(names)}. "
            "Add --list NAME, or choose one with `punchlist use NAME`."
        )
        self.names = names


def identify(backing: Backing, session_id: str | None = None) -> Actor:
    """A model, if the command carries a session that was registered as one; else a person."""
    named = session_id or os.environ.get("PUNCHLIST_SESSION") or None
    named = named and values.name(named, "session")
    carried = [named, *map(os.environ.get, ("PUNCHLIST_SESSION", *HOST_SESSION_VARIABLES))]
    if any(carried):
        with backing.database.read() as tx:
            for candidate in filter(None, carried):
                session = sessions.find(tx, candidate.encode(errors="replace").decode())
                if session and session.host:
                    return Actor(session.id, "model", session.id, session.parent)
    return person(named)


def named_list(name: str | None) -> str | None:
    name = name if name is not None else os.environ.get("PUNCHLIST_LIST") or None
    return None if name is None else values.name(name, "list")


def bind(backing: Backing, actor: Actor, name: str | None, *, writing: bool) -> tuple[Binding, str]:
    """The list that a command means, and why that one."""
    if name := named_list(name):
        return Binding(backing, name, actor), "named by --list or PUNCHLIST_LIST"
    if actor.session:
        return Binding(backing, None, actor), f"that of session {actor.session}"
    with backing.database.read() as tx:
        if chosen := catalog.fact(tx, _CHOSEN):
            return Binding(backing, chosen, actor), "chosen by `punchlist use`"
        if writing:
            busy = catalog.recent(tx, top_level=True, open_work=True, limit=20)
            names = [info.name for info in busy if tx.now - info.updated_at < _RECENT_SECONDS]
            if len(names) > 1:
                raise AmbiguousList(names)
        if last := catalog.recent(tx, top_level=True, limit=1):
            return Binding(backing, last[0].name, actor), "the one changed last"
    return Binding(backing, DEFAULT_LIST, actor), "the default"


def choose_list(backing: Backing, name: str | None) -> None:
    """Fix the list that a person's terminal means, or with None go back to following the last."""
    with backing.database.write(create=name is not None) as tx:
        catalog.set_fact(tx, _CHOSEN, name and values.name(name, "list"))


def name_for_file(path: str) -> str:
    """The list for a plan file: named after the file, or after its folder for a `tasks.md`."""
    folder, file = os.path.split(os.path.abspath(path))
    stem = os.path.splitext(file)[0]
    name = os.path.basename(folder) if file.lower() == "tasks.md" else stem
    return values.name(name.encode(errors="replace").decode().strip() or DEFAULT_LIST, "list")
