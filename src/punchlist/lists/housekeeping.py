"""Deleting lists, and giving their room back."""

import os
from typing import NamedTuple

from punchlist.core import values
from punchlist.core.authority import require_person
from punchlist.core.errors import NotFound
from punchlist.core.model import Actor
from punchlist.lists.context import ListContext, OpenStore
from punchlist.lists.snapshot import Snapshot
from punchlist.store import catalog, retention, sessions

_DAY = 24 * 3600
_LISTS_AT_ONCE = 100  # Others write in between, and PostgreSQL has room for only so many locks.


class Pruned(NamedTuple):
    deleted: list[str]
    kept: list[str]  # Idle for long enough, but unfinished or still being worked on.
    stranded: list[str]  # Where the deleted lists' unmerged work still is.


def delete_list(store: OpenStore, actor: Actor, name: str) -> list[str]:
    """Returns where its unmerged work still is."""
    require_person(actor, "delete a list")
    with store.database.write(create=False) as tx:
        found = catalog.find(tx, values.name(name, "list"))
        if found is None:
            raise NotFound(f"There is no list named {name}. `punchlist lists` shows them.")
        stranded = _unmerged_work(Snapshot(tx, ListContext(store, name, actor)))
        catalog.delete(tx, found[0], name)
    _forget_snapshots(store)
    return stranded


def prune(
    store: OpenStore, actor: Actor, days: float, *, unfinished: bool = False, dry_run: bool = False
) -> Pruned:
    """Delete the finished lists that were idle for so long, or with `unfinished` all of them.

    In the lists that stay, tasks cleared so long ago lose their snapshots and checks' outputs.
    """
    require_person(actor, "delete lists")
    database, pruned = store.database, Pruned([], [], [])
    with database.read() as tx:
        since = tx.now - days * _DAY
        # In order of name, as every call that locks several lists takes them.
        idle = sorted(info.name for info in catalog.recent(tx) if info.updated_at <= since)
    for at in range(0, len(idle), _LISTS_AT_ONCE):
        with database.read() if dry_run else database.write() as tx:
            for name in idle[at : at + _LISTS_AT_ONCE]:
                found = catalog.find(tx, name)
                if found is None or found[1].updated_at > since:
                    continue
                snapshot = Snapshot(tx, ListContext(store, name, actor))
                unmerged = _unmerged_work(snapshot)
                may_go = unfinished or (_is_finished(snapshot) and not unmerged)
                if retention.is_leased(tx, found[0]) or not may_go:
                    pruned.kept.append(name)
                    continue
                pruned.deleted.append(name)
                pruned.stranded.extend(unmerged)
                if not dry_run:
                    catalog.delete(tx, found[0], name)
    if not dry_run:
        with database.write(create=False) as tx:
            sessions.forget_idle(tx, since)
            retention.forget_outputs(tx, since)
        _forget_snapshots(store, since)
    return pruned


def reclaim_space(store: OpenStore) -> int:
    """Give back to the disk what deleted lists took. Returns how many bytes that was."""
    return store.database.compact()


def _forget_snapshots(store: OpenStore, cleared_before: float | None = None) -> None:
    from punchlist.lists.proof_workspace import forget_snapshots

    forget_snapshots(store, cleared_before)


def _is_finished(snapshot: Snapshot) -> bool:
    counts = snapshot.info.counts
    return not (counts.open or counts.failed or retention.has_doubts(snapshot.tx, snapshot.list_id))


def _unmerged_work(snapshot: Snapshot) -> list[str]:
    """The places that only the list's own records lead to."""
    from punchlist.lists import attempts, runs

    parent = snapshot.ctx.store.project.worktrees_folder
    worktrees = (os.path.join(parent, attempt.log) for attempt in attempts.unended(snapshot))
    return [
        *(f"on the branch {name}" for name in runs.unmerged_branches(snapshot)),
        *(work.describe() for work in runs.kept_work(snapshot)),
        *(f"in the locked worktree {folder}" for folder in worktrees if os.path.isdir(folder)),
    ]
