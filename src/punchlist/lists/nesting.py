"""Showing a named list under another, as a subagent's is."""

from punchlist.lists.backing import Binding
from punchlist.store import catalog, sessions


def show_under(binding: Binding, parent_session: str) -> None:
    """Put the list under that session's, once both exist."""
    with binding.backing.database.write(durable=False) as tx:
        session = sessions.find(tx, parent_session)
        above = catalog.find(tx, session.list) if session and session.list else None
        found = catalog.find(tx, binding.name) if above and binding.name else None
        if above and found and above[0] != found[0]:
            catalog.save(tx, found[0], found[1], found[1]._replace(parent=above[1].name))
