"""Picking up edb's task files, and keeping the one that `PI_TODO` names current.

Whoever can run the agent can edit these files, so what they say is applied as a model's change.
"""

import json
import os
from typing import TYPE_CHECKING

from punchlist.core.draft import Draft
from punchlist.core.errors import InvalidInput
from punchlist.lists import sessions
from punchlist.lists.backing import Binding
from punchlist.lists.edb_settings import make_folder_for
from punchlist.lists.snapshot import Snapshot, reading
from punchlist.lists.transactions import Operation, transact
from punchlist.store import catalog
from punchlist.store.database import Transaction

if TYPE_CHECKING:
    from punchlist.core.plan import Plan


def pick_up(path: str, binding: Binding) -> None:
    """Bring a file's tasks into the list, the first time only. The file is left as it is."""
    if stamp := _stamp(path):
        with binding.backing.database.read() as tx:
            seen = catalog.fact(tx, _key(path, binding))
        if seen is None:
            _take_in(path, binding, stamp, None)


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
        (seen, written), stamp = _last_seen(snapshot, path, binding), _stamp(path)
        if (stamp, snapshot.info.revision) == (seen, written or 0):
            return
    if stamp and stamp != seen:
        _take_in(path, binding, stamp, written)
    _write_out(path, binding)


def _last_seen(snapshot: Snapshot, path: str, binding: Binding) -> tuple[str | None, int | None]:
    """The file's stamp, and the revision that it held. A deleted list starts over from the file."""
    fact = catalog.fact(snapshot.tx, _key(path, binding))
    stamp, revision, created = json.loads(fact) if fact else (None, None, None)
    return (stamp, revision) if created == snapshot.info.created_at else (None, None)


def _take_in(path: str, binding: Binding, stamp: str, written: int | None) -> None:
    from punchlist.core.outside_edits import adopt, apply_edits

    plan = _read(path)

    def decide(draft: Draft) -> float:
        if written is None:
            adopt(draft, plan)
        else:
            apply_edits(draft, plan, written)
        return draft.info.created_at

    def remember(tx: Transaction, _: int, created: float) -> None:
        catalog.set_fact(tx, _key(path, binding), json.dumps([stamp, written, created]))

    model = binding._replace(actor=sessions.model(binding.actor.session, binding.actor.parent))
    # Two processes may notice the same file at once.
    once = Operation(f"edb-file-{stamp}", None)
    transact(model, "import", decide, operation=once, also=remember)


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
        info = snapshot.info
        if not info.revision or _stamp(path) not in (None, _last_seen(snapshot, path, binding)[0]):
            return
        make_folder_for(path)
        write_atomically(path, edb.write(info, snapshot.rows.listing()).encode())
        fact = json.dumps([_stamp(path), info.revision, info.created_at])
        catalog.set_fact(tx, _key(path, binding), fact)


def _key(path: str, binding: Binding) -> str:
    return f"edb_file {binding.name or ''} {path!a}"


def _stamp(path: str) -> str | None:
    """What changes when the file does, or None if there is no file or nothing in it."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return f"{status.st_mtime_ns}-{status.st_size}-{status.st_ino}" if status.st_size else None
