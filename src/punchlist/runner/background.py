"""Tasks that run on their own: starting one, and watching, reading or stopping any that runs."""

import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from punchlist.core import dispatching, lifecycle, values
from punchlist.core.draft import Draft
from punchlist.core.errors import Refused
from punchlist.core.model import Task
from punchlist.core.owners import Hold, is_own
from punchlist.core.runs import Attempt
from punchlist.core.text import timestamp
from punchlist.core.values import TaskId
from punchlist.lists import attempts
from punchlist.lists.context import ListContext
from punchlist.lists.snapshot import reading
from punchlist.lists.transactions import transact
from punchlist.process.output import read_log, readable, unfinished
from punchlist.process.tree import GRACE_SECONDS, end_trees
from punchlist.runner.agents import Agents
from punchlist.runner.job import attempt_key
from punchlist.runner.logs import existing_log
from punchlist.runner.options import LEASE_SECONDS
from punchlist.runner.recovery import DIED, recover
from punchlist.runner.supervisor import new_name

State = Literal["running", "completed", "waiting", "error", "stopped"]
_POLL_SECONDS = 0.1
_WAYS_OUT = {  # For a person, and for a model.
    "unapproved": ("Read it, then run `punchlist approve {id}`.", "Run the command yourself."),
    "no_agent": ("Set one with `punchlist config agent claude`.", "Do the task yourself."),
}


class Ticket(NamedTuple):
    """A task that was claimed for a background process."""

    task: int
    attempt: int
    owner: str
    key: str  # Unique to the attempt; its agent's session id.


class Process(NamedTuple):
    """A task's latest attempt."""

    task: int
    attempt: int
    key: str
    state: State
    exit_code: int | None
    result: str
    cause: str | None
    started_at: float
    ended_at: float | None
    log: str | None  # None if it printed nothing, or ran on another machine.

    def to_dict(self) -> dict[str, Any]:
        ended_at = self.ended_at and timestamp(self.ended_at)
        return {**self._asdict(), "started_at": timestamp(self.started_at), "ended_at": ended_at}


class Chunk(NamedTuple):
    text: str
    offset: int
    running: bool


class OutputEnd(NamedTuple):
    text: str
    cut: bool  # Whether more came before it.


def start(ctx: ListContext, task_id: TaskId, *, keep: bool = False) -> Ticket:
    """Run the task's command, else give it to the configured agent."""
    recover(ctx)
    outcome = transact(
        ctx, "start", lambda draft: begin(draft, ctx.settings, task_id), create=False
    )
    launch(ctx, outcome.value, keep=keep)
    return outcome.value


def begin(draft: Draft, settings: Mapping[str, Any], task_id: TaskId) -> Ticket:
    """Claim a task, within the caller's transaction, for `launch` to start afterwards."""
    task, agents = draft.get(task_id), Agents(settings)
    if task.status == "in_progress" and task.lease_until:
        raise Refused(f"#{task.id} is already running. Wait for it, or stop it.", "running")
    if task.status == "in_progress" and is_own(draft.actor, task):
        dispatching.clear_owner(draft, task.id)
    owner = new_name()
    task = lifecycle.start(draft, task.id, Hold(owner), lease=LEASE_SECONDS)
    subtasks = dispatching.subtask_statuses(draft.rows, task)
    if task.has_open_subtasks:
        raise Refused(f"#{task.id} has open subtasks. Start those instead.", "open_subtasks")
    if refusal := dispatching.obstacle(task, subtasks, agents.capabilities(settings)):
        way_out = _WAYS_OUT.get(refusal.code, ("", ""))[not draft.actor.is_person]
        said = f"#{task.id} can't run in the background: {refusal}. {way_out.format(id=task.id)}"
        raise Refused(said.strip(), refusal.code)
    if not task.run and (agent := agents.for_task(task)):
        agent.require_installed()
    draft.effects.started.remove(task.id)  # The caller is not at work on it.
    return Ticket(task.id, task.attempt, owner, attempt_key(owner, task))


def launch(
    ctx: ListContext,
    ticket: Ticket,
    *,
    keep: bool = False,
    delay: float = 0.0,
    limit: float | None = None,
) -> None:
    """Start the ticket's process, unless that was done before.

    With `keep`, the task stays in progress once its child has ended, until it is taken back.
    """
    from punchlist.runner.detached import Assignment, detach

    if name := attempts.begin(ctx, Attempt(*ticket)):
        assignment = Assignment(ticket.task, ticket.attempt, ticket.owner, keep, delay, limit)
        detach(ctx._replace(name=name), assignment)


def state(ctx: ListContext, task_id: TaskId) -> Process | None:
    """None if the task was never dispatched."""
    found = _latest(ctx, task_id)
    return found and _process(ctx, *found)


def running(ctx: ListContext) -> dict[int, Process]:
    with reading(ctx) as snapshot:
        unended = attempts.unended(snapshot)
        tasks = {task.id: task for task in snapshot.rows.tasks([a.task for a in unended])}
    processes = [_process(ctx, tasks[a.task], a) for a in unended if a.task in tasks]
    return {process.task: process for process in processes if process.state == "running"}


