"""The routes that change a list. Each is one call of a verb in `lists.operations`."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query
from starlette.responses import Response

from punchlist.core.errors import Refused
from punchlist.core.model import Task
from punchlist.core.owners import Hold, hold_of
from punchlist.lists import browsing, leases, operations, verifying
from punchlist.lists.context import ListContext
from punchlist.lists.operations import Decision, Verb
from punchlist.lists.snapshot import reading
from punchlist.server.api import answers, bodies
from punchlist.server.api.addressing import LIST, TASK, TaskId, TheList
from punchlist.server.refusals import Answer

planning = APIRouter(tags=["Planning"])
working = APIRouter(tags=["Working"])
_CHANGE: dict[str, Any] = {"response_model": answers.Change}


def _change(ctx: ListContext, verb: Verb[Any], guards: bodies.Guards) -> Answer:
    def answer(decision: Decision[object]) -> dict[str, Any]:
        task = decision.value.to_dict() if isinstance(decision.value, Task) else None
        return {"revision": decision.revision, "changed": decision.changed, "task": task}

    outcome = operations.perform(
        ctx,
        verb.answering(answer),
        operation_id=guards.operation_id,
        expected_revision=guards.expected_revision,
    )
    told = {name: getattr(outcome.effects, name) for name in ("unblocked", "stuck", "warnings")}
    return Answer({**outcome.value, **told}, 201 if verb.action == "add" else 200)


def _hold(body: bodies.Held | bodies.Renewal) -> Hold:
    return hold_of(body.owner, body.attempt)


@planning.post(f"{LIST}/tasks", status_code=201, **_CHANGE)
def add_task(ctx: TheList, body: bodies.NewTask) -> Answer:
    """Add a pending task. A list comes into being with its first change."""
    fields = body.given()
    verb = operations.add(fields.pop("content"), fields)
    return _change(ctx, verb._replace(arguments=[[], body.given()]), body)  # As 0.1.0 stored them.


@planning.patch(TASK, **_CHANGE)
def edit_task(ctx: TheList, task_id: TaskId, body: bodies.Edit) -> Answer:
    """Replace the fields that are sent."""
    return _change(ctx, operations.edit(task_id, body.given()), body)


class _QueryGuards(bodies.Guards, strict=False):
    """In a query, numbers arrive as text."""


@planning.delete(TASK, **_CHANGE)
def remove_task(ctx: TheList, task_id: TaskId, guards: Annotated[_QueryGuards, Query()]) -> Answer:
    """Delete a task and its edges, and answer with it. Its subtasks move up a level."""
    return _change(ctx, operations.remove(task_id), guards)


@planning.post(f"{TASK}/note", **_CHANGE)
def note_task(ctx: TheList, task_id: TaskId, body: bodies.NewNote) -> Answer:
    """Leave a note on a task."""
    return _change(ctx, operations.note(task_id, body.text), body)


@planning.post(f"{TASK}/approve", include_in_schema=False)
def approve_task(ctx: TheList, task_id: TaskId) -> Answer:
    """Always refused. It is here so that whoever looks for it is told where to go."""
    return _change(ctx, operations.approve(task_id), bodies.Guards())


@planning.patch(LIST, **_CHANGE)
def set_goal(ctx: TheList, body: bodies.Goal) -> Answer:
    """Record the request. A new goal on a finished list archives its tasks."""
    return _change(ctx, operations.set_goal(body.goal), body)


@planning.post(f"{LIST}/notes", **_CHANGE)
def remember(ctx: TheList, body: bodies.NewNote) -> Answer:
    """Leave a list note: a decision or constraint that models are handed with every task."""
    return _change(ctx, operations.remember(body.text), body)


@planning.delete(f"{LIST}/notes/{{number}}", **_CHANGE)
def forget(ctx: TheList, number: int, guards: Annotated[_QueryGuards, Query()]) -> Answer:
    """Remove a list note, by its place among the list's `notes`, counting from 1."""
    return _change(ctx, operations.forget(number), guards)


@planning.post(f"{LIST}/clear", **_CHANGE)
def clear_list(
    ctx: TheList, body: Annotated[bodies.Clear, Body(default_factory=bodies.Clear)]
) -> Answer:
    """Archive the finished tasks, or all of them."""
    if not body.search.strip():
        return _change(ctx, operations.clear(everything=body.all), body)
    with reading(ctx) as snapshot:
        verb = operations.clear_among(browsing.finished_matching(snapshot, body.search))
    return _change(ctx, verb._replace(arguments=body.search), body)  # A retry finds other ids.


