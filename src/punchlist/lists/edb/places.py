"""Where edb's users expect their tasks: by `PI_TODO`, else by its settings file."""

import os
from typing import NamedTuple
from weakref import WeakKeyDictionary

from punchlist.core import values
from punchlist.lists.backing import DEFAULT_LIST, Backing, Binding
from punchlist.lists.callers import name_for_file
from punchlist.lists.edb import files, settings
from punchlist.lists.places import global_store
from punchlist.store.database import Database, open_database
from punchlist.store.sqlite import MEMORY

# The other stores that a store's callers were sent to. They stay open for as long as it is used.
_OTHER_STORES: "WeakKeyDictionary[Database, dict[str, Database]]" = WeakKeyDictionary()
_ELSEWHERE = "chosen for edb by PI_TODO or its settings"


class _Named(NamedTuple):
    list: str
    path: str
    spans_projects: bool


def edb_list(binding: Binding) -> Binding:
    """The binding that edb's tools use. Its file, if it has one, has been picked up."""
    wanted = os.environ.get("PI_TODO", "").strip()
    overrides = settings.overrides(binding.backing)
    named = _named_by(wanted, binding.backing) if wanted not in ("", "off") else None
    if wanted:
        overrides["scope"] = "project" if named else "memory"
    backing = binding.backing._replace(settings=binding.backing.settings.overridden(overrides))
    binding = binding._replace(backing=backing)
    if named and binding.name in (None, named.list):
        if named.spans_projects and backing.why == backing.project.why:  # --db wins over this.
            backing = _in_store(backing, global_store())
        return files.kept_in(named.path, binding._replace(backing=backing, name=named.list))
    return binding if binding.name else _by_scope(binding)


def _named_by(wanted: str, backing: Backing) -> _Named:
    if not (wanted.endswith(".json") or wanted.startswith((".", "~")) or os.path.dirname(wanted)):
        name = values.name(wanted, "PI_TODO")
        return _Named(
            name, os.path.expanduser(os.path.join("~", ".pi", "tasks", f"{name}.json")), True
        )
    import hashlib

    path, root = os.path.realpath(os.path.expanduser(wanted)), backing.project.root + os.sep
    # Two files may share a name, and a project may move.
    digest = hashlib.sha256(os.fsencode(path.removeprefix(root))).hexdigest()[:6]
    return _Named(f"{name_for_file(path)[:100]}-{digest}", path, not path.startswith(root))


def _by_scope(binding: Binding) -> Binding:
    backing, session, scope = binding.backing, binding.actor.session, binding.settings["scope"]
    if scope == "memory":
        # With no session to end, the list ends with the process.
        return binding if session else binding._replace(backing=_in_store(backing, MEMORY))
    if binding.actor.parent:
        return binding
    if scope == "project" or session is None:
        binding, file = binding._replace(name=DEFAULT_LIST), "tasks.json"
    else:
        file = f"tasks-{session}.json"
    if os.path.basename(file) == file:
        files.pick_up(os.path.join(settings.pi_folder(backing), "tasks", file), binding)
    return binding


def _in_store(backing: Backing, location: str) -> Backing:
    if backing.why == _ELSEWHERE:
        return backing
    opened = _OTHER_STORES.setdefault(backing.database, {})
    if location not in opened:
        opened.setdefault(location, open_database(location))
    return backing._replace(database=opened[location], why=_ELSEWHERE, address=location)
