"""The list that a dialect works on, where that isn't simply its caller's."""

from collections.abc import Collection

from punchlist.lists import sessions
from punchlist.lists.backing import DEFAULT_LIST, Binding

_BESIDE = "+tasks"


def list_for(
    binding: Binding,
    dialect: str,
    served: Collection[str] = (),
    *,
    confined: bool = False,
    create: bool = False,
) -> Binding:
    """Tools, steering and views must all ask this, so that they mean the same list.

    `create` is for a caller that may be about to write, and so to make the store.
    """
    if dialect == "edb" and not confined:
        from punchlist.lists.edb.places import edb_list

        return edb_list(binding)
    if dialect == "pify-task" and "pify" in served:
        return _beside(binding, create)
    return binding


def _beside(binding: Binding, create: bool) -> Binding:
    """A second list, which the checklist's whole-list writes can't reach."""
    actor = binding.actor
    if (binding.name or actor.session or "").endswith(_BESIDE):
        return binding
    shared = binding.settings["scope"] == "project" and not actor.parent
    if binding.name or actor.session is None or shared:
        return binding._replace(name=(binding.name or DEFAULT_LIST) + _BESIDE)
    # As a child session's, it is named, shown and ended along with the first.
    child = actor.session + _BESIDE
    found = sessions.find(binding.backing, child)
    unlinked = found is None or found.ended or not found.parent
    if unlinked and (create or binding.backing.database.exists()):
        sessions.update(
            binding.backing,
            child,
            lambda _, s: (s._replace(parent=actor.session, ended=False), None),
        )
    return binding._replace(actor=actor._replace(session=child))
