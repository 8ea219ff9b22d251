"""What needs the person. Every view shows this one answer."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from punchlist.core import needs
from punchlist.core.model import ListInfo, Status, Task
from punchlist.core.needs import Need, Needs, Removal
from punchlist.lists.snapshot import Snapshot
from punchlist.store.needs import NeedRows

if TYPE_CHECKING:  # The status line asks too, mostly of lists that were never run.
    from punchlist.core.runs import RunRecord

OF_A_KIND_AT_MOST = 100


def needs_you(snapshot: Snapshot, limit: int | None = OF_A_KIND_AT_MOST) -> Needs:
    """At most `limit` needs from each source, so that a long list costs no more."""
    rows, name = NeedRows(snapshot.tx, snapshot.list_id), snapshot.info.name
    asked = None if limit is None else limit + 1

    def with_status(status: Status) -> list[Task]:
        has_any = getattr(snapshot.info.counts, status)
        return snapshot.rows.listing(statuses=[status], limit=asked) if has_any else []

    def of_tasks(tasks: Iterable[Task], *kinds: needs.Kind) -> Iterator[Need]:
        for task in tasks:
            found = needs.of_task(task, name, snapshot.ctx.settings["allow_commands"])
            yield from (need for need in found if need.kind in kinds)

    sources = [
        of_tasks(with_status("waiting"), "question"),
        of_tasks(with_status("failed"), "failure"),
        of_tasks(rows.in_question(), "doubt", "objection", "stale"),
        of_tasks(rows.unapproved(), "approval"),
        (needs.of_removal(Removal._make(row), name) for row in rows.removals()),
        *_of_runs(snapshot, rows),
    ]
    found = [list(islice(source, asked)) for source in sources]
    items = needs.in_order(need for some in found for need in some[:limit])
    return Needs(items, any(len(some) == asked for some in found))


def current_run(snapshot: Snapshot) -> "RunRecord | None":
    """A run that is going on, else the one that ended last."""
    if not NeedRows(snapshot.tx, snapshot.list_id).has_been_run():
        return None
    from punchlist.lists import runs

    return runs.current(snapshot)


def _of_runs(snapshot: Snapshot, rows: NeedRows) -> Iterator[Iterator[Need]]:
    counts, name = snapshot.info.counts, snapshot.info.name
    if not counts.pending and not counts.in_progress:
        return
    run = current_run(snapshot)
    if run and run.state in ("stopped", "died"):
        yield iter([needs.of_stopped_run(run.cause or "", name)])
    if counts.in_progress and not (run and run.is_live):  # A live run takes such tasks back.
        yield (needs.of_abandoned_task(task, name) for task in _abandoned(snapshot, rows))
    if run and "" not in run.agents and (run.is_live or not snapshot.ctx.settings["agent"]):
        yield (needs.of_task_without_agent(t, name) for t in _without_agent(snapshot, rows, run))


def _abandoned(snapshot: Snapshot, rows: NeedRows) -> list[Task]:
    tasks = {task.id: task for task in snapshot.rows.tasks(rows.lapsed())}
    if not rows.has_been_run():
        return list(tasks.values())
    from punchlist.lists import attempts

    unended = attempts.unended(snapshot)
    dead = {(a.task, a.attempt) for a in unended if attempts.supervisor_lives(a) is False}
    for task in snapshot.rows.tasks({task_id for task_id, _ in dead}):
        if (task.id, task.attempt) in dead and task.status == "in_progress" and not task.archived:
            tasks[task.id] = task
    return list(tasks.values())


def _without_agent(snapshot: Snapshot, rows: NeedRows, run: "RunRecord") -> Iterator[Task]:
    from punchlist.core.metadata import category_of

    for task in rows.ready_for_agents():
        if task.owner or category_of(task.metadata) in run.agents:
            continue
        if not snapshot.rows.related("subtasks", task.id):  # A runner completes a parent itself.
            yield task


def over_failed_subtasks(snapshot: Snapshot, tasks: Iterable[Task]) -> set[int]:
    """Those that count as ready, but that no runner will complete."""
    ready = [task.id for task in tasks if task.ready] if snapshot.info.counts.failed else []
    return NeedRows(snapshot.tx, snapshot.list_id).with_failed_subtasks(ready)


def of_every_list(snapshot: Snapshot) -> list[tuple[ListInfo, Needs]]:
    """The store's lists, the one changed last first."""
    return [(info, needs_you(snapshot.other(info.name))) for info in snapshot.all_lists()]
