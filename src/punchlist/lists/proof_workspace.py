"""One list's snapshots in one folder: taking them, and knowing whose they are."""

import atexit
import os
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache, cached_property

from punchlist.core.commands import Command
from punchlist.core.grading import CheckRun
from punchlist.core.model import ListInfo, Task
from punchlist.core.plans.origin import origin_of
from punchlist.lists.checks import snapshot_git
from punchlist.lists.context import ListContext, OpenStore
from punchlist.process.command import child_environment, run_command
from punchlist.process.git import GitError, without_redirection
from punchlist.proof.changes import Change
from punchlist.proof.comparing import Trial
from punchlist.proof.environment import importing_from
from punchlist.proof.git import SnapshotError
from punchlist.proof.records import ListRecord, Records, TaskRecord
from punchlist.proof.snapshots import Repository, TreeSnapshot
from punchlist.proof.yardstick import Yardstick
from punchlist.store import catalog, retention
from punchlist.store.sqlite import MEMORY, make_folder

# What goes wrong with git or the disk costs a comparison, and never the call.
TROUBLE = (GitError, SnapshotError, OSError)
_SHORTEST_RUN_LIMIT_SECONDS = 120.0
_SLOWER_IN_A_COPY = 20  # It may have to build from nothing.


class Workspace:
    def __init__(self, ctx: ListContext, info: ListInfo) -> None:
        self.ctx, self.folder = ctx, ctx.working_folder
        self.records = records_of(ctx.store)
        self._blank = (ctx.store.database.location, info.name, info.created_at)

    @cached_property
    def repository(self) -> Repository:
        """Raises `SnapshotError` outside a git checkout."""
        git = snapshot_git(self.folder, self.ctx.store.database.location)
        repository = Repository(git, self.records.objects)
        make_folder(str(self.records.folder.parent))
        os.makedirs(os.path.join(self.records.objects, "pack"), exist_ok=True)
        return repository

    def record(self) -> ListRecord:
        return self.records.read(ListRecord(*self._blank))

    @contextmanager
    def changing(self) -> Iterator[ListRecord]:
        repository = self.repository
        with self.records.locked():
            record = self.record()
            yield record
            self.records.write(record)
            if repository.is_cluttered():
                repository.keep_only(_trees_in_use(self.records))

    def task_record(self, record: ListRecord, task: Task, now: TreeSnapshot) -> TaskRecord:
        """The task's record. One that never began here begins at the list's last snapshot."""
        known = record.tasks.get(task.uid)
        if known and known.root == self.repository.root:
            return known
        start = record.latest.get(self.repository.root)
        return self.begin(record, task, start or self.repository.tree_of(now.status.commit))

    def begin(self, record: ListRecord, task: Task, tree: str) -> TaskRecord:
        owner = task.owner or self.ctx.actor.name
        begun = TaskRecord(task.id, self.repository.root, owner, tree, time.time(), task.check)
        if before := record.tasks.get(task.uid):
            begun.earlier = (
                before.spans(before.end) if before.completed and before.end else before.earlier
            )
        record.tasks[task.uid] = begun
        return begun

    def change(self, old: str, new: str, command: str, tasks: Sequence[Task] = ()) -> Change:
        """Ticking the boxes of the plans that these tasks came from is no part of it."""
        yardstick = Yardstick(command, self.ctx.settings["yardstick"])
        plans = {file for task in tasks if (file := origin_of(task).file)}
        return Change(self.repository, old, new, yardstick, apart=plans)

    def trial(self, command: Command, known: dict[str, CheckRun], usual_seconds: float) -> Trial:
        limit = max(_SHORTEST_RUN_LIMIT_SECONDS, usual_seconds * _SLOWER_IN_A_COPY)
        limit = min(limit, self.ctx.settings["check_timeout"])
        environment = without_redirection(child_environment(self.ctx.store.database.location))
        own = self.ctx.store.project.worktree
        is_runners_worktree = self.ctx.compare is not None and self.folder != own
        if is_runners_worktree:
            environment = environment | importing_from(environment, own, self.folder)
        trial = Trial(command, self.folder, run_command, environment, known, limit)
        return trial._replace(usual_seconds=usual_seconds)


def records_of(store: OpenStore) -> Records:
    in_memory = store.database.location == MEMORY
    return Records(
        os.path.join(_folder_for_memory() if in_memory else store.project.folder, "proof")
    )


@cache
def _folder_for_memory() -> str:
    """A store in memory ends with its process, and so do its snapshots."""
    folder = tempfile.TemporaryDirectory(prefix="punchlist-")
    atexit.register(folder.cleanup)
    return folder.name


def _trees_in_use(records: Records) -> set[str]:
    return {tree for record in records.lists() for tree in record.trees}


def forget_snapshots(store: OpenStore, cleared_before: float | None = None) -> None:
    """Drop the snapshots of this store's lists that are no more, whoever deleted them.

    Given a time, also drop those of the tasks that were cleared or deleted before it.
    """
    records = records_of(store)
    if not records.folder.is_dir():
        return
    with suppress(*TROUBLE), records.locked():
        ours = [record for record in records.lists() if record.store == store.database.location]
        gone, dropped_tasks = [], False
        with store.database.read() as tx:
            for record in ours:
                found = catalog.find(tx, record.name)
                if found is None or found[1].created_at != record.created_at:
                    gone.append(record)
                elif cleared_before is not None:
                    current = retention.current_uids(tx, found[0], cleared_before)
                    if record.keep_tasks(current, or_later_than=cleared_before):
                        records.write(record)
                        dropped_tasks = True
        records.forget(gone)
        if (gone or dropped_tasks) and records.lists():
            git = snapshot_git(store.project.worktree, store.database.location)
            Repository(git, records.objects).keep_only(_trees_in_use(records))