@planning.post(f"{LIST}/undo", **_CHANGE)
def undo_change(
    ctx: TheList, body: Annotated[bodies.Undo, Body(default_factory=bodies.Undo)]
) -> Answer:
    """Reverse a revision, as a new one. It is refused if what it changed has changed again."""
    return _change(ctx, operations.undo(body.revision), body)


@working.post(f"{LIST}/claim", **_CHANGE)
def claim_task(ctx: TheList, body: bodies.Claim) -> Answer:
    """Start the next free task. `task` is null if there is none."""
    return _change(ctx, operations.claim(body.owner, body.lease), body)


@working.post(f"{TASK}/start", **_CHANGE)
def start_task(
    ctx: TheList,
    task_id: TaskId,
    body: Annotated[bodies.Start, Body(default_factory=bodies.Start)],
) -> Answer:
    """Start a task by its id."""
    verb = operations.start(task_id, _hold(body), lease=body.lease, force=body.force)
    return _change(ctx, verb, body)


@working.post(f"{TASK}/renew", status_code=204)
def renew_lease(ctx: TheList, task_id: TaskId, body: bodies.Renewal) -> Response:
    """Hold a task for longer. This makes no revision and is safe to repeat, so it has no guards."""
    if leases.renew(ctx, {task_id: _hold(body)}, body.lease):
        return Response(status_code=204)
    with reading(ctx) as snapshot:
        snapshot.get(task_id)  # A task that doesn't exist is another mistake.
    raise Refused(
        f"Attempt {body.attempt} at #{task_id} is over, or is another's. Claim another task.",
        "stale_attempt",
    )


@working.post(f"{TASK}/complete", **_CHANGE)
def complete_task(
    ctx: TheList,
    task_id: TaskId,
    body: Annotated[bodies.Completion, Body(default_factory=bodies.Completion)],
) -> Answer:
    """Run the task's check on the server and, if it passes, complete the task."""
    verb = operations.complete(task_id, _hold(body), evidence=body.evidence, force=body.force)
    return _change(ctx, verb, body)


@working.post(f"{TASK}/accept", **_CHANGE)
def accept_task(
    ctx: TheList,
    task_id: TaskId,
    body: Annotated[bodies.Acceptance, Body(default_factory=bodies.Acceptance)],
) -> Answer:
    """Settle a doubt, which makes the task `passed`, a reviewer's objection, or a removal."""
    return _change(ctx, operations.accept(task_id, body.reason), body)


@working.post(f"{LIST}/verify", response_model=answers.Verification)
def verify_list(
    ctx: TheList, body: Annotated[bodies.Verify, Body(default_factory=bodies.Verify)]
) -> Answer:
    """Run completed tasks' checks again on the server. It is safe to repeat."""
    return Answer(verifying.verify(ctx, body.ids).to_dict())


@working.post(f"{TASK}/wait", **_CHANGE)
def wait_on_task(ctx: TheList, task_id: TaskId, body: bodies.Wait) -> Answer:
    """Set a task aside until a person or an outside event lets it go on."""
    return _change(ctx, operations.wait(task_id, body.reason, _hold(body)), body)


Ending = Annotated[bodies.Ending, Body(default_factory=bodies.Ending)]


@working.post(f"{TASK}/fail", **_CHANGE)
def fail_task(ctx: TheList, task_id: TaskId, body: Ending) -> Answer:
    """Record that a task failed. What comes after it stays blocked."""
    return _change(ctx, operations.fail(task_id, body.reason, _hold(body)), body)


@working.post(f"{TASK}/cancel", **_CHANGE)
def cancel_task(ctx: TheList, task_id: TaskId, body: Ending) -> Answer:
    """Cancel a task and its open subtasks. What comes after it stays blocked."""
    return _change(ctx, operations.cancel(task_id, body.reason, _hold(body)), body)


@working.post(f"{TASK}/reopen", **_CHANGE)
def reopen_task(
    ctx: TheList,
    task_id: TaskId,
    body: Annotated[bodies.Held, Body(default_factory=bodies.Held)],
) -> Answer:
    """Make a task pending again, with no owner and no evidence. A worker gives one back so."""
    return _change(ctx, operations.reopen(task_id, _hold(body)), body)


@working.post(f"{TASK}/answer", **_CHANGE)
def answer_task(ctx: TheList, task_id: TaskId, body: bodies.Reply) -> Answer:
    """Leave a note, and send a task that waits or is finished back to work."""
    return _change(ctx, operations.answer(task_id, body.text, hold_of(None, body.attempt)), body)