def wait(ctx: ListContext, task_ids: Collection[TaskId], timeout: float) -> dict[int, Process]:
    """Return when none of these tasks runs any more, or when time is up."""
    deadline, ids = time.monotonic() + timeout, values.task_ids(task_ids, "id")
    while running(ctx).keys() & ids and (left := deadline - time.monotonic()) > 0:
        time.sleep(min(_POLL_SECONDS, left))
    return {task_id: process for task_id in ids if (process := state(ctx, task_id))}


def output(ctx: ListContext, task_id: TaskId, *, limit: int | None = None) -> str:
    """What the latest attempt has printed, or the last `limit` bytes of that."""
    found = _latest(ctx, task_id)
    return _chunk(ctx, *found, 0, limit).text if found else ""


def tail(ctx: ListContext, task_id: TaskId, limit: int) -> OutputEnd:
    """The last `limit` bytes of what the latest attempt has printed."""
    found = _latest(ctx, task_id)
    chunk = _chunk(ctx, *found, 0, limit) if found else Chunk("", 0, False)
    return OutputEnd(chunk.text, chunk.offset > limit)


def read(ctx: ListContext, task_id: TaskId, offset: int = 0) -> Chunk:
    """What it has printed since the offset that the last chunk gave."""
    found = _latest(ctx, task_id)
    return _chunk(ctx, *found, offset) if found else Chunk("", offset, False)


def follow(ctx: ListContext, task_id: TaskId, offset: int = 0) -> Iterator[str]:
    """All that it prints, as it comes, until it ends."""
    key = None
    while found := _latest(ctx, task_id):
        chunk = _chunk(ctx, *found, offset if key in (None, found[1].log) else 0)
        key, offset = found[1].log, chunk.offset
        if chunk.text:
            yield chunk.text
        if not chunk.running:
            return
        time.sleep(_POLL_SECONDS)


def stop(ctx: ListContext, task_id: TaskId) -> Process:
    """Cancel a running task and end its processes. On another machine, its runner does that."""
    found = _latest(ctx, task_id)
    if not found or found[1].ended_at:
        number = values.task_id(task_id)
        raise Refused(f"#{number} has no running process.", "not_running")
    task, attempt = found

    def decide(draft: Draft) -> None:
        # First, so that a refusal stops nothing and no runner takes the death for a failure.
        if draft.get(task.id).owner == attempt.owner:  # Its holder is the process to be stopped.
            dispatching.clear_owner(draft, task.id)
        if draft.get(task.id).is_open:
            hold = Hold(attempt=attempt.attempt)
            lifecycle.cancel(draft, task.id, "stopped", hold)

    transact(ctx, "stop", decide, create=False)
    end_trees([attempts.tree_of(attempt)])
    recover(ctx)
    return wait(ctx, [task.id], 2 * GRACE_SECONDS)[task.id]


def _latest(ctx: ListContext, task_id: TaskId) -> tuple[Task, Attempt] | None:
    with reading(ctx) as snapshot:
        task = snapshot.get(task_id)
        attempt = attempts.latest(snapshot, task.id)
    return attempt and (task, attempt)


def _process(ctx: ListContext, task: Task, attempt: Attempt) -> Process:
    cause, state_now = attempt.detail.get("cause"), _state(task, attempt)
    if state_now == "error" and not attempt.ended_at:
        # The supervisor may have recorded its ending, and exited, since the store was read.
        latest = _latest(ctx, task.id)
        if latest and latest[1].ended_at and latest[1].log == attempt.log:
            return _process(ctx, *latest)
        cause = DIED
    return Process(
        task.id,
        attempt.attempt,
        attempt.log,
        state_now,
        attempt.exit_code,
        attempt.detail.get("result", ""),
        cause,
        attempt.started_at,
        attempt.ended_at,
        existing_log(ctx.store, attempt.log),
    )


def _state(task: Task, attempt: Attempt) -> State:
    if not attempt.ended_at:
        lives = attempts.supervisor_lives(attempt)
        is_leased = (task.owner, task.attempt) == (attempt.owner, attempt.attempt)
        if lives or (lives is None and is_leased and task.lease_until):
            return "running"
    if attempt.outcome in ("stopped", "interrupted"):
        return "stopped"
    if attempt.outcome in (None, "lost"):
        return "stopped" if task.status == "cancelled" else "error"
    if attempt.outcome == "waiting":
        return "waiting"
    went_well = attempt.outcome == "completed" or "cause" not in attempt.detail
    return "completed" if went_well else "error"


def _chunk(
    ctx: ListContext, task: Task, attempt: Attempt, offset: int, last: int | None = None
) -> Chunk:
    is_running = _state(task, attempt) == "running"  # Asked first, so that nothing is missed.
    if path := existing_log(ctx.store, attempt.log):
        with suppress(OSError):
            data, end = read_log(path, offset, last)
            held_back = unfinished(data) if is_running else 0
            return Chunk(readable(data[: len(data) - held_back]), end - held_back, is_running)
    data = str(attempt.detail.get("tail", "")).encode()
    start_at = offset if last is None else max(offset, len(data) - last)
    return Chunk(readable(data[start_at:]), max(offset, len(data)), is_running)
