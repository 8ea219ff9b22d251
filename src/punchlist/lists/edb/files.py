"""Picking up edb's task files, and keeping the one that `PI_TODO` names current.

Whoever can run the agent can edit these files, so what they say is applied as a model's change.
"""

import json
import os
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput
from punchlist.lists import sessions
from punchlist.lists.backing import Binding
from punchlist.lists.edb.settings import make_folder_for
from punchlist.lists.snapshot import Snapshot, reading
from punchlist.lists.transactions import transact
from punchlist.store import catalog
from punchlist.store.database import Transaction

if TYPE_CHECKING:
    from punchlist.core.plans.plan import Plan


class _Seen(NamedTuple):
    """What the store remembers of a file."""

    stamp: str | None = None
    revision: int | None = None  # The one that was last written to it.
    list_created_at: float | None = None


class _Overtaken(Exception):
    """Another process took the file in, or wrote it, meanwhile."""


def pick_up(path: str, binding: Binding) -> None:
    """Bring a file's tasks into the list, the first time only. The file is left as it is."""
    if stamp := _stamp(path):
        with binding.backing.database.read() as tx:
            seen = _seen(tx, path, binding)
        if seen.stamp is None:
            _take_in(path, binding, stamp, seen)


def kept_in(path: str, binding: Binding) -> Binding:
    """The binding, with the file and the list in step now and after each change through it."""
    _keep_in_step(path, binding)

    def changed(name: str, _: object) -> None:
        if name == binding.name:
            _keep_in_step(path, binding)

    listeners = [*binding.backing.listeners, changed]
    return binding._replace(backing=binding.backing._replace(listeners=listeners))


def _keep_in_step(path: str, binding: Binding) -> None:
    with reading(binding) as snapshot:
        info, seen, stamp = snapshot.info, _seen(snapshot.tx, path, binding), _stamp(path)
    # A list that was deleted starts over from its file.
    is_known = seen.list_created_at == info.created_at
    if stamp and not (is_known and stamp == seen.stamp):
        _take_in(path, binding, stamp, seen)
    elif not info.revision or (stamp and info.revision == seen.revision):
        return
    _write_out(path, binding)


def _take_in(path: str, binding: Binding, stamp: str, seen: _Seen) -> None:
    from punchlist.core.plans.outside_edits import adopt, apply_edits

    plan = _read(path)

    def decide(draft: Draft) -> _Seen:
        if seen.revision and seen.list_created_at == draft.info.created_at:
            apply_edits(draft, plan, seen.revision)
            return seen._replace(stamp=stamp)
        adopt(draft, plan)
        return _Seen(stamp, None, draft.info.created_at)

    def remember(tx: Transaction, _: int, now_seen: _Seen) -> None:
        if _seen(tx, path, binding) != seen:
            raise _Overtaken
        _remember(tx, path, binding, now_seen)

    model = binding._replace(actor=sessions.model(binding.actor.session, binding.actor.parent))
    with suppress(_Overtaken):
        transact(model, "import", decide, also=remember)


def _read(path: str) -> "Plan":
    from punchlist.formats.registry import read_plans

    try:
        (plan,) = read_plans(path, format="edb")
    except InvalidInput as error:
        raise InvalidInput(f"{error} Mend this file of edb's, or move it away.") from None
    return plan


def _write_out(path: str, binding: Binding) -> None:
    from punchlist.formats import edb
    from punchlist.formats.files import write_atomically

    # Under the list's lock, so that an older state never overwrites a newer one.
    with binding.backing.database.write(create=False) as tx:
        snapshot = Snapshot(tx, binding)
        info, edited = snapshot.info, _stamp(path) not in (None, _seen(tx, path, binding).stamp)
        if info.revision and not edited:
            make_folder_for(path)
            write_atomically(path, edb.write(info, snapshot.rows.listing()).encode())
            _remember(tx, path, binding, _Seen(_stamp(path), info.revision, info.created_at))


def _seen(tx: Transaction, path: str, binding: Binding) -> _Seen:
    return _Seen(*json.loads(catalog.fact(tx, _key(path, binding)) or "[]"))


def _remember(tx: Transaction, path: str, binding: Binding, seen: _Seen) -> None:
    catalog.set_fact(tx, _key(path, binding), json.dumps(seen))


def _key(path: str, binding: Binding) -> str:
    return f"edb_file {binding.name or ''} {path!a}"


def _stamp(path: str) -> str | None:
    """What changes when the file does, or None if there is no file or nothing in it."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}" if status.st_size else None
